#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// Two make a line.
struct LinePoint {
    glm::vec3 position;
    /// sRGB-encoded.
    glm::vec3 color;
};

/// The edges where triangles meet in space but not in the texture.
std::vector<LinePoint> uvSeamLines(const Mesh& mesh);

/// Tangent, bitangent and normal at vertices spread evenly enough to be read.
std::vector<LinePoint> tangentFrameLines(const Mesh& mesh);

} // namespace relievo
