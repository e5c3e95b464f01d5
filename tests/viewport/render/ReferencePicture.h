#pragma once

#include "viewport/scene/Scene.h"

namespace relievo::test {

/// The documented formulas, ray-traced in double precision with none of the renderer's code: the key light,
/// base and normal maps, tiling, and no bloom, tone map or environment. One ray goes through each pixel's
/// centre.
Image referencePicture(const Scene& scene, int side);

} // namespace relievo::test
