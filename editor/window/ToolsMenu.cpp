#include "editor/window/ToolsMenu.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/document/Document.h"
#include "editor/document/Formats.h"
#include "editor/document/SlotEdits.h"
#include "editor/files/ExportFlow.h"
#include "editor/make/MakePanel.h"
#include "editor/picture/ScreenshotDialog.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Menus.h"
#include "materials/model/MatFile.h"

#include <QActionGroup>
#include <QMenu>

namespace relievo {
namespace {

QMenu* makeCompareMenu(Menus& menus, Document& document, ViewportPanel& view, const Dialogs& dialogs,
                       const Messages& messages) {
    using enum Comparison;
    auto* menu = new QMenu(tr("&Compare"), &dialogs.window());
    menu->menuAction()->setObjectName("compare");
    auto* group = new QActionGroup(menu);
    const auto addWay = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void(bool)>& run) {
        QAction* action = group->addAction(menus.add(*menu, name, text, shortcut, run));
        action->setCheckable(true);
        return action;
    };
    const auto against = [&](Comparison comparison) {
        return [&, comparison](bool) { view.compare(comparison); };
    };
    QAction* off = addWay("compare_off", tr("Do Not Compare"), tr("Ctrl+0"), against(Off));
    off->setChecked(true);
    addWay("compare_flat", tr("With No Normal Map"), tr("Ctrl+1"), against(NoNormalMap));
    addWay("compare_convention", tr("With the Other Convention"), tr("Ctrl+2"), against(OtherConvention));
    QAction* saved = addWay("compare_saved", tr("With the Saved File"), tr("Ctrl+3"), against(SavedFile));
    saved->setEnabled(!document.path().isEmpty());
    document.onChange(Change::File, &menus, [&, saved, off] {
        if (saved->isChecked() && document.path().isEmpty())
            off->trigger();
        saved->setEnabled(!document.path().isEmpty());
    });
    addWay("compare_preset", tr("With Another Preset..."), tr("Ctrl+4"), [&, off](bool) {
        const QString path =
            dialogs.askForFiles(tr("Compare with a preset"), extensionsOf({FileKind::Preset})).value(0);
        Warnings warnings;
        Result<Preset> preset = readMatFile(path, warnings);
        if (preset) {
            preset->material.name = fileName(path);
            return view.compare(OtherPreset, preset->material);
        }
        off->trigger();
        if (!path.isEmpty())
            messages.showProblem(preset.error());
    });
    QAction* sculpt = addWay("compare_sculpt", tr("With the Sculpt"), tr("Ctrl+5"), against(Sculpt));
    sculpt->setEnabled(document.state().preview.bake.isOn);
    document.onChange(Change::Scene, &menus,
                      [&, sculpt] { sculpt->setEnabled(document.state().preview.bake.isOn); });
    QObject::connect(&view, &ViewportPanel::comparisonChanged, sculpt, [&, sculpt, off] {
        // The Bake page and the export dialog start and end these by themselves.
        if (view.comparison() == Sculpt)
            sculpt->setChecked(true);
        else if (view.comparison() == Off || view.comparison() == Shipped)
            off->setChecked(true);
    });
    QMenu& engines = *menu->addMenu(tr("With Another &Engine"));
    for (const Choice& engine : parameter("other_engine").choices) {
        QAction* action = menus.add(engines, "compare_" + engine.key.toLatin1(), engine.label, {}, [&](bool) {
            document.set(parameter("other_engine"), engine.key);
            view.compare(OtherEngine);
        });
        group->addAction(action)->setCheckable(true);
    }
    return menu;
}

void addMakeActions(Menus& menus, QMenu& menu, Document& document, MakePanel& make,
                    const Messages& messages) {
    const auto showPanel = [&menus] { menus.named("make_dock_action")->trigger(); };
    menus.add(menu, "make_maps", tr("&Make Maps from the Base Map"), tr("Ctrl+M"), [&, showPanel](bool) {
        if (document.state().material().maps[Slot::Base].path.isEmpty())
            return messages.showStatus(tr("Drop a photograph on the base slot first."));
        makeMapsFromSlot(document, Slot::Base);
        showPanel();
    });
    menus.add(menu, "make_from_photographs", tr("Measure from Several &Photographs..."), {},
              [&](bool) { Q_EMIT make.litPhotographsRequested(); });
    QAction* tiles = menus.add(menu, "make_tileable_action", tr("Make T&ileable"), {},
                               [&](bool isOn) { document.set(parameter("make_tileable"), isOn); });
    tiles->setCheckable(true);
    document.onChange(Change::Materials | Change::Selection, &menus,
                      [&, tiles] { tiles->setChecked(document.state().material().makeTileable); });
    menus.add(menu, "make_from_normals", tr("Maps from the &Normal Map..."), {},
              [showPanel](bool) { showPanel(); });
    menus.add(menu, "bake_action", tr("&Bake from a Sculpt..."), {},
              [&](bool) { menus.named("bake_dock_action")->trigger(); });
}

} // namespace

void addToolsMenu(Menus& menus, Document& document, ViewportPanel& view, MakePanel& make,
                  ExportFlow& exporting, const Dialogs& dialogs, const Messages& messages) {
    QMenu& menu = menus.addMenu(tr("&Tools"));
    addMakeActions(menus, menu, document, make, messages);
    menu.addSeparator();
    QMenu* compare = makeCompareMenu(menus, document, view, dialogs, messages);
    menus.add(*compare, "compare_shipped", tr("With It As Shipped..."), tr("Ctrl+6"),
              [&](bool) { exporting.showDialog(true); });
    menu.addMenu(compare);
    menus
        .add(menu, "sweep_light", tr("Sweep the &Light"), Qt::Key_L,
             [&](bool isOn) { view.sweepLight(isOn); })
        ->setCheckable(true);
    menus.add(menu, "turntable", tr("&Turntable"), Qt::Key_T, [&](bool isOn) { view.spinMesh(isOn); })
        ->setCheckable(true);
    menu.addSeparator();
    menus.add(menu, "screenshot", tr("&Screenshot..."), Qt::Key_F12,
              [&](bool) { (new ScreenshotDialog(view.viewport(), dialogs, messages))->ask(); });
    menus.add(menu, "movie", tr("Turntable Mo&vie..."), tr("Shift+F12"), [&](bool) {
        (new ScreenshotDialog(view.viewport(), dialogs, messages, Shot::Turntable))->ask();
    });
    menus.add(menu, "copy_picture", tr("Copy the &Render"), tr("Ctrl+Shift+C"),
              [&](bool) { (new ScreenshotDialog(view.viewport(), dialogs, messages))->take({}); });
}

} // namespace relievo
