#pragma once

#include "materials/image/Texture.h"

#include <glm/vec3.hpp>

namespace relievo {

/// Linear radiance in OpenGL's face order and orientation.
struct CubeMap {
    int side = 0;
    std::vector<glm::vec3> texels;
};

/// A panorama made ready to light with.
struct Environment {
    /// Equirectangular, with +X at its centre as in Blender and three.js. For the sharp backdrop.
    SharedTexture panorama;
    /// Blurred by GGX lobes of `levelRoughness`, each half the side of the one before.
    std::vector<CubeMap> specular;
    /// Irradiance over pi: what a white matte surface shows.
    CubeMap diffuse;
};

inline constexpr int specularLevels = 6;
/// Roughness is (level / 5) to this power, which spends more of the levels on sharp reflections.
inline constexpr float levelRoughnessPower = 1.4F;

/// Takes a few hundred milliseconds on all cores. Throws std::bad_alloc.
Environment makeEnvironment(const SharedImage& panorama);

/// The direction that a panorama shows at u (left to right) and v (top to bottom), 0 to 1.
glm::vec3 panoramaDirection(float u, float v);

} // namespace relievo
