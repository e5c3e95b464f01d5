#include "materials/core/FileBatch.h"

#include "materials/core/Files.h"
#include "materials/platform/Platform.h"

#include <QDir>
#include <QUuid>

#include <span>

namespace relievo {
namespace {

QString hiddenPathBeside(const QString& path) {
    return QFileInfo(path).dir().filePath(".relievo-" + QUuid::createUuid().toString(QUuid::Id128));
}

} // namespace

FileBatch::~FileBatch() {
    removeHiddenFiles();
    while (!m_madeFolders.isEmpty())
        QDir().rmdir(m_madeFolders.takeLast());
}

Status FileBatch::makeFolder(const QString& folder) {
    const QFileInfo info(absolutePath(folder));
    if (info.isDir())
        return success;
    if (info.path() != info.filePath())
        if (Status parent = makeFolder(info.path()); !parent)
            return parent;
    if (!QDir().mkdir(folder))
        return Error{tr("The folder cannot be created. Choose a place where you may write."), folder};
    m_madeFolders << folder;
    return success;
}

Status FileBatch::add(const QString& path, const QByteArray& bytes) {
    const QFileInfo named(path);
    if (named.exists() && !(named.isFile() && named.isWritable()))
        return Error{tr("It is read-only or not a file, so it cannot be replaced. Choose another name."),
                     path};
    // A link stays a link: the file behind it is replaced.
    const QFileInfo target(named.exists() ? named.canonicalFilePath() : path);
    const QString temporary = hiddenPathBeside(target.filePath());
    if (const Status written = writeFile(temporary, bytes); !written)
        return Error{written.error().cause, path};
    if (target.exists())
        QFile::setPermissions(temporary, target.permissions());
    m_staged.push_back({temporary, target.filePath()});
    return success;
}

void FileBatch::removeHiddenFiles() {
    for (const Staged& file : std::exchange(m_staged, {}))
        for (const QString& hidden : {file.temporary, file.backup})
            if (!hidden.isEmpty())
                QFile::remove(hidden);
}

// By second names, or by copies on a disk that has none, because a file that is renamed aside would be
// missing after a crash. Nothing can fail after the last file, so that one needs none.
Status FileBatch::backUpTargets() {
    for (std::size_t index = 0; index + 1 < m_staged.size(); ++index) {
        Staged& file = m_staged[index];
        QFile old(file.target);
        if (!old.exists())
            continue;
        file.backup = hiddenPathBeside(file.target);
        if (!platform::makeHardLink(file.target, file.backup) && !old.copy(file.backup))
            return Error{tr("No copy of it can be kept while it is replaced (%1). Free some space, or choose "
                            "another place.")
                             .arg(old.errorString()),
                         file.target};
    }
    return success;
}

QString FileBatch::rollBack(std::size_t count) {
    QString leftOver;
    for (Staged& file : std::span(m_staged).first(count)) {
        if (file.backup.isEmpty())
            QFile::remove(file.target);
        else if (!platform::renameOver(file.backup, file.target).isEmpty())
            leftOver += ' ' + tr("The earlier %1 could not be put back, and is now %2.")
                                  .arg(fileName(file.target), fileName(std::exchange(file.backup, {})));
    }
    return leftOver;
}

Status FileBatch::commit() {
    QHash<QString, QString> spellings;
    for (const Staged& file : m_staged) {
        if (Status released = waitUntilReplaceable(file.target); !released)
            return released;
        if (platform::pathCase == Qt::CaseSensitive)
            continue;
        if (const QString known = std::exchange(spellings[fileKey(file.target)], file.target);
            !known.isEmpty() && known != file.target)
            return Error{tr("It differs from %1 only by case, which is one file here. Rename one of the two.")
                             .arg(fileName(known)),
                         file.target};
    }
    if (Status backedUp = backUpTargets(); !backedUp)
        return backedUp;
    for (std::size_t index = 0; index < m_staged.size(); ++index) {
        const Staged& file = m_staged[index];
        if (const QString failure = platform::renameOver(file.temporary, file.target); !failure.isEmpty())
            return Error{tr("The file cannot be replaced (%1). Close programs that use it.").arg(failure) +
                             rollBack(index),
                         file.target};
    }
    removeHiddenFiles();
    m_madeFolders.clear();
    return success;
}

} // namespace relievo
