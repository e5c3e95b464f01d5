#pragma once

#include "materials/image/Image.h"

namespace relievo {

/// What an image's pixels suggest that it is.
enum class ImageLook {
    Color,
    Grey,
    Normal,
    /// A normal map without any detail.
    FlatNormal,
    /// X and Y of a normal map with an empty blue channel, as BC5 stores it.
    TwoChannelNormal,
};

/// Judges from a few thousand pixels spread over the image.
ImageLook imageLook(const Image& image);

constexpr bool isNormalMap(ImageLook look) {
    return look >= ImageLook::Normal;
}

/// A float image twice as wide as it is high: an equirectangular panorama.
bool looksLikePanorama(const Image& image);

} // namespace relievo
