#include "materials/core/FileBatch.h"

#include "materials/core/Files.h"

#include <QDir>
#include <QUuid>

#include <filesystem>

namespace relievo {

FileBatch::~FileBatch() {
    for (const Staged& file : m_staged)
        QFile::remove(file.temporary);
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
    const QString temporary = target.dir().filePath(".relievo-" + QUuid::createUuid().toString(QUuid::Id128));
    if (const Status written = writeFile(temporary, bytes); !written)
        return Error{written.error().cause, path};
    if (target.exists())
        QFile::setPermissions(temporary, target.permissions());
    m_staged.push_back({temporary, target.filePath()});
    return success;
}

Status FileBatch::commit() {
    for (const Staged& file : m_staged) {
        std::error_code error;
        std::filesystem::rename(file.temporary.toStdU16String(), file.target.toStdU16String(), error);
        if (error)
            return Error{tr("The file cannot be replaced (%1). Close programs that use it.")
                             .arg(QString::fromLocal8Bit(error.message().c_str())),
                         file.target};
    }
    m_staged.clear();
    m_madeFolders.clear();
    return success;
}

} // namespace relievo
