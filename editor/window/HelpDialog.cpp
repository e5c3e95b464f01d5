#include "editor/window/HelpDialog.h"

#include "editor/controls/ReadingDialog.h"
#include "materials/core/Text.h"

#include <QAction>
#include <QDialog>
#include <QMainWindow>
#include <QMenu>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace relievo {
namespace {

QString tableRow(const QString& what, const QString& how) {
    return QString("<tr><td>%1&nbsp;&nbsp;&nbsp;</td><td style='color:#a8a8a8'>%2</td></tr>")
        .arg(what.toHtmlEscaped(), how.toHtmlEscaped());
}

QString headingRow(const QString& text) {
    return "<tr><td colspan=2 style='padding-top:12px'><b>" + text.toHtmlEscaped() + "</b></td></tr>";
}

QString mouseRows() {
    return headingRow(tr("Mouse")) + tableRow(tr("Orbit"), tr("Left or middle drag")) +
           tableRow(tr("Pan"), tr("Ctrl + left drag; Shift or Alt + middle drag")) +
           tableRow(tr("Zoom"), tr("Wheel, pinch, or Alt + right drag")) +
           tableRow(tr("Move the light"), tr("Right drag, or Shift + drag")) +
           tableRow(tr("Turn the mesh"), tr("Ctrl + right drag")) +
           tableRow(tr("Turn the environment"), tr("Ctrl + Shift + drag")) +
           tableRow(tr("Pick a part"), tr("Click it")) +
           tableRow(tr("Pick several; pick all"), tr("Shift + click; click beside the mesh"));
}

QString keyboardRows() {
    return headingRow(tr("Without a mouse")) + tableRow(tr("Next control; back"), tr("Tab; Shift + Tab")) +
           tableRow(tr("Press, browse or apply"), tr("Enter or Space")) +
           tableRow(tr("Clear a slot"), tr("Delete")) +
           tableRow(tr("Rename, duplicate, trash a preset"), tr("Ctrl + R, Ctrl + D, Delete")) +
           tableRow(tr("A slot's or preset's menu"), tr("Menu key")) +
           tableRow(tr("Back to the 3D view"), tr("Esc")) +
           tableRow(tr("Dismiss a banner"), tr("Esc, in the 3D view")) +
           tableRow(tr("Move the divider"), tr("Comma, full stop")) +
           tableRow(tr("As a left drag"), tr("Arrows, also with Shift and Ctrl")) +
           tableRow(tr("Zoom"), tr("+ and -"));
}

/// Under the titles of their menus.
QString shortcutRows(const QList<QAction*>& actions) {
    QString rows;
    const QMenu* lastMenu = nullptr;
    for (const QAction* action : actions) {
        if (const auto* menu = qobject_cast<QMenu*>(action->parent()); std::exchange(lastMenu, menu) != menu)
            rows += headingRow(menu->menuAction()->iconText());
        rows += tableRow(action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
    }
    return rows;
}

} // namespace

void showHelp(QWidget& window, const QString& driver) {
    QDialog* dialog = makeReadingDialog(window, "help_dialog", tr("Relievo help"));
    if (!dialog)
        return;
    auto* page = new QTextBrowser;
    page->setAccessibleName(dialog->windowTitle());
    page->document()->setDocumentMargin(14);
    page->setHtml(
        QString("<h3>Relievo " RELIEVO_VERSION "</h3><p>%1</p><table width='100%'><tr><td><table "
                "cellpadding=2>%2</table></td><td><table cellpadding=2>%3</table></td></tr></table>")
            .arg(driver.toHtmlEscaped(), mouseRows() + keyboardRows(), shortcutRows(window.actions())));
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->layout()->setContentsMargins({});
    dialog->show();
}

} // namespace relievo
