#pragma once

#include "materials/image/Image.h"

namespace relievo {

/// As a material's `detail_normal_scale`, `detail_normal_strength` and `normal_strength`.
struct BlendOptions {
    /// How often the detail repeats across the base, from its bottom left corner.
    double detailScale = 1;
    double detailStrength = 1;
    double baseStrength = 1;
};

/// Lays `detail` over the slopes of `base` (reoriented normal mapping), as the renderer does. Both have one
/// convention, which the result keeps. It has the base's size and alpha, and the finer of the two precisions.
Image blendNormals(const Image& base, const Image& detail, const BlendOptions& options = {});

} // namespace relievo
