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

/// MikkTSpace's diagonal may lie outside a concave quad and fill its notch. Once the tangents are known, this
/// cuts each such quad of a triangulated surface along its other diagonal.
void recutConcaveQuads(Surface& surface, const std::vector<std::uint32_t>& quads);

} // namespace relievo
