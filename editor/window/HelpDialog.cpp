#include "editor/window/HelpDialog.h"

#include "editor/panels/Stage.h"
#include "editor/window/Workspace.h"
#include "viewport/widget/ViewportWidget.h"

#include <QAction>
#include <QDialog>
#include <QMainWindow>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace relievo {
namespace {

QString tableRow(const QString& what, const QString& how) {
    return QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td style='color:#a8a8a8'>%2</td></tr>")
        .arg(what.toHtmlEscaped(), how.toHtmlEscaped());
}

} // namespace

void showHelp(Workspace& workspace) {
    const QString mouse = tableRow(tr("Orbit"), tr("Left or middle drag")) +
                          tableRow(tr("Pan"), tr("Ctrl + left drag; Shift or Alt + middle drag")) +
                          tableRow(tr("Zoom"), tr("Wheel, pinch, or Alt + right drag")) +
                          tableRow(tr("Move the light"), tr("Right drag, or Shift + drag")) +
                          tableRow(tr("Turn the mesh"), tr("Ctrl + right drag")) +
                          tableRow(tr("Turn the environment"), tr("Ctrl + Shift + drag")) +
                          tableRow(tr("Pick a part"), tr("Click it"));
    QString keys;
    for (const QAction* action : workspace.window.actions())
        keys += tableRow(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));

    auto* dialog = new QDialog(&workspace.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Relievo help"));
    auto* page = new QTextBrowser;
    page->setHtml(
        QString("<h3>Relievo " RELIEVO_VERSION
                "</h3><p>%1</p><h4>%2</h4><table cellpadding=2>%3</table><h4>%4</h4><table "
                "cellpadding=2>%5</table>")
            .arg(workspace.stage->viewport().driver().toHtmlEscaped(), tr("Mouse"), mouse, tr("Keys"), keys));
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->resize(520, 600);
    dialog->show();
}

} // namespace relievo
