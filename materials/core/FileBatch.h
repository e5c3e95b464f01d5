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
    Status commit();

private:
    struct Staged {
        QString temporary;
        QString target;
    };
    std::vector<Staged> m_staged;
    QStringList m_madeFolders;
};

} // namespace relievo
