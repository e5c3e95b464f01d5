#pragma once

#include "materials/texture/Texture.h"

#include <QImage>

namespace relievo {

/// The smallest level that is at least `side` texels on its longer side, or else the largest.
const Image& levelCovering(const Texture& texture, double side);

/// A texel as the screen should show it: one channel as grey, or else RGB, with float colour encoded.
QRgb displayColor(const Rgba& texel, const Texture& texture, std::optional<Channel> channel);

QImage thumbnailOf(const Texture& texture, int side, std::optional<Channel> channel);

/// A copy of an 8-bit RGB or RGBA image.
QImage toQImage(const Image& image);

} // namespace relievo
