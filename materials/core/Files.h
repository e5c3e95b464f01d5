#pragma once

#include "materials/core/Result.h"

#include <QByteArray>

#include <cstdint>

class QFileDevice;

namespace relievo {

/// Differs whenever the file's content may have. All zero for a missing file.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t modified = 0;
    std::int64_t changed = 0;
    auto operator<=>(const FileStamp&) const = default;
};

FileStamp fileStamp(const QString& path);
/// A file as it was when it was read or written.
struct StampedFile {
    QString path;
    FileStamp stamp;

    [[nodiscard]] bool hasChanged() const { return fileStamp(path) != stamp; }
    bool operator==(const StampedFile&) const = default;
};

/// The first of `paths` that is one of `files`: through links, and in any letter case where the file system
/// ignores it. Empty if there is none.
QString firstAmong(const QStringList& paths, const QStringList& files);

/// With its links followed, as far as it exists.
QString resolvedPath(const QString& path);
/// The same for all names of one file, in whatever case the system takes.
QString fileKey(const QString& path);
QString absolutePath(const QString& path);
QString fileName(const QString& path);
/// In lower case, without the dot.
QString fileExtension(const QString& path);
bool isInsideFolder(const QString& path, const QString& folder);
/// Users' text as one harmless path element on every system.
QString safeFileName(const QString& text);

/// `folder`/`name``ending`, with a number after the name if that is taken.
QString freePath(const QString& folder, const QString& name, const QString& ending);

/// A file that ships with the program, by its path from the installation's root, such as "share/relievo".
QString installedPath(const QString& relativePath);

/// Fails, by cause, unless `path` is an ordinary, readable file of 1 to `largestSize` bytes.
Status checkReadable(const QString& path, std::int64_t largestSize);
Result<QByteArray> readFile(const QString& path, std::int64_t largestSize);
/// The first bytes, or none if the file cannot be read.
QByteArray readFileStart(const QString& path, std::int64_t count);

/// To a file opened with `Unbuffered`. On failure its `errorString` gives the cause.
bool writeAll(QFileDevice& file, QByteArrayView bytes);
/// Replaces the file whole or not at all.
Status writeFile(const QString& path, const QByteArray& bytes);
/// Makes the folders above the file too.
Status writeFileAndFolders(const QString& path, const QByteArray& bytes);
/// Fails if another program has the file open for longer than a moment, on a system where that matters.
Status waitUntilReplaceable(const QString& path);

} // namespace relievo
