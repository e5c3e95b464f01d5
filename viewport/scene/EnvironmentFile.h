#pragma once

#include "materials/core/Result.h"
#include "viewport/scene/Environment.h"

namespace relievo {

// The files of the built-in environments, which are for this build of the program alone. `stem` is a path
// without its ending.

/// An 8-bit RGBA image that holds the bytes of a Radiance file's pixels, in a third of that file's size.
inline constexpr const char* packedPanoramaEnding = ".rgbe.webp";
Image packRgbe(const Image& radiance);
Result<Image> readPackedPanorama(const QString& stem);

/// Just as the GPU holds them.
Status writeCubeMaps(const Environment& environment, const QString& stem);
bool hasCubeMaps(const QString& stem);
/// Takes the cube maps from their file if there is one, and otherwise prefilters the panorama.
Result<Environment> readBuiltInEnvironment(const QString& stem, bool needsPanorama);

} // namespace relievo
