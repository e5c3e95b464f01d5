#pragma once

#include "materials/normalmap/Sampling.h"

namespace relievo {

/// Whether much of a normal or height map is terraces.
bool hasBanding(const Image& image);

/// 1 for each texel of a row, or of a column, that lies on a terrace, and 0 for the others.
std::vector<std::uint8_t> terracesAlong(const Image& image, int line, bool isColumn);

} // namespace relievo
