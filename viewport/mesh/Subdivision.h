#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// A mesh with vertices enough to be displaced.
struct Subdivision {
    /// Only its vertices and indices. Each triangle's pieces follow each other, in the triangles' order.
    Mesh mesh;
    /// For each vertex, the step that sinks the surface there by one unit, and in w the greatest depth before
    /// it would turn inside out. On a crease w is negative: its two faces meet there at the full depth,
    /// whatever their heights.
    std::vector<glm::vec4> sinkings;
    std::uint32_t piecesPerTriangle = 1;
    /// The typical length of one unit of UV on the mesh, and of one piece in UV.
    float uvLength = 1;
    float pieceUvLength = 1;
};

/// Cuts all triangles alike, so that neighbours still meet. For a mesh without extras.
Subdivision subdivide(const Mesh& mesh);

} // namespace relievo
