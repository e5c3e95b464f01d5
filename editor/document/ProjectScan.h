#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"
#include "materials/core/Scratch.h"
#include "materials/project/ProjectIndex.h"
#include "materials/project/ReportPage.h"

namespace relievo {

/// Finds the images that files and folders stand for in a check, and all that says what they are.
class ProjectScan {
public:
    ProjectScan(Scratch& scratch, Progress& progress) : m_scratch(scratch), m_progress(progress) {}

    /// An image, a folder, a zip, a material or a mesh, as the artist typed it.
    void add(const QString& argument);
    /// Reads the meshes that were found in folders, which is slow. Gives the places of the targets that they
    /// use.
    std::vector<std::size_t> readFoundMeshes();

    /// In the order of the arguments, and of the paths below each.
    std::vector<MapTarget> targets;
    std::vector<MeshReport> meshes;
    QStringList folders;
    QStringList materialFiles;
    Warnings warnings;
    /// What could not be used, though it had to be.
    Warnings failures;
    /// Its contents are left out: an earlier run may have put fixed copies there.
    QString skippedFolder;

    /// What is kept of a mesh, so that a project's meshes are not all in memory.
    struct MeshSummary {
        FileStamp stamp;
        std::optional<Error> failure;
        Findings findings;
        /// Only those with a normal map.
        std::vector<Material> materials;
        Warnings warnings;
    };
    using KnownMeshes = QHash<QString, MeshSummary>;
    /// From an earlier scan. Those that have not changed are not read again.
    KnownMeshes knownMeshes;

private:
    /// Where a file came from.
    struct Origin {
        QString argument;
        /// What the argument stands for on the disk.
        QString path;
        /// It lay in a folder or zip, and was not named.
        bool isFound = false;

        [[nodiscard]] QString shown(const QString& file) const;
    };
    void addFolder(const Origin& origin);
    std::size_t targetFor(const QString& path, const Origin& origin);
    std::vector<std::size_t> addMaterial(const Material& material, const Origin& origin,
                                         const QString& meshPath = {});
    void addPreset(const QString& path, const Origin& origin);
    void addImported(const QString& path, const Origin& origin);
    void addLinks(const QString& path, const Origin& origin);
    std::vector<std::size_t> addMeshes(const std::vector<std::pair<QString, Origin>>& files);
    void takeProblemsOfIndex();

    Scratch& m_scratch;
    Progress& m_progress;
    ProjectIndex m_index;
    QHash<QString, std::size_t> m_places;
    std::vector<std::pair<QString, Origin>> m_foundMeshes;
};

/// Whether a dropped folder is a game's project, and not one material's or model's.
bool isProjectFolder(const QString& folder, const Progress& progress);

} // namespace relievo
