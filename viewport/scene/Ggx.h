#pragma once

#include "materials/image/Image.h"

#include <glm/vec3.hpp>

namespace relievo {

/// How much of a uniform white surround a surface reflects specularly: F0 * r + g, with n.V along a row and
/// roughness down the rows, both from 0 to 1 between the first and last texel centres
/// (Karis, Real Shading in Unreal Engine 4, 2013).
Image ggxAlbedoTable();

} // namespace relievo
