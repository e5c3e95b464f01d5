#pragma once

#include "viewport/mesh/Surface.h"

namespace relievo {

/// Quicker than `unitOrZero`, for the vectors of a bake, which are of ordinary size.
inline glm::vec3 unit(const glm::vec3& vector) {
    return vector * (1 / std::sqrt(glm::dot(vector, vector) + 1e-37F));
}

/// One triangle of a mesh. `u` and `v` are the weights of its second and third corners.
struct Triangle {
    Triangle(const Mesh& mesh, std::size_t number)
        : a(mesh.vertices[mesh.indices[3 * number]]), b(mesh.vertices[mesh.indices[3 * number + 1]]),
          c(mesh.vertices[mesh.indices[3 * number + 2]]) {}

    template <class Value>
    [[nodiscard]] Value at(Value Vertex::*member, float u, float v) const {
        return a.*member + (b.*member - a.*member) * u + (c.*member - a.*member) * v;
    }
    [[nodiscard]] glm::vec3 center() const { return at(&Vertex::position, 1.0F / 3, 1.0F / 3); }
    /// Twice its area, out of the side that its vertex normals are on, however it is wound.
    [[nodiscard]] glm::vec3 areaVector() const {
        const glm::vec3 wound = glm::cross(b.position - a.position, c.position - a.position);
        return glm::dot(wound, a.normal + b.normal + c.normal) < 0 ? -wound : wound;
    }
    [[nodiscard]] glm::vec3 faceNormal() const { return unit(areaVector()); }

    const Vertex& a;
    const Vertex& b;
    const Vertex& c;
};

/// The place in `mesh.submeshes` of the one that holds the triangle.
inline std::size_t submeshOf(const Mesh& mesh, std::size_t triangle) {
    return std::ranges::upper_bound(mesh.submeshes, 3 * triangle, {}, &Submesh::firstIndex) -
           mesh.submeshes.begin() - 1;
}

struct Bounds {
    void add(const glm::vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Mesh& mesh, const Submesh& submesh) {
        for (const std::uint32_t vertex :
             std::span(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount))
            add(mesh.vertices[vertex].position);
    }
    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] glm::vec3 center() const { return (min + max) / 2.0F; }
    [[nodiscard]] float diagonal() const { return isEmpty() ? 0 : glm::distance(min, max); }

    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max = -min;
};

} // namespace relievo
