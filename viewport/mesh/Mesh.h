#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace relievo {

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    /// Along +U; w is the sign in B = sign * (N x T).
    glm::vec4 tangent{};
    /// V grows upwards.
    glm::vec2 uv{};
};

/// A run of triangles with one material.
struct MeshPart {
    int material = 0;
    bool isDoubleSided = false;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// Indexed triangles, anticlockwise from the front, with unit normals and tangents. The bounding box is
/// centred on the origin and its longest side is 2.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshPart> parts;
    /// Of the sphere round the origin that holds every vertex.
    float radius = 1;

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
};

using SharedMesh = std::shared_ptr<const Mesh>;

} // namespace relievo
