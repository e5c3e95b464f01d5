#include "editor/window/Workspace.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/document/UserFolders.h"
#include "editor/picture/ViewportPanel.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QSettings>
#include <QStatusBar>

namespace relievo {
namespace {

constexpr int maxRecentFiles = 10;

QStringList runDialog(QFileDialog& dialog, const QStringList& extensions, QSettings& settings) {
    dialog.setOption(QFileDialog::HideNameFilterDetails, extensions.size() > 4);
    dialog.setNameFilters({tr("Suitable files (*.%1)").arg(extensions.join(" *.")), tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    settings.setValue("lastFolder", QFileInfo(dialog.selectedFiles().front()).path());
    return dialog.selectedFiles();
}

} // namespace

Workspace::Workspace(QMainWindow& window, QSettings& settings)
    : window(window), settings(settings),
      recovery(RecoveryFolder::create(userFolder(settings, UserFolder::Recovery))) {
    if (QFileInfo(recovery->path()).isDir())
        live.cache().scratch().setParentFolder(recovery->path());
}

void Workspace::showProblems(const QList<Error>& errors) const {
    stage->notices().post("news problem", noticeOf(Notice::Problem, errors));
    window.statusBar()->clearMessage(); // it may still tell of an earlier success
}

void Workspace::showStatus(const QString& text) const {
    window.statusBar()->showMessage(text.simplified(), 6000);
}

QStringList Workspace::askForFiles(const QString& title, const QStringList& extensions) const {
    QFileDialog dialog(&window, title, settings.value("lastFolder").toString());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runDialog(dialog, extensions, settings);
}

QString Workspace::askWhereToSave(const QString& title, const QString& suggestion,
                                  const QStringList& extensions) const {
    QFileDialog dialog(&window, title, settings.value("lastFolder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(suggestion);
    return runDialog(dialog, extensions, settings).value(0);
}

QString Workspace::askWhereToSaveAs(const QString& title, const QString& suggestion,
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

bool Workspace::confirm(const QString& question) const {
    QMessageBox box(QMessageBox::NoIcon, "Relievo", question, QMessageBox::Yes | QMessageBox::Cancel,
                    &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

QString Workspace::askForFolder(const QString& title) const {
    const QString folder =
        QFileDialog::getExistingDirectory(&window, title, settings.value("lastFolder").toString());
    if (!folder.isEmpty())
        settings.setValue("lastFolder", folder);
    return folder.isEmpty() ? QString() : absolutePath(folder);
}

bool Workspace::mayStartWriting() const {
    if (writing.isRunning())
        showStatus(tr("Other files are still being written. Try again in a moment."));
    return !writing.isRunning();
}

QStringList Workspace::recentFiles() const {
    QStringList files = settings.value("recentFiles").toStringList();
    files.removeIf(QDir::isRelativePath); // only damage leaves such entries
    return files;
}

void Workspace::addRecentFile(const QString& path) const {
    QStringList files = QStringList{path} + recentFiles();
    files.removeDuplicates();
    settings.setValue("recentFiles", files.mid(0, maxRecentFiles));
}

} // namespace relievo
