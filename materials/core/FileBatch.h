#pragma once

#include "materials/core/Result.h"

#include <vector>

namespace relievo {

/// Writes several files, all or none: they wait beside their targets under hidden names until `commit`.
class FileBatch {
public:
    FileBatch() = default;
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    /// Removes whatever was not committed, with the folders made for it.
    ~FileBatch();

    Status makeFolder(const QString& folder);
    Status add(const QString& path, const QByteArray& bytes);
    /// If a file cannot take its place, those before it are put back as they were.
    Status commit();

private:
    struct Staged {
        QString temporary;
        QString target;
        /// A copy of what `target` held; empty if none was made.
        QString backup;
    };
    Status backUpTargets();
    /// Undoes the first `count` replacements, and tells of any that it could not.
    QString rollBack(std::size_t count);
    void removeHiddenFiles();

    std::vector<Staged> m_staged;
    QStringList m_madeFolders;
};

} // namespace relievo
