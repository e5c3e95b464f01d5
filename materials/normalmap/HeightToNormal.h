#pragma once

#include "materials/image/Image.h"

namespace relievo {

/// How far white stands above black in a bump map, in texture widths, so that the relief is the same at
/// any resolution.
inline constexpr float bumpDepth = 0.02F;

/// 16-bit normals, green up, from the red channel of a height map that tiles.
Image heightToNormal(const Image& height);

} // namespace relievo
