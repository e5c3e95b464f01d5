#pragma once

#include "materials/image/Image.h"
#include "materials/model/Material.h"

namespace relievo {

struct DerivedHeight {
    /// Grey, from black at the lowest point to white at the highest; mid-grey if the map is flat.
    Image image;
    /// How far black lies below white, in texture widths.
    double depth = 0;
};

/// The surface whose slopes are nearest to the map's, by least squares (a Poisson solve). A tiling surface
/// cannot rise overall, so `Edges::Tile` drops the map's mean slope.
DerivedHeight normalToHeight(const Image& normals, Convention convention = Convention::OpenGl,
                             Edges edges = Edges::Tile, Depth depth = Depth::Bits16);

} // namespace relievo
