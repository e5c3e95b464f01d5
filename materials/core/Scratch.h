#pragma once

#include "materials/core/Result.h"

#include <memory>
#include <mutex>

class QTemporaryDir;

namespace relievo {

/// A temporary folder for what has no file of its own: a zip's contents, a mesh's embedded textures, a
/// pasted picture. So every texture is a path, and saving copies those that lie here. Thread-safe.
class Scratch {
public:
    Scratch();
    ~Scratch();

    /// Before first use: where the folder is made, in place of the system's temporary one.
    void setParentFolder(const QString& folder) { m_parentFolder = folder; }

    /// Makes the subfolder if need be, and gives its path.
    Result<QString> folder(const QString& name);
    Result<QString> newFolder();
    /// The same name and bytes give the same path, so a reloaded mesh keeps its unchanged textures.
    Result<QString> store(const QString& name, const QByteArray& bytes);
    [[nodiscard]] bool holds(const QString& path) const;

private:
    QString m_parentFolder;

    mutable std::mutex m_mutex;
    std::unique_ptr<QTemporaryDir> m_root; // made on first need
};

} // namespace relievo
