#pragma once

#include "materials/normalmap/Repair.h"

namespace relievo {

/// Where a repeated map would show a line.
struct Seams {
    bool leftToRight = false;
    bool topToBottom = false;
};

/// A seam runs along most of a border and is a larger step than any inside the map. The borders of a baked
/// atlas, which differ only here and there, are none.
Seams findSeams(const Image& image, const Repairer& repairer);

/// How far apart two texels' x and y are, in channel values.
inline float stepBetween(const Rgba& a, const Rgba& b) {
    return isBackground(a) || isBackground(b) ? 0 : std::abs(a.r - b.r) + std::abs(a.g - b.g);
}

} // namespace relievo
