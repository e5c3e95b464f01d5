#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"
#include "materials/core/Result.h"
#include "materials/model/Material.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

class Scratch;

/// A mesh with what came with it.
struct Model {
    Mesh mesh;
    /// One for each of the mesh's material numbers, with distinct names. The maps may be missing on disk.
    std::vector<Material> materials{Material()};
    /// False where the materials only stand in for none.
    bool hasOwnMaterials = false;
    /// The file gives no UVs for some part.
    bool hasProjectedUvs = false;
    Warnings warnings;
    /// Every file that was read for it, such as a glTF's buffers or an OBJ's .mtl.
    QStringList files;
    /// Those, and the files that were sought in vain, as they were just before.
    std::vector<StampedFile> stamps;
    /// What the file holds and Relievo does not read, such as "animation". An export lacks it.
    QStringList unreadFeatures;
};

using SharedModel = std::shared_ptr<const Model>;

/// `Progress::fraction` once a file is parsed. Tangents and indexing take the rest of the time, roughly.
inline constexpr float parsingFraction = 0.6F;

/// Embedded textures go to `scratch`.
Result<Model> readMeshFile(const QString& path, Scratch& scratch, Progress& progress);

/// In lower case, without dots.
const QStringList& meshExtensions();

} // namespace relievo
