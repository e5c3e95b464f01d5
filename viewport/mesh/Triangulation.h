#pragma once

#include "viewport/mesh/Surface.h"

namespace relievo {

struct Triangulation {
    std::vector<std::uint32_t> indices;
    /// The first of each two successive triangles that were one quad. Both start with the diagonal: the first
    /// is (a, c, d) and the second (c, a, b), for a quad a b c d cut from a to c.
    std::vector<std::uint32_t> quads;
};

/// Cuts quads where MikkTSpace does, so that the picture has the baker's triangles. Larger faces may be
/// concave.
Triangulation triangulate(const Surface& surface);

} // namespace relievo
