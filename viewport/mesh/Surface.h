#pragma once

#include "viewport/mesh/Mesh.h"

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include <span>

namespace relievo {

/// Polygons of one material as a file or a generator gives them, on their way to a `Mesh`.
struct Surface {
    /// A zero normal means that it is missing.
    std::vector<Vertex> vertices;
    /// The faces' vertex numbers, one face after another.
    std::vector<std::uint32_t> corners;
    /// Each at least 3.
    std::vector<std::uint32_t> faceSizes;
    /// Empty unless the layout has extras.
    std::vector<VertexExtras> extras;
    VertexLayout layout;
    bool hasUvs = true;
    bool hasTangents = false;
    /// Computed normals stay sharp where faces meet at more than this.
    float creaseDegrees = 60;

    glm::dmat4 placement{1};
    int material = 0;
    int object = 0;
    bool isDoubleSided = false;
};

/// Applies the placement, and leaves it as the identity. A mirroring one also rewinds the faces.
void applyPlacement(Surface& surface);

/// Gives every corner a vertex of its own.
void separateCorners(Surface& surface);

/// A number from 0 for each item, the same for those whose first `bytes` are equal.
struct Numbering {
    Numbering(const void* items, std::size_t itemCount, std::size_t bytes, std::size_t stride);
    std::vector<std::uint32_t> numbers;
    std::size_t count = 0;
};

/// Gives each vertex the extras at its own number, and stores equal ones once, so that vertices can weld.
void setExtras(Surface& surface, const std::vector<VertexExtras>& extras);

/// Makes one vertex of those whose numbers are all equal, and drops unused ones.
void weld(Surface& surface);

/// Twice the face's area, along its normal.
glm::vec3 faceAreaVector(const Surface& surface, std::size_t firstCorner, std::uint32_t size);

/// The unit vector, or zero if there is none.
inline glm::vec3 unitOrZero(const glm::vec3& vector) {
    // In double, because the square of a tiny or huge float does not fit a float.
    const glm::dvec3 wide(vector);
    const double length = glm::length(wide);
    return length > 0 && std::isfinite(length) ? glm::vec3(wide * (1 / length)) : glm::vec3(0);
}

/// The items 0 to n - 1 sorted by a small whole-number key, in order within each key.
class Buckets {
public:
    Buckets(const std::vector<std::uint32_t>& keys, std::size_t keyCount);
    std::span<std::uint32_t> operator[](std::size_t key) {
        return {m_items.data() + m_starts[key], m_items.data() + m_starts[key + 1]};
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_items;
};

} // namespace relievo
