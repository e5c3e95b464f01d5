#pragma once

#include "materials/texture/Texture.h"
#include "viewport/bake/Projection.h"

namespace relievo {

/// What the colour and ID maps take from the sculpt.
class SculptColors {
public:
    /// `baseMaps` is empty, or has a texture or null for each of the scene's high materials.
    SculptColors(const BakeScene& scene, std::vector<SharedTexture> baseMaps);

    /// Linear.
    [[nodiscard]] glm::vec3 colorAt(const RayHit& hit) const;
    /// As it is stored.
    [[nodiscard]] glm::vec3 idAt(const RayHit& hit) const {
        return m_ids[submeshOf(m_scene.high, hit.triangle)];
    }

private:
    const BakeScene& m_scene;
    std::vector<SharedTexture> m_baseMaps;
    /// For each submesh.
    std::vector<glm::vec3> m_ids;
};

} // namespace relievo
