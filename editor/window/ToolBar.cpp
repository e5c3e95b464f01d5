#include "editor/window/ToolBar.h"

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/files/OpenFlow.h"
#include "editor/jobs/Doctor.h"
#include "editor/material/PickedValues.h"
#include "editor/window/Menus.h"

#include <QMenu>
#include <QToolBar>

namespace relievo {
namespace {

/// Stands last, where it moves nothing, while the pixels disagree with it, or the map has any other error.
void addCheckAlert(QToolBar& toolBar, Menus& menus, const Doctor& doctor) {
    QAction* alert = toolBar.addAction(themeIcon("warning"), {});
    alert->setObjectName("check_alert");
    alert->setVisible(false);
    toolBar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(alert, &QAction::triggered, &menus,
                     [&] { menus.named("check_dock_action")->trigger(); });
    QObject::connect(&doctor, &Doctor::changed, alert, [&, alert] {
        const std::optional<Diagnosis>& diagnosis = doctor.diagnosis();
        alert->setVisible(diagnosis && hasError(diagnosis->findings));
        if (!diagnosis || diagnosis->findings.empty())
            return;
        const Finding* mismatch = findFault(diagnosis->findings, Fault::ConventionMismatch);
        const bool isOpenGl = diagnosis->verdict.convention == Convention::OpenGl;
        alert->setText(!mismatch  ? tr("Faulty normal map")
                       : isOpenGl ? tr("Pixels say OpenGL")
                                  : tr("Pixels say DirectX"));
        alert->setToolTip(plainToolTip((mismatch ? *mismatch : diagnosis->findings.front()).message));
    });
}

} // namespace

void fillToolBar(QToolBar& toolBar, Menus& menus, Document& document, const Doctor& doctor,
                 OpenFlow& opening) {
    toolBar.setIconSize({18, 18});
    for (const char* key : {"mesh", "view", "engine", "normal_convention"}) {
        const Parameter& row = parameter(key);
        ValueEditor* editor = makeEditor(row);
        editor->setObjectName(QString("toolbar_") + key);
        editor->setFixedWidth(
            editor->fontMetrics().horizontalAdvance(row.key == "view"                ? "Geometric normal"
                                                    : row.key == "normal_convention" ? "DirectX (down)"
                                                    : row.key == "engine"            ? "Generic engine"
                                                                                     : "Unity built-in") +
            36);
        toolBar.addWidget(editor);
        QObject::connect(editor, &ValueEditor::edited, &menus,
                         [&](const Value& value) { document.set(row, value); });
        QObject::connect(editor, &ValueEditor::browseRequested, &menus, [&] { opening.browseFor(row); });
        const auto follow = [&, editor] {
            editor->showValues(row.get(document.state().currentValues()),
                               !row.inPreview() && PickedValues(document.state()).isMixed(row));
        };
        document.onChange(!row.inPreview()  ? Change::Materials | Change::Selection
                          : row.isViewpoint ? Changes(Change::Viewpoint)
                                            : Change::Mesh | Change::Scene,
                          &menus, follow);
        follow();
    }
    const auto addButton = [&](QAction* action, const char* icon, const QString& text) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setIcon(themeIcon(icon));
        button->setToolTip(action->toolTip());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus); // each is in a menu too
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::toggled, button, &QToolButton::setChecked);
        toolBar.addWidget(button);
        return button;
    };
    toolBar.addSeparator();
    addButton(menus.named("toggle_bloom"), "bloom", tr("Bloom"));
    addButton(menus.named("best_picture"), "best", tr("Best"));
    addButton(menus.named("texture_view"), "image", tr("2D"));
    QToolButton* compare = addButton(menus.named("compare"), "compare", tr("Compare"));
    compare->setMenu(menus.named("compare")->menu());
    compare->setPopupMode(QToolButton::InstantPopup);
    compare->setCheckable(true);
    QObject::connect(menus.named("compare_off"), &QAction::toggled, compare,
                     [compare](bool isOff) { compare->setChecked(!isOff); });
    toolBar.addSeparator();
    for (QToolButton* button : {addButton(menus.named("sweep_light"), "sweep", tr("Sweep")),
                                addButton(menus.named("turntable"), "turntable", tr("Turntable")),
                                addButton(menus.named("screenshot"), "screenshot", tr("Screenshot"))})
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    addCheckAlert(toolBar, menus, doctor);
}

} // namespace relievo
