#pragma once

#include "materials/image/Image.h"

#include <vector>

namespace relievo {

/// Gives each texel that is not covered the value of the nearest one that is, as far as `reach` texels, in
/// all the images. `isCovered` has a byte for each of their texels.
void padIslands(const std::vector<Image*>& images, const std::vector<std::uint8_t>& isCovered, int reach);

} // namespace relievo
