#include "editor/window/EditMenu.h"

#include "editor/controls/Widgets.h"
#include "editor/document/SlotEdits.h"
#include "editor/files/OpenFlow.h"
#include "editor/material/MapsPanel.h"
#include "editor/window/Menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QUndoStack>

#include <algorithm>

namespace relievo {

void addEditMenu(Menus& menus, Document& document, OpenFlow& opening, const MapsPanel& maps) {
    QMenu& menu = menus.addMenu(tr("&Edit"));
    QUndoStack& history = document.history();
    QAction* undo =
        menus.add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [&history](bool) { history.undo(); });
    QAction* redo =
        menus.add(menu, "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), [&history](bool) { history.redo(); });
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    const auto showHistory = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        undo->setText(tr("&Undo %1").arg(plainMenuText(history.undoText())));
        redo->setEnabled(history.canRedo());
        redo->setText(tr("&Redo %1").arg(plainMenuText(history.redoText())));
    };
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    QObject::connect(&history, &QUndoStack::indexChanged, &menus, showHistory);
    showHistory();
    menu.addSeparator();
    menus.add(menu, "paste", tr("&Paste Image or File"), QKeySequence::Paste, [&](bool) {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            opening.openData(*data, {.slot = maps.aimedSlot()});
    });
    menus.add(menu, "swap", tr("&Swap Base and Normal Maps"), Qt::Key_X,
              [&](bool) { swapMaps(document, Slot::Base, Slot::Normal); });
    menus.add(menu, "flip_green", tr("Flip &Green"), Qt::Key_G, [&](bool) {
        const bool isOpenGl = document.state().material().normalConvention == Convention::OpenGl;
        document.set(parameter("normal_convention"), QString(isOpenGl ? "directx" : "opengl"));
    });
    QAction* revert = menus.add(menu, "revert_parts", tr("Use the &Mesh's Material"), {},
                                [&](bool) { revertParts(document); });
    revert->setEnabled(false);
    document.onChange(Change::Materials | Change::Selection, &menus, [&, revert] {
        const DocumentState& state = document.state();
        revert->setEnabled(state.parts.front().own &&
                           std::ranges::any_of(state.targetParts(), &PartMaterial::isEdited));
    });
}

} // namespace relievo
