// The File and Edit menus, and what all menus share. The others are in ViewMenus.cpp.

#include "editor/window/Menus.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Exporting.h"
#include "editor/document/SlotEdits.h"
#include "editor/files/ExportFlow.h"
#include "editor/files/OpenFlow.h"
#include "editor/files/SaveFlow.h"
#include "editor/library/LibraryPanel.h"
#include "editor/material/MapsPanel.h"
#include "editor/window/HelpDialog.h"
#include "editor/window/ManualDialog.h"
#include "editor/window/Workspace.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QUndoStack>

namespace relievo {

Menus::Menus(Workspace& workspace, OpenFlow& opening, const MapsPanel& maps, LibraryPanel& library,
             QToolBar& toolBar)
    : m_workspace(workspace), m_opening(opening), m_maps(maps) {
    addFileMenu(library);
    addEditMenu();
    addViewMenu();
    addToolsMenu();
    m_windowMenu = workspace.window.menuBar()->addMenu(tr("&Window"));
    QMenu& help = *workspace.window.menuBar()->addMenu(tr("&Help"));
    add(help, "manual", tr("M&anual"), Qt::SHIFT | Qt::Key_F1,
        [this](bool) { showManual(m_workspace.window); });
    add(help, "help", tr("&Mouse, Keys and Driver"), Qt::Key_F1, [this](bool) { showHelp(m_workspace); });
    fillToolBar(toolBar);
}

QAction* Menus::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void(bool)>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    if (!shortcut.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
        m_workspace.window.addAction(action); // so that it works while the menu bar is hidden
    }
    return action;
}

void Menus::follow(const std::function<void()>& update) {
    connect(&m_workspace.document, &Document::changed, this, update);
}

void Menus::addFileMenu(LibraryPanel& library) {
    QMenu& menu = *m_workspace.window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New"), QKeySequence::New, [this](bool) { m_opening.startAnew(); });
    add(menu, "open", tr("&Open..."), QKeySequence::Open, [this](bool) { m_opening.browse(); });
    add(menu, "open_folder", tr("Open &Folder..."), tr("Ctrl+Shift+O"), [this](bool) {
        if (const QString folder = m_workspace.askForFolder(tr("Open a texture set")); !folder.isEmpty())
            m_opening.open({{folder}});
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_workspace.recentFiles())
            recent->addAction(plainMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_opening.open({{path}}); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addSeparator();
    add(menu, "save", tr("&Save"), QKeySequence::Save, [this](bool) { save(m_workspace); });
    add(menu, "save_as", tr("Save &As..."), tr("Ctrl+Shift+S"), [this](bool) { saveAs(m_workspace); });
    menu.addSeparator();
    add(menu, "save_to_library", tr("Save to the &Library"), tr("Ctrl+L"), [this, &library](bool) {
        m_workspace.window.findChild<QAction*>("library_dock_action")->trigger();
        library.saveCurrentMaterial();
    });
    add(menu, "add_library_folder", tr("A&dd a Folder to the Library..."), {},
        [&library](bool) { library.askForFolder(); });
    menu.addSeparator();
    QMenu& exports = *menu.addMenu(tr("&Export"));
    for (const ExportTarget& target : exportTargets())
        add(exports, "export_" + target.key.toLatin1(), target.label + "...", {},
            [this, &target](bool) { exportWork(m_workspace, target); });
    QMenu& collect = *menu.addMenu(tr("&Collect with Its Files"));
    add(collect, "collect_zip", tr("Into a &Zip..."), {}, [this](bool) { collectWork(m_workspace, true); });
    add(collect, "collect_folder", tr("Into a &Folder..."), {},
        [this](bool) { collectWork(m_workspace, false); });
    menu.addSeparator();
    add(menu, "quit", tr("&Quit"), tr("Ctrl+Q"), [this](bool) { m_workspace.window.close(); });
}

void Menus::addEditMenu() {
    QMenu& menu = *m_workspace.window.menuBar()->addMenu(tr("&Edit"));
    QUndoStack& history = m_workspace.document.history();
    QAction* undo = add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [&history](bool) { history.undo(); });
    QAction* redo = add(menu, "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), [&history](bool) { history.redo(); });
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    const auto showHistory = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        undo->setText(tr("&Undo %1").arg(plainMenuText(history.undoText())));
        redo->setEnabled(history.canRedo());
        redo->setText(tr("&Redo %1").arg(plainMenuText(history.redoText())));
    };
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    connect(&history, &QUndoStack::indexChanged, this, showHistory);
    showHistory();
    menu.addSeparator();
    add(menu, "paste", tr("&Paste Image or File"), QKeySequence::Paste, [this](bool) {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            m_opening.openData(*data, m_maps.aimedSlot());
    });
    add(menu, "swap", tr("&Swap Base and Normal Maps"), Qt::Key_X,
        [this](bool) { swapMaps(m_workspace.document, Slot::Base, Slot::Normal); });
    add(menu, "flip_green", tr("Flip &Green"), Qt::Key_G, [this](bool) {
        const bool isOpenGl = m_workspace.document.state().material().normalConvention == Convention::OpenGl;
        m_workspace.document.set(parameter("normal_convention"), QString(isOpenGl ? "directx" : "opengl"));
    });
}

} // namespace relievo
