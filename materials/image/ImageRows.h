#pragma once

#include "materials/image/Image.h"

#include <functional>

namespace relievo {

/// Changes or fills row `y`. Rows are worked on in parallel.
using RowFunction = std::function<void(int y, std::span<Rgba> pixels)>;

Image generateImage(int width, int height, int channels, Depth depth, const RowFunction& fill);

/// A copy in another layout, each row passed through `change` if there is one.
Image convertImage(const Image& source, int channels, Depth depth, const RowFunction& change = {});

/// Mirrors the image, and then swaps its axes if `transpose`.
Image reorient(const Image& source, bool mirrorX, bool mirrorY, bool transpose);

/// The sRGB curves on r, g and b, by table: exact for 8- and 16-bit samples, and clamped to 0..1.
void decodeSrgb(std::span<Rgba> pixels);
void encodeSrgb(std::span<Rgba> pixels);

} // namespace relievo
