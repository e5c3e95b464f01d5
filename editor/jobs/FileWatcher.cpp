#include "editor/jobs/FileWatcher.h"

#include "materials/platform/Platform.h"

#include <QFileInfo>

namespace relievo {

FileWatcher::FileWatcher() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(100);
    connect(&m_quiet, &QTimer::timeout, this, &FileWatcher::reportIfQuiet);
    const auto onEvent = [this] {
        renewWatches();
        look();
    };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, onEvent);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this, onEvent](const QString& path) {
        m_watcher.removePath(path); // the watch may now be on a file that was renamed away
        // Windows keeps a deleted folder until nothing watches it.
        if (!QFileInfo::exists(path))
            m_watcher.removePath(QFileInfo(path).path());
        onEvent();
    });
}

void FileWatcher::setFiles(const QStringList& paths) {
    const QSet<QString> kept(paths.begin(), paths.end());
    std::erase_if(m_files, [&](const auto& file) { return !kept.contains(file.first); });
    for (const QString& path : paths)
        if (!m_files.contains(path))
            m_files[path] = {fileStamp(path), fileStamp(path)};
    renewWatches();
}

// A file's watch misses a save by rename and a folder's misses a write in place, so both are watched.
void FileWatcher::renewWatches() {
    QSet<QString> wanted;
    for (const auto& file : m_files) {
        if (QFileInfo::exists(file.first))
            wanted << file.first;
        QString folder = QFileInfo(file.first).path();
        while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
            folder = QFileInfo(folder).path();
        wanted << folder;
    }
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

bool FileWatcher::look() {
    bool hasChanged = false;
    for (auto& [path, stamps] : m_files)
        if (const FileStamp now = fileStamp(path); std::exchange(stamps.seen, now) != now)
            hasChanged = true;
    if (hasChanged)
        m_quiet.start();
    return hasChanged;
}

void FileWatcher::reportIfQuiet() {
    if (look())
        return;
    QStringList paths;
    for (auto& [path, stamps] : m_files)
        if (stamps.reported != stamps.seen && platform::isHeldOpen(path, platform::Access::Read))
            m_quiet.start(); // no event tells when it is let go
        else if (std::exchange(stamps.reported, stamps.seen) != stamps.seen)
            paths << path;
    if (!paths.isEmpty())
        Q_EMIT changed(paths);
}

} // namespace relievo
