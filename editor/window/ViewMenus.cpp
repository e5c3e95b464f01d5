// The View and Tools menus, and the toolbar.

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/files/OpenFlow.h"
#include "editor/picture/ScreenshotDialog.h"
#include "editor/picture/TexelReadout.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Menus.h"
#include "editor/window/Workspace.h"
#include "materials/model/MatFile.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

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

} // namespace

void Menus::addChoices(QMenu& menu, const QString& key, bool isNumbered) {
    const Parameter& row = parameter(key);
    int number = 0;
    for (const Choice& choice : row.choices) {
        QAction* action = add(menu, (key + '_' + choice.key).toLatin1(), choice.label,
                              isNumbered ? QKeySequence(QString::number(++number)) : QKeySequence(),
                              [this, &row, &choice](bool) { m_workspace.document.set(row, choice.key); });
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, action, [this, action, &row, &choice] {
            action->setChecked(row.get(m_workspace.document.state().preset()) == Value(choice.key));
        });
    }
}

QAction* Menus::addToggle(QMenu& menu, const QString& key, const QKeySequence& shortcut) {
    const Parameter& row = parameter(key);
    QAction* action = add(menu, ("toggle_" + key).toLatin1(), row.label, shortcut,
                          [this, &row](bool isOn) { m_workspace.document.set(row, isOn); });
    action->setCheckable(true);
    follow([this, action, &row] {
        action->setChecked(std::get<bool>(row.get({{}, m_workspace.document.state().preview})));
    });
    return action;
}

void Menus::addViewMenu() {
    QMenu& menu = *m_workspace.window.menuBar()->addMenu(tr("&View"));
    ViewportPanel& stage = *m_workspace.stage;
    const auto showView = [this](View view) {
        m_workspace.document.set(parameter("view"), parameter("view").choices[int(view)].key);
    };
    QMenu& meshes = *menu.addMenu(tr("&Mesh"));
    addChoices(meshes, "mesh", true);
    add(meshes, "mesh_file", tr("From a File..."), {},
        [this](bool) { m_opening.browseFor(parameter("mesh")); });
    addChoices(*menu.addMenu(tr("&Show")), "view", false);
    add(menu, "next_view", tr("&Next View"), Qt::Key_C,
        [this, showView](bool) { showView(viewAfter(m_workspace.document.state())); });
    add(menu, "lit_view", tr("Back to &Lit"), Qt::Key_M, [showView](bool) { showView(View::Lit); });
    add(menu, "texture_view", tr("&2D Texture View"), Qt::Key_V, [&stage](bool isOn) {
        stage.showTextureView(isOn);
    })->setCheckable(true);
    add(menu, "frame", tr("&Frame"), Qt::Key_F, [&stage](bool) { stage.frame(); });
    menu.addSeparator();
    addToggle(menu, "bloom", Qt::Key_B);
    addToggle(menu, "shadows", Qt::Key_S);
    addToggle(menu, "wireframe", Qt::Key_W);
    addToggle(menu, "uv_seams", Qt::Key_U);
    addToggle(menu, "tangent_frames", tr("Shift+T"));
    m_hideNormalMap = add(menu, "hide_normal_map", tr("Normal Map Off (hold)"), Qt::Key_N, [](bool) {});
    m_hideNormalMap->setCheckable(true);
    m_keyRelease.setSingleShot(true);
    connect(&m_keyRelease, &QTimer::timeout, this, [this] { m_hideNormalMap->setChecked(false); });
    connect(m_hideNormalMap, &QAction::toggled, this, [this](bool isHidden) {
        m_workspace.stage->hideNormalMap(isHidden);
        if (isHidden) // the key's release goes to whichever widget has the focus
            qApp->installEventFilter(this);
        else
            qApp->removeEventFilter(this);
    });
}

// X11 repeats a held key as releases and presses, and under load not all are marked as repeats. So a release
// counts only if no press follows at once.
bool Menus::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate)
        m_hideNormalMap->setChecked(false);
    if ((type != QEvent::KeyRelease && type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_N)
        return false;
    if (type == QEvent::KeyRelease)
        m_keyRelease.start(60);
    else
        m_keyRelease.stop();
    event->accept();
    return true;
}

QMenu* Menus::makeCompareMenu() {
    using enum ViewportPanel::Comparison;
    auto* menu = new QMenu(tr("&Compare"), &m_workspace.window);
    auto* group = new QActionGroup(menu);
    const auto addWay = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void(bool)>& run) {
        QAction* action = group->addAction(add(*menu, name, text, shortcut, run));
        action->setCheckable(true);
        return action;
    };
    const auto against = [this](ViewportPanel::Comparison comparison) {
        return [this, comparison](bool) { m_workspace.stage->compare(comparison); };
    };
    QAction* off = addWay("compare_off", tr("Do Not Compare"), tr("Ctrl+0"), against(Off));
    off->setChecked(true);
    addWay("compare_flat", tr("With No Normal Map"), tr("Ctrl+1"), against(NoNormalMap));
    addWay("compare_convention", tr("With the Other Convention"), tr("Ctrl+2"), against(OtherConvention));
    QAction* saved = addWay("compare_saved", tr("With the Saved File"), tr("Ctrl+3"), against(SavedFile));
    follow([this, saved, off] {
        if (saved->isChecked() && m_workspace.document.path().isEmpty())
            off->trigger();
        saved->setEnabled(!m_workspace.document.path().isEmpty());
    });
    addWay("compare_preset", tr("With Another Preset..."), tr("Ctrl+4"), [this, off](bool) {
        const QString path = m_workspace.askForFiles(tr("Compare with a preset"), {"mat"}).value(0);
        Warnings warnings;
        Result<Preset> preset = readMatFile(path, warnings);
        if (preset) {
            preset->material.name = fileName(path);
            return m_workspace.stage->compare(OtherPreset, preset->material);
        }
        off->trigger();
        if (!path.isEmpty())
            m_workspace.showProblem(preset.error());
    });
    return menu;
}

void Menus::addToolsMenu() {
    QMenu& menu = *m_workspace.window.menuBar()->addMenu(tr("&Tools"));
    ViewportPanel& stage = *m_workspace.stage;
    menu.addMenu(m_compareMenu = makeCompareMenu());
    add(menu, "sweep_light", tr("Sweep the &Light"), Qt::Key_L, [&stage](bool isOn) {
        stage.sweepLight(isOn);
    })->setCheckable(true);
    add(menu, "turntable", tr("&Turntable"), Qt::Key_T, [&stage](bool isOn) {
        stage.spinMesh(isOn);
    })->setCheckable(true);
    menu.addSeparator();
    add(menu, "screenshot", tr("&Screenshot..."), Qt::Key_F12,
        [this](bool) { showScreenshotDialog(m_workspace); });
    add(menu, "copy_picture", tr("Copy the &Render"), tr("Ctrl+Shift+C"),
        [this](bool) { copyPicture(m_workspace); });
}

/// Stands beside the convention while the pixels disagree with it, or the map has any other error.
void Menus::addCheckAlert(QToolBar& toolBar) {
    QAction* alert = toolBar.addAction(themeIcon("warning"), {});
    alert->setObjectName("check_alert");
    alert->setVisible(false);
    toolBar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(alert, &QAction::triggered, this,
            [this] { m_workspace.window.findChild<QAction*>("check_dock_action")->trigger(); });
    connect(&m_workspace.doctor, &Doctor::changed, alert, [this, alert] {
        const std::optional<Diagnosis>& diagnosis = m_workspace.doctor.diagnosis();
        alert->setVisible(diagnosis && hasError(diagnosis->findings));
        if (!diagnosis || diagnosis->findings.empty())
            return;
        const Finding* mismatch = findFault(diagnosis->findings, Fault::ConventionMismatch);
        const bool isOpenGl = diagnosis->verdict.convention == Convention::OpenGl;
        alert->setText(!mismatch  ? tr("The normal map is faulty")
                       : isOpenGl ? tr("The pixels say OpenGL")
                                  : tr("The pixels say DirectX"));
        alert->setToolTip(plainToolTip((mismatch ? *mismatch : diagnosis->findings.front()).message));
    });
}

void Menus::fillToolBar(QToolBar& toolBar) {
    toolBar.setIconSize({18, 18});
    for (const char* key : {"mesh", "view", "normal_convention"}) {
        const Parameter& row = parameter(key);
        ValueEditor* editor = makeEditor(row);
        editor->setObjectName(QString("toolbar_") + key);
        editor->setFixedWidth(editor->fontMetrics().horizontalAdvance("Geometric normal") + 36);
        toolBar.addWidget(editor);
        connect(editor, &ValueEditor::edited, this,
                [this, &row](const Value& value) { m_workspace.document.set(row, value); });
        connect(editor, &ValueEditor::browseRequested, this, [this, &row] { m_opening.browseFor(row); });
        follow([this, editor, &row] { editor->showValue(row.get(m_workspace.document.state().preset())); });
    }
    addCheckAlert(toolBar);
    const auto addButton = [&](QAction* action, const char* icon, const QString& text) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setIcon(themeIcon(icon));
        button->setToolTip(action->toolTip());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus); // each is in a menu too
        button->setCheckable(action->isCheckable());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QToolButton::setChecked);
        toolBar.addWidget(button);
        return button;
    };
    const auto named = [this](const char* name) { return m_workspace.window.findChild<QAction*>(name); };
    toolBar.addSeparator();
    addButton(named("toggle_bloom"), "bloom", tr("Bloom"));
    addButton(named("texture_view"), "image", tr("2D"));
    QToolButton* compare = addButton(m_compareMenu->menuAction(), "compare", tr("Compare"));
    compare->setMenu(m_compareMenu);
    compare->setPopupMode(QToolButton::InstantPopup);
    compare->setCheckable(true);
    connect(named("compare_off"), &QAction::toggled, compare,
            [compare](bool isOff) { compare->setChecked(!isOff); });
    toolBar.addSeparator();
    addButton(named("sweep_light"), "sweep", tr("Sweep"));
    addButton(named("turntable"), "turntable", tr("Turntable"));
    addButton(named("screenshot"), "screenshot", tr("Screenshot"))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

} // namespace relievo
