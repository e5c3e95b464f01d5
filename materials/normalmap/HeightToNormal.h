#pragma once

#include "materials/image/Image.h"
#include "materials/model/NormalSettings.h"

namespace relievo {

/// Normals, green up, from the red channel of a height map. Only the result is rounded to `depth`.
Image heightToNormal(const Image& height, const BumpOptions& options = {}, Depth depth = Depth::Bits16);

} // namespace relievo
