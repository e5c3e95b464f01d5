#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/BakedFiles.h"
#include "materials/core/FileBatch.h"
#include "viewport/bake/BakeReport.h"

namespace relievo {

/// A recipe with its meshes read, ready to trace.
struct PreparedBake {
    SharedModel low;
    std::vector<SharedModel> sculpts;
    std::shared_ptr<const Baker> baker;
    /// All that was read.
    QStringList files;
    Warnings warnings;
};

/// Reads the meshes side by side. What has not changed since `previous` is taken from there.
Result<PreparedBake> prepareBake(const QString& lowMesh, const BakeRecipe& recipe,
                                 const PreparedBake& previous, AssetCache& cache, Progress& progress);

/// A PNG for each map, material and tile, in the order of baking.
BakedFiles filesAtOutput(const PreparedBake& bake, const QString& output);
/// The same for one map. Only further materials and tiles add to the name.
BakedFiles filesAtImage(const PreparedBake& bake, const QString& path);

/// Bakes at full quality, encoding each square's maps while the next is traced. `onSquare` sees each before
/// that, on the calling thread.
Result<BakeReport> bakeToFiles(const Baker& baker, const BakedFiles& files, FileBatch& batch,
                               Progress& progress,
                               const std::function<void(const UvSquare&, BakedSquare&)>& onSquare = {});

} // namespace relievo
