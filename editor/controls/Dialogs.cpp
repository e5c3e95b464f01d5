#include "editor/controls/Dialogs.h"

#include "materials/core/Files.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace relievo {
namespace {

QStringList runDialog(QFileDialog& dialog, const QStringList& extensions, QSettings& settings) {
    dialog.setOption(QFileDialog::HideNameFilterDetails, extensions.size() > 4);
    dialog.setNameFilters({tr("Suitable files (*.%1)").arg(extensions.join(" *.")), tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    settings.setValue("lastFolder", QFileInfo(dialog.selectedFiles().front()).path());
    return dialog.selectedFiles();
}

} // namespace

QString Dialogs::startFolder() const {
    return m_settings.value("lastFolder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
        .toString();
}

QStringList Dialogs::askForFiles(const QString& title, const QStringList& extensions) const {
    QFileDialog dialog(&m_window, title, startFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runDialog(dialog, extensions, m_settings);
}

QString Dialogs::askWhereToSave(const QString& title, const QString& suggestion,
                                const QStringList& extensions) const {
    QFileDialog dialog(&m_window, title, startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(suggestion);
    return runDialog(dialog, extensions, m_settings).value(0);
}

QString Dialogs::askWhereToSaveAs(const QString& title, const QString& suggestion,
                                  const QString& extension) const {
    QString path = askWhereToSave(title, suggestion, {extension});
    if (path.isEmpty() || fileExtension(path) == extension)
        return path;
    // The dialog takes "brick v1.2" for a name with an extension, and has not asked about "brick v1.2.mat".
    path += '.' + extension;
    return !QFile::exists(path) || confirm(tr("%1 exists. Replace it?").arg(inQuotes(fileName(path))))
               ? path
               : QString();
}

bool Dialogs::confirm(const QString& question) const {
    QMessageBox box(QMessageBox::NoIcon, "Relievo", question, QMessageBox::Yes | QMessageBox::Cancel,
                    &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

QString Dialogs::askForFolder(const QString& title) const {
    const QString folder = QFileDialog::getExistingDirectory(&m_window, title, startFolder());
    if (!folder.isEmpty())
        m_settings.setValue("lastFolder", folder);
    return folder.isEmpty() ? QString() : absolutePath(folder);
}

} // namespace relievo
