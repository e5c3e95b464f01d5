#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// Two make a line.
struct LinePoint {
    glm::vec3 position;
    /// sRGB-encoded.
    glm::vec3 color;
};

/// At the scene's scale.
struct MeshLines {
    std::vector<LinePoint> points;
    /// For each line, in rising order: a place in the mesh's indices that it belongs to, and is hidden with.
    std::vector<std::uint32_t> corners;
};

/// The edges where triangles meet in space but not in the texture.
MeshLines uvSeamLines(const Mesh& mesh);

/// Tangent, bitangent and normal at vertices spread evenly enough to be read.
MeshLines tangentFrameLines(const Mesh& mesh);

} // namespace relievo
