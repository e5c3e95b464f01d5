#pragma once

#include "materials/image/Image.h"

#include <glm/vec3.hpp>

namespace relievo {

/// Sample `index` of `count` from GGX's distribution of half vectors round +Z, evenly spread.
glm::vec3 ggxHalfVector(int index, int count, float alpha);

/// How much of a uniform white surround a surface reflects specularly: F0 * r + g, with n.V along a row and
/// roughness down the rows, both from 0 to 1 between the first and last texel centres
/// (Karis, Real Shading in Unreal Engine 4, 2013).
Image ggxAlbedoTable();

} // namespace relievo
