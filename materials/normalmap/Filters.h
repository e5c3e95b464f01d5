#pragma once

#include "materials/image/MipChain.h"
#include "materials/model/Material.h"

#include <QSize>

namespace relievo {

// All throw std::bad_alloc.

inline int indexWithin(int index, int size, Edges edges) {
    return edges == Edges::Tile ? (index % size + size) % size : std::clamp(index, 0, size - 1);
}

/// A Gaussian on a grey float image. `deviation` is in texels, and the time grows with it.
Image blurred(const Image& heights, double deviation, Edges edges);
/// Nearly the same, in a time that does not.
Image widelyBlurred(const Image& heights, double deviation, Edges edges);

/// Shrinks by the mean of the area that each texel covers, and enlarges by Catmull-Rom's cubic. Normals come
/// out unit length, and keep their alpha.
Image resampled(const Image& image, QSize size, Averaging averaging, Edges edges = Edges::Tile);

/// The image's shape with this longest side.
QSize sizeWithLongestSide(const Image& image, int side);

} // namespace relievo
