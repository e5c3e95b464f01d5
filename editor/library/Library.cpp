#include "editor/library/Library.h"

#include "editor/document/UserFolders.h"

#include <QDir>
#include <QSettings>

namespace relievo {

Library::Library(QSettings& settings) : m_settings(settings) {
    connect(&m_watcher, &FileWatcher::changed, this, &Library::rescan);
    connect(&m_job, &BackgroundJob::failed, this, &Library::problem);
    rescan();
}

QString Library::userFolder() const {
    return relievo::userFolder(m_settings, UserFolder::Library);
}

QString Library::builtInFolder() {
    return installedPath("share/relievo/presets");
}

QStringList Library::addedFolders() const {
    QStringList folders = m_settings.value("addedLibraryFolders").toStringList();
    folders.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder); });
    return folders;
}

void Library::addFolder(const QString& folder) {
    QStringList folders = addedFolders() << absolutePath(folder);
    folders.removeDuplicates();
    setAddedFolders(folders);
}

void Library::removeFolder(const QString& folder) {
    QStringList folders = addedFolders();
    folders.removeAll(folder);
    setAddedFolders(folders);
}

void Library::setAddedFolders(const QStringList& folders) {
    m_settings.setValue("addedLibraryFolders", folders);
    rescan();
    Q_EMIT changed();
}

void Library::rescan() {
    m_job.start(
        [folders = QStringList{userFolder(), builtInFolder()} + addedFolders(),
         previous = m_scan.entries](Progress& progress) { return scanLibrary(folders, previous, progress); },
        [this](LibraryScan scan) { take(std::move(scan)); });
}

void Library::take(LibraryScan scan) {
    const LibraryScan before = std::exchange(m_scan, std::move(scan));
    if (before.folders != m_scan.folders) {
        m_watcher.setFiles(m_scan.folders);
        rescan(); // for what came between the scan and the watch
    }
    for (const Error& warning : m_scan.warnings)
        if (!before.warnings.contains(warning))
            Q_EMIT problem(warning);
    if (before.entries != m_scan.entries)
        Q_EMIT changed();
}

} // namespace relievo
