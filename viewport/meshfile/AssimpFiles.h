#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"

#include <QSet>
#include <QStringList>

#include <assimp/IOSystem.hpp>

namespace relievo {

/// Assimp's access to files: Unicode paths, percent-escaped URIs, the size limit, and a way to abandon an
/// import, which Assimp itself lacks.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(const QString& meshPath, std::int64_t maxBytes, Progress& progress);

    /// What to give Assimp as the mesh's path. It would take a backslash in the name for a folder's end.
    [[nodiscard]] const QString& meshAlias() const { return m_meshAlias; }

    bool Exists(const char* name) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    [[nodiscard]] const QStringList& opened() const { return m_opened; }
    [[nodiscard]] const QStringList& missing() const { return m_missing; }
    [[nodiscard]] const std::vector<StampedFile>& stamps() const { return m_stamps; }

private:
    [[nodiscard]] QString find(const char* name) const;

    QString m_meshPath;
    QString m_meshAlias;
    std::int64_t m_maxBytes;
    Progress& m_progress;
    QStringList m_opened;
    QStringList m_missing;
    QSet<QString> m_stamped;
    std::vector<StampedFile> m_stamps;
};

} // namespace relievo
