#pragma once

#include "materials/core/Result.h"

#include <mutex>

namespace relievo {

/// Keeps the originals of files that are replaced, in `top`/.relievo-backups/DATE, which engines pass over.
/// Each copy is whole on the disk before its file changes, so a kill loses nothing. Thread-safe.
class Backup {
public:
    explicit Backup(QString top) : m_top(std::move(top)) {}

    /// `path` lies below the top.
    Status replace(const QString& path, const QByteArray& bytes);
    /// Empty until a file has been copied.
    [[nodiscard]] QString folder() const;

private:
    Result<QString> placeFor(const QString& path);

    QString m_top;
    mutable std::mutex m_mutex;
    QString m_folder;
};

struct Restored {
    QStringList files;
    /// Where the files that were replaced have gone, so that this can be undone too.
    QString backup;
    Warnings failures;
};

/// Puts back every file of a backup folder.
Result<Restored> restoreBackup(const QString& folder);

/// That of the latest fix that has not been undone. Empty if there is none.
QString latestBackup(const QString& top);

} // namespace relievo
