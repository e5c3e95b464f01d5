#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"

#include <QSet>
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
    AssimpFiles(const QString& meshPath, Progress& progress);

    /// What to give Assimp as the mesh's path. It would take a backslash in the name for a folder's end.
    [[nodiscard]] const QString& meshAlias() const { return m_meshAlias; }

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
    [[nodiscard]] const std::vector<StampedFile>& stamps() const { return m_stamps; }

private:
    [[nodiscard]] QString find(const char* name) const;

    QString m_meshPath;
    QString m_meshAlias;
    Progress& m_progress;
    QStringList m_opened;
    QStringList m_missing;
    QSet<QString> m_stamped;
    std::vector<StampedFile> m_stamps;
    std::map<QString, QByteArray> m_substitutes;
};

} // namespace relievo
