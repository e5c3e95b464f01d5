#include "materials/core/Files.h"

#include "materials/core/Limits.h"
#include "materials/platform/Platform.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QThread>

#include <map>

namespace relievo {

FileStamp fileStamp(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return {info.size(), info.lastModified().toMSecsSinceEpoch(),
            info.metadataChangeTime().toMSecsSinceEpoch()};
}

QString firstAmong(const QStringList& paths, const QStringList& files) {
    std::multimap<FileStamp, QString> byStamp;
    for (const QString& file : files)
        byStamp.emplace(fileStamp(file), file);
    byStamp.erase(FileStamp());
    for (const QString& path : paths)
        for (auto [file, end] = byStamp.equal_range(fileStamp(path)); file != end; ++file)
            if (platform::isSameFile(path, file->second))
                return path;
    return {};
}

QString resolvedPath(const QString& path) {
    const QFileInfo info(absolutePath(path));
    if (info.exists())
        return info.canonicalFilePath();
    if (info.fileName().isEmpty()) // a drive that is not there, or no path at all
        return info.filePath();
    return QDir(resolvedPath(info.path())).filePath(info.fileName());
}

QString fileKey(const QString& path) {
    return platform::pathCase == Qt::CaseSensitive ? resolvedPath(path) : resolvedPath(path).toCaseFolded();
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString fileName(const QString& path) {
    return QFileInfo(path).fileName();
}

QString fileExtension(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool isInsideFolder(const QString& path, const QString& folder) {
    const QString start = folder.endsWith('/') ? folder : folder + '/'; // a drive's root has its slash
    return !folder.isEmpty() && path.size() > start.size() && path.startsWith(start, platform::pathCase);
}

QString safeFileName(const QString& text) {
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|^[. ]|[. ]$)");
    // Windows takes these for devices, with any extension.
    static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype maxBytes = 200; // of a file system's 255, which leaves room for an ending
    // The end is kept, for the extension's sake. UTF-8 has no half characters, so the cut leaves none.
    QString name = QString::fromUtf8(text.right(120).toUtf8());
    while (name.toUtf8().size() > maxBytes)
        name.remove(0, name[0].isHighSurrogate() ? 2 : 1);
    name.replace(unsafe, "_");
    if (name.contains(device))
        name[2] = '_';
    return name.isEmpty() ? "_" : name;
}

QString freePath(const QString& folder, const QString& name, const QString& ending) {
    const QString stem = QDir(folder).filePath(safeFileName(name));
    QString path = stem + ending;
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + ' ' + QString::number(number) + ending;
    return path;
}

QString installedPath(const QString& relativePath) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + relativePath);
}

Status checkReadable(const QString& path, std::int64_t largestSize) {
    const QFileInfo info(path);
    if (!info.exists())
        return Error{tr("The file is missing. Check its name and folder."), path};
    if (!info.isFile())
        return Error{tr("This is not an ordinary file. Choose a file."), path};
    if (!info.isReadable())
        return Error{tr("You may not read this file. Change its permissions."), path};
    if (platform::isHeldOpen(path, platform::Access::Read))
        return Error{tr("Another program has the file open, and does not share it. Let it finish saving, or "
                        "close it there."),
                     path};
    if (info.size() == 0)
        return Error{tr("The file is empty. Save or download it again."), path};
    if (info.size() > largestSize)
        return Error{tr("The file is larger than the limit of %1 MiB for its kind. Use a smaller one.")
                         .arg(largestSize / limits::mebibyte),
                     path};
    return success;
}

Result<QByteArray> readFile(const QString& path, std::int64_t largestSize) {
    if (const Status readable = checkReadable(path, largestSize); !readable)
        return readable.error();
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return Error{tr("The file cannot be read (%1). Try a copy on a local disk.").arg(file.errorString()),
                     path};
    return bytes;
}

QByteArray readFileStart(const QString& path, std::int64_t count) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(count) : QByteArray();
}

bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    // Qt sets no error for a write that stops part-way, as on a full disk, but does for the next one.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Status waitUntilReplaceable(const QString& path) {
    // Virus scanners, and our own readers, hold a file for a moment.
    for (const QDeadlineTimer patience(2000); platform::isHeldOpen(path, platform::Access::Replace);
         QThread::msleep(20))
        if (patience.hasExpired())
            return Error{tr("Another program has the file open, so it cannot be replaced. Close it there, or "
                            "choose another name."),
                         path};
    return success;
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    if (!QFileInfo(path).dir().exists())
        return Error{tr("Its folder does not exist. Create it, or choose another."), path};
    if (Status released = waitUntilReplaceable(path); !released)
        return released;
    QSaveFile file(path);
    // Unbuffered also because, before Qt 6.8.2, commit overlooks a full disk while bytes are in the buffer.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) || !file.commit())
        return Error{tr("The file cannot be written (%1). Choose another place.").arg(file.errorString()),
                     path};
    return success;
}

Status writeFileAndFolders(const QString& path, const QByteArray& bytes) {
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder) && !QFileInfo(folder).isDir())
        return Error{tr("The folder cannot be made. Check the disk's free space and the permissions."),
                     folder};
    return writeFile(path, bytes);
}

} // namespace relievo
