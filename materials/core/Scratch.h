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

    Result<QString> newFolder();
    /// The same name and bytes give the same path, so a reloaded mesh keeps its unchanged textures.
    Result<QString> store(const QString& name, const QByteArray& bytes);
    [[nodiscard]] bool holds(const QString& path) const;

private:
    Result<QString> folder(const QString& name);

    mutable std::mutex m_mutex;
    std::unique_ptr<QTemporaryDir> m_root; // made on first need
};

} // namespace relievo
