#pragma once

#include "materials/core/Progress.h"

#include <QStringList>

#include <assimp/IOSystem.hpp>

#include <map>

namespace relievo {

/// The existing file that a mesh means by `path`, with backslashes and percent escapes undone; or empty.
QString findNamedFile(const QString& path);

/// Assimp's access to files: Unicode paths, percent-escaped URIs, the size limit, and a way to abandon an
/// import, which Assimp itself lacks.
class AssimpFiles : public Assimp::IOSystem {
public:
    explicit AssimpFiles(Progress& progress) : m_progress(progress) {}

    bool Exists(const char* name) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    /// Assimp will read `text` in place of the file's own.
    void substitute(const QString& path, const QByteArray& text) {
        m_substitutes[findNamedFile(path)] = text;
    }

    [[nodiscard]] const QStringList& opened() const { return m_opened; }
    [[nodiscard]] const QStringList& missing() const { return m_missing; }

private:
    Progress& m_progress;
    QStringList m_opened;
    QStringList m_missing;
    std::map<QString, QByteArray> m_substitutes;
};

} // namespace relievo
