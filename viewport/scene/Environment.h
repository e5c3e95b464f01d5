#pragma once

#include "materials/texture/Texture.h"
#include "viewport/scene/CubeAtlas.h"

namespace relievo {

struct SunAndSky;

/// A panorama made ready to light with.
struct Environment {
    /// Equirectangular, with +X at its centre as in Blender and three.js. For the sharp backdrop; may be
    /// null.
    SharedTexture panorama;
    CubeAtlas cubes;
    /// Null until it is asked for.
    std::shared_ptr<const SunAndSky> sunAndSky;
};

/// The last level's GGX alpha is 1, and each earlier one's this many times less, down to level 1. Equal
/// ratios keep a blend of two levels close to the lobe between them.
inline constexpr float levelAlphaRatio = 2.6F;

/// Takes a few hundred milliseconds on all cores. Throws std::bad_alloc.
Environment makeEnvironment(const SharedImage& panorama);

/// The same for radiance that is already on a cube of the sharpest side.
CubeAtlas prefiltered(const CubeMap& mirror);

/// The direction that a panorama shows at u (left to right) and v (top to bottom), 0 to 1.
glm::vec3 panoramaDirection(float u, float v);

} // namespace relievo
