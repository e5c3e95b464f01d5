#include "editor/window/ViewMenu.h"

#include "editor/controls/HeldKey.h"
#include "editor/files/OpenFlow.h"
#include "editor/material/PartsPanel.h"
#include "editor/picture/TexelReadout.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Menus.h"

#include <QMenu>

namespace relievo {
namespace {

/// The next view that has something to show.
View viewAfter(const DocumentState& state) {
    const int count = int(parameter("view").choices.size());
    const auto next = View((int(state.preview.view) + 1) % count);
    DocumentState after = state;
    after.preview.view = next;
    const bool isOfAMap = next >= View::SpecularMap && next <= View::DetailNormalMap;
    return isOfAMap && state.material().maps[slotShownBy(next)].path.isEmpty() ? viewAfter(after) : next;
}

void addChoices(Menus& menus, Document& document, QMenu& menu, const QString& key, bool isNumbered) {
    const Parameter& row = parameter(key);
    int number = 0;
    for (const Choice& choice : row.choices) {
        QAction* action = menus.add(menu, (key + '_' + choice.key).toLatin1(), choice.label,
                                    isNumbered ? QKeySequence(QString::number(++number)) : QKeySequence(),
                                    [&](bool) { document.set(row, choice.key); });
        action->setCheckable(true);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [&, action] {
            action->setChecked(row.get(document.state().currentValues()) == Value(choice.key));
        });
    }
}

void addToggle(Menus& menus, Document& document, QMenu& menu, const QString& key,
               const QKeySequence& shortcut) {
    const Parameter& row = parameter(key);
    QAction* action = menus.add(menu, ("toggle_" + key).toLatin1(), row.label, shortcut,
                                [&](bool isOn) { document.set(row, isOn); });
    action->setCheckable(true);
    const auto follow = [&, action] {
        action->setChecked(std::get<bool>(row.get({{}, document.state().preview})));
    };
    document.onChange(row.isViewpoint ? Change::Viewpoint : Change::Scene, &menus, follow);
    follow();
}

Preview asBestPicture(Preview preview) {
    preview.quality = Quality::Best;
    preview.ground = Ground::Shadow;
    preview.shadows = preview.environmentShadows = true;
    // Or two shadows would point apart. The default HDRI has no sun, and is made to go with the key light.
    if (preview.environment != Preview().environment)
        preview.lightFollowsSun = true;
    return preview;
}

void addBestPicture(Menus& menus, Document& document, QMenu& menu) {
    // Empty unless it was this action that chose the best quality.
    const auto before = std::make_shared<std::optional<Preview>>();
    const auto toggle = [&document, before](bool isOn) {
        DocumentState state = document.state();
        if (isOn)
            *before = std::exchange(state.preview, asBestPicture(state.preview));
        else if (*before)
            for (const char* key :
                 {"quality", "ground", "shadows", "environment_shadows", "light_follows_sun"})
                state.set(parameter(key), parameter(key).get({{}, **before}));
        else
            state.preview.quality = Quality::Final;
        document.edit(tr("Best picture"), state);
    };
    QAction* action = menus.add(menu, "best_picture", tr("Best &Picture, with Shadows"), Qt::Key_P, toggle);
    action->setCheckable(true);
    const auto follow = [&document, action, before] {
        action->setChecked(document.state().preview.quality == Quality::Best);
        if (!action->isChecked())
            before->reset();
    };
    document.onChange(Change::Scene, &menus, follow);
    follow();
}

} // namespace

void addViewMenu(Menus& menus, Document& document, ViewportPanel& view, PartsPanel& parts,
                 OpenFlow& opening) {
    QMenu& menu = menus.addMenu(tr("&View"));
    const auto showView = [&](View wanted) {
        document.set(parameter("view"), parameter("view").choices[int(wanted)].key);
    };
    QMenu& meshes = *menu.addMenu(tr("&Mesh"));
    addChoices(menus, document, meshes, "mesh", true);
    menus.add(meshes, "mesh_file", tr("From a File..."), {},
              [&](bool) { opening.browseFor(parameter("mesh")); });
    addChoices(menus, document, *menu.addMenu(tr("&Show")), "view", false);
    menus.add(menu, "next_view", tr("&Next View"), Qt::Key_C,
              [&, showView](bool) { showView(viewAfter(document.state())); });
    menus.add(menu, "lit_view", tr("Back to &Lit"), Qt::Key_M, [showView](bool) { showView(View::Lit); });
    menus
        .add(menu, "texture_view", tr("&2D Texture View"), Qt::Key_V,
             [&](bool isOn) { view.showTextureView(isOn); })
        ->setCheckable(true);
    menus.add(menu, "frame", tr("&Frame"), Qt::Key_F, [&](bool) { view.frame(); });
    menu.addSeparator();
    addToggle(menus, document, menu, "bloom", Qt::Key_B);
    addToggle(menus, document, menu, "shadows", Qt::Key_S);
    addBestPicture(menus, document, menu);
    addToggle(menus, document, menu, "wireframe", Qt::Key_W);
    addToggle(menus, document, menu, "uv_seams", Qt::Key_U);
    addToggle(menus, document, menu, "tangent_frames", tr("Shift+T"));
    QAction* noNormalMap =
        menus.add(menu, "hide_normal_map", tr("Normal Map Off (hold)"), Qt::Key_N, [](bool) {});
    noNormalMap->setCheckable(true);
    new HeldKey(*noNormalMap, Qt::Key_N);
    QObject::connect(noNormalMap, &QAction::toggled, &view, &ViewportPanel::hideNormalMap);
    menu.addSeparator();
    QMenu& start = *menu.addMenu(tr("Start Ne&w Work With"));
    menus.add(start, "keep_start_scene", tr("&This Scene"), {},
              [&](bool) { opening.keepSceneForNewWork(true); });
    menus.add(start, "reset_start_scene", tr("The &Built-in Scene"), {},
              [&](bool) { opening.keepSceneForNewWork(false); });
    menu.addSeparator();
    parts.setMenuActions({menus.add(menu, "hide_picked", tr("&Hide or Show the Picked"), Qt::Key_H,
                                    [&](bool) { parts.hidePicked(); }),
                          menus.add(menu, "show_alone", tr("Show the Picked &Alone"), tr("Shift+H"),
                                    [&](bool) { parts.showPickedAlone(); }),
                          menus.add(menu, "show_all", tr("Show &Everything"), tr("Ctrl+Shift+H"),
                                    [&](bool) { parts.showAll(); }),
                          menus.named("revert_parts")});
}

} // namespace relievo
