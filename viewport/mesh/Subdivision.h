#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// A mesh with vertices enough to be displaced.
struct Subdivision {
    /// Only its vertices and indices. Each triangle's pieces follow each other, in the triangles' order.
    Mesh mesh;
    std::uint32_t piecesPerTriangle = 1;
    /// The typical length of one unit of UV on the mesh, and of one piece in UV.
    float uvLength = 1;
    float pieceUvLength = 1;
};

/// Cuts all triangles alike, so that neighbours still meet. For a mesh without extras.
Subdivision subdivide(const Mesh& mesh);

} // namespace relievo
