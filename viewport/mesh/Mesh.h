#pragma once

#include "materials/model/Material.h"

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
    /// Its place in the list of extras, which many vertices may share.
    std::uint32_t extras = 0;
};

inline constexpr int maxUvSets = 4;

/// What few meshes have, kept apart so that the others do not pay for it.
struct VertexExtras {
    /// Linear.
    glm::vec4 color{1};
    /// Numbered as in the file. The main set is in the vertex, and zero here.
    std::array<glm::vec2, maxUvSets> uvs{};
};

/// What a file gave some vertices.
struct VertexLayout {
    /// The number of the set that is in `Vertex::uv`.
    int mainUvSet = 0;
    int uvSetCount = 1;
    bool hasColors = false;
    /// They were computed, as an engine that reads this file would have to.
    bool lacksTangents = false;
    bool hasProjectedUvs = false;
    bool lacksNormals = false;

    [[nodiscard]] bool hasExtras() const { return hasColors || uvSetCount > 1; }
    /// Where a map on `set` finds its coordinates in the extras. None if they are the vertex's own.
    [[nodiscard]] std::optional<int> extraSetFor(UvSet set) const {
        const int number = int(set) - int(UvSet::Uv0);
        return number < 0 || number == mainUvSet || number >= uvSetCount ? std::nullopt
                                                                         : std::optional(number);
    }
    bool operator==(const VertexLayout&) const = default;
};

/// A run of triangles with one material, in one object.
struct Submesh {
    int material = 0;
    bool isDoubleSided = false;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    int object = 0;
    VertexLayout layout;
    /// Of its bounding box, at the scene's scale.
    glm::vec3 center{};
    glm::vec3 size{};
    /// One of its object's own units, in the file's.
    float unitLength = 1;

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
    /// No engine would draw it: the file hides it, or it is a collision hull or a lower level of detail.
    bool startsHidden = false;
};

/// Indexed triangles, anticlockwise from the front, with unit normals and tangents. The vertices are in the
/// file's units with Y up, and already placed by their objects' transforms.
struct Mesh {
    /// Their positions are measured from `center`, so that floats stay precise far from the file's origin.
    std::vector<Vertex> vertices;
    /// Empty if no submesh has any.
    std::vector<VertexExtras> extras;
    std::vector<std::uint32_t> indices;
    /// In the order of their indices, and, except in a cage, of their materials.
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

/// In the same triangle. A corner is a place in `Mesh::indices`.
constexpr std::uint32_t nextCorner(std::uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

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
