#pragma once

#include "materials/core/Files.h"
#include "viewport/mesh/Mesh.h"
#include "viewport/mesh/MeshRole.h"

#include <algorithm>

namespace relievo {

/// Another set of materials for the same parts.
struct MaterialVariant {
    QString name;
    std::vector<Material> materials;
};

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
    std::vector<MaterialVariant> variants;
    MeshRole role = MeshRole::Shown;

    /// `materials`, unless there is such a variant.
    [[nodiscard]] const std::vector<Material>& materialsOf(const QString& variant) const {
        const auto found = std::ranges::find(variants, variant, &MaterialVariant::name);
        return found == variants.end() ? materials : found->materials;
    }
    /// Notes, with a warning, what the file holds that would change the picture and is not drawn.
    void leaveOut(const QStringList& features, const QString& path) {
        unreadFeatures << features;
        if (!features.isEmpty())
            warnings << Error{tr("Relievo does not show these: %1.").arg(features.mid(0, 10).join(", ")),
                              path};
    }
    /// Notes a file that is about to be read, or sought.
    void noteFile(const QString& path) { stamps.push_back({path, fileStamp(path)}); }
};

/// With those of its variants.
template <class AnyModel>
auto everyMaterialOf(AnyModel& model) {
    std::vector<decltype(model.materials.data())> all;
    all.reserve(model.materials.size() * (1 + model.variants.size()));
    for (auto& material : model.materials)
        all.push_back(&material);
    for (auto& variant : model.variants)
        for (auto& material : variant.materials)
            all.push_back(&material);
    return all;
}

using SharedModel = std::shared_ptr<const Model>;

/// `Progress::fraction` once a file is parsed. Tangents and indexing take the rest of the time, roughly.
inline constexpr float parsingFraction = 0.6F;

} // namespace relievo
