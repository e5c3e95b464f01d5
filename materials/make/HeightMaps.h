#pragma once

#include "materials/image/Image.h"
#include "materials/model/Material.h"

namespace relievo {

// Grey maps of a surface. All throw std::bad_alloc.

/// How much of the sky each texel sees past the relief around it. `heights` is grey and float, and its 1
/// stands `depth` texture widths above its 0.
Image occlusionOfHeights(const Image& heights, double depth, Edges edges);
Image occlusionOfNormals(const Image& normals, Convention convention, Edges edges);
/// Ridges light, creases dark, and middle grey where it is flat or evenly sloped.
Image curvatureOfNormals(const Image& normals, Convention convention, Edges edges);

} // namespace relievo
