#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

#include <vector>

namespace relievo {

inline constexpr int fewestLitPhotographs = 3;
inline constexpr int mostLitPhotographs = 8;

/// Where the light stood for each photograph, in degrees.
struct PhotoLights {
    /// Anticlockwise from the image's right.
    std::vector<double> directions;
    /// Above the surface.
    double height = 45;
};

struct MeasuredSurface {
    /// Green up.
    Image normals;
    /// sRGB, without shading.
    Image color;
};

/// Finds each texel's normal and colour from photographs of one view under lights of one brightness (Woodham,
/// 1980). Photographs in which the texel is shadowed or shines are left out of it. `names` are for errors.
Result<MeasuredSurface> measureSurface(const std::vector<SharedImage>& photographs, const QStringList& names,
                                       const PhotoLights& lights);

} // namespace relievo
