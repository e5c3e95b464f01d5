#include "editor/controls/ReadingDialog.h"

#include <QDialog>
#include <QScreen>

namespace relievo {

QDialog* makeReadingDialog(QWidget& window, const char* name, const QString& title) {
    if (auto* shown = window.findChild<QDialog*>(name)) {
        shown->raise();
        shown->activateWindow();
        return nullptr;
    }
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(QSize(880, 760).boundedTo(0.85 * window.screen()->availableSize()));
    return dialog;
}

} // namespace relievo
