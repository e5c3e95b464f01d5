#pragma once

#include <QString>

#include <glm/mat4x4.hpp>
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

/// A run of triangles with one material, in one object.
struct Submesh {
    int material = 0;
    bool isDoubleSided = false;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    int object = 0;
    /// The file gave it none.
    bool hasProjectedUvs = false;

    bool operator==(const Submesh&) const = default;
};

/// A node of the file's hierarchy. It need not have triangles.
struct MeshObject {
    /// As in the file, where it may be empty or repeated.
    QString name;
    /// Never empty, and different for each object.
    QString label;
    /// An earlier object, or -1.
    int parent = -1;
    /// To the parent's space, or to the file's with Y up.
    glm::dmat4 transform{1};
    /// Objects with the same number from 0 up are instances of one piece of geometry.
    int geometry = -1;
    QString geometryName;
};

/// Indexed triangles, anticlockwise from the front, with unit normals and tangents. The vertices are in the
/// file's units with Y up, and already placed by their objects' transforms.
struct Mesh {
    /// Their positions are measured from `center`, so that floats stay precise far from the file's origin.
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// In the order of their indices, and of their materials.
    std::vector<Submesh> submeshes;
    std::vector<MeshObject> objects;
    /// Of the bounding box.
    glm::dvec3 center{};
    /// 1 where the file does not say.
    double metersPerUnit = 1;
    /// The scene shows the mesh at this scale, which makes its longest side 2 long.
    float viewScale = 1;
    /// At that scale: of the sphere round the centre that holds every vertex.
    float radius = 1;

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
    /// A vertex's position at the scene's scale.
    [[nodiscard]] glm::vec3 viewPosition(std::uint32_t vertex) const {
        return vertices[vertex].position * viewScale;
    }
};

/// A flag for each submesh. Those past its end count as false.
struct SubmeshFlags {
    std::vector<bool> flags;

    bool operator[](std::size_t submesh) const { return submesh < flags.size() && flags[submesh]; }
    bool operator==(const SubmeshFlags&) const = default;
};

/// The submeshes whose flag is `wanted`, with neighbours joined where they can be drawn as one.
std::vector<Submesh> runsWhere(const Mesh& mesh, const SubmeshFlags& flags, bool wanted);

using SharedMesh = std::shared_ptr<const Mesh>;

} // namespace relievo
