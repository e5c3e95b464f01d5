#pragma once

#include "materials/model/Parameter.h"
#include "materials/texture/Texture.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

struct Environment;

/// A material with its textures. A null texture shades as an empty slot.
struct LoadedMaterial {
    Material material;
    PerSlot<SharedTexture> textures;
    bool operator==(const LoadedMaterial&) const = default;
};

inline bool isDisplaced(const Preview& preview, const LoadedMaterial& loaded) {
    return preview.displacement && loaded.textures[Slot::Height] && loaded.material.heightDepth > 0 &&
           parameter("mesh").offers(preview.mesh);
}

/// All that a picture depends on. The heavy parts are shared and immutable, so it is cheap to copy.
struct Scene {
    std::shared_ptr<const Mesh> mesh;
    /// One for each of the mesh's material numbers.
    std::vector<LoadedMaterial> materials;
    /// Null unless a material is PBR.
    std::shared_ptr<const Environment> environment;
    Preview preview;
    SubmeshFlags hidden;
    /// The window draws a line round these. Saved images have none.
    SubmeshFlags outlined;
    /// A see-through skin round the mesh, at the scene's scale: where a bake's rays start. Nor is it saved.
    std::shared_ptr<const Mesh> shell;

    [[nodiscard]] float radius() const {
        return shell ? std::max(mesh->radius, shell->radius) : mesh->radius;
    }
    bool operator==(const Scene&) const = default;
};

} // namespace relievo
