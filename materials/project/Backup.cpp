#include "materials/project/Backup.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageFile.h"

#include <QDateTime>
#include <QDirIterator>

namespace relievo {
namespace {

constexpr const char* backupsName = ".relievo-backups";
/// In a backup that has been put back, and in the one that doing so has made.
constexpr const char* restoredMark = "/.restored";

} // namespace

QString Backup::folder() const {
    const std::lock_guard lock(m_mutex);
    return m_folder;
}

Result<QString> Backup::placeFor(const QString& path) {
    if (!isInsideFolder(path, m_top))
        return Error{tr("It lies outside the project's folder, so it was not changed. Fix it by itself."),
                     path};
    const std::lock_guard lock(m_mutex);
    if (m_folder.isEmpty()) {
        const QString backups = QDir(m_top).filePath(backupsName);
        if (const Status made = writeFileAndFolders(backups + "/.gitignore", "*\n"); !made)
            return made.error();
        const QString folder =
            freePath(backups, QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss-zzz"), {});
        if (!QDir().mkdir(folder))
            return Error{tr("The backup folder cannot be made. Free some space."), folder};
        m_folder = folder;
    }
    return m_folder + '/' + QDir(m_top).relativeFilePath(path);
}

Status Backup::replace(const QString& path, const QByteArray& bytes) {
    if (fileStamp(path).size > 0) {
        const Result<QByteArray> original = readFile(path, limits::imageFileBytes);
        const Result<QString> place = original ? placeFor(path) : original.error();
        // If two names lead to one file, the first copy is the original.
        const Status kept = !place                      ? place.error()
                            : QFileInfo::exists(*place) ? success
                                                        : writeFileAndFolders(*place, *original);
        if (!kept)
            return Error{
                tr("It was not changed, because no backup could be made. %1").arg(kept.error().cause), path};
    }
    return writeFileAndFolders(path, bytes);
}

Result<Restored> restoreBackup(const QString& folder) {
    const QFileInfo given(absolutePath(folder));
    if (!given.isDir() || given.dir().dirName() != backupsName)
        return Error{
            tr("This is not a backup. Choose one of the folders in a project's %1.").arg(backupsName),
            folder};
    const QString top = QFileInfo(given.path()).path();
    Backup replaced(top);
    Restored restored;
    for (QDirIterator copies(given.filePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         copies.hasNext();) {
        const QString copy = copies.next();
        if (!(imageExtensions() + QStringList{"meta", "import"}).contains(fileExtension(copy)))
            continue; // half of a copy, which a kill has left
        const QString path = QDir(top).filePath(QDir(given.filePath()).relativeFilePath(copy));
        const Result<QByteArray> bytes = readFile(copy, limits::imageFileBytes);
        if (bytes && readFileStart(path, bytes->size() + 1) == *bytes)
            continue;
        if (const Status written = bytes ? replaced.replace(path, *bytes) : bytes.error(); written)
            restored.files << path;
        else
            restored.failures << written.error();
    }
    restored.files.sort();
    restored.backup = replaced.folder();
    for (const QString& done : {restored.backup, restored.failures.isEmpty() ? given.filePath() : QString()})
        if (const Status marked = done.isEmpty() ? success : writeFile(done + restoredMark, {}); !marked)
            restored.failures << marked.error();
    return restored;
}

QString latestBackup(const QString& top) {
    const QDir backups(QDir(top).filePath(backupsName));
    QStringList names = backups.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    names.removeIf([&](const QString& name) { return backups.exists(name + restoredMark); });
    return names.isEmpty() ? QString() : backups.filePath(names.last());
}

} // namespace relievo
