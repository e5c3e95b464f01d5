#pragma once

#include "materials/image/Image.h"

namespace relievo {

/// How much larger the steps in red and green are at the borders of a codec's blocks than inside them, in
/// degrees of tilt. It is 0 unless most of the map shows such a grid, both ways.
float blockStepDegrees(const Image& image);

/// The same for the block borders nearest to one texel, which may be chance.
float blockStepDegreesAt(const Image& image, int x, int y);

} // namespace relievo
