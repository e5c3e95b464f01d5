#pragma once

#include "materials/project/MapTarget.h"
#include "materials/project/ProjectSettings.h"
#include "materials/textureset/TextureSet.h"

#include <map>

namespace relievo {

/// Learns what surrounds an image: its name, its set, its import file and its project. It decodes nothing,
/// and keeps one folder's listing, so ask it folder by folder.
class ProjectIndex {
public:
    MapTarget describe(const QString& path);
    /// Of the nearest project above the file or folder.
    const ProjectSettings& settingsFor(const QString& path);
    /// Among the images that have been described. Empty if none has this Unity GUID.
    [[nodiscard]] QString imageWithGuid(const QString& guid) const { return m_imagesByGuid.value(guid); }

    Warnings warnings;
    /// Each relievo.json that could not be used.
    Warnings failures;

private:
    struct Project {
        ProjectSettings settings;
        std::optional<Convention> engineConvention;
    };
    const Project& projectOf(const QString& folder);
    void readNeighbours(const QString& folder);
    void addSet(const TextureName& name, MapTarget& target) const;

    std::map<QString, Project> m_projects;
    QHash<QString, QString> m_imagesByGuid;
    /// The images of the folder that was last asked about, by set.
    QString m_folder;
    QMultiHash<QString, NamedTexture> m_neighbours;
    bool m_hasButtonStates = false;
};

/// The material's height and occlusion maps that lie as its normal map does, not yet decoded.
std::vector<ReliefMap> reliefsOf(const Material& material);

} // namespace relievo
