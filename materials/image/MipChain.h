#pragma once

#include "materials/image/Image.h"

#include <vector>

namespace relievo {

/// How texels are averaged.
enum class Averaging {
    /// The numbers as they are: data, and float colour, which is linear already.
    Plain,
    /// In linear light.
    Srgb,
    /// As directions, renormalised. Alpha is 1 minus their spread (about the standard deviation in radians),
    /// which the renderer adds to roughness.
    Normals,
};

/// Half the size, rounded down. Each texel averages exactly the area that it covers, at odd sizes too.
Image halve(const Image& image, Averaging averaging);

/// `top` and its halves down to 1 x 1. With `Averaging::Normals`, `top` must have no alpha.
std::vector<SharedImage> mipChain(SharedImage top, Averaging averaging);

} // namespace relievo
