#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <vector>

namespace relievo {

/// Linear radiance. The faces are +X, -X, +Y, -Y, +Z and -Z, and a face's x and y run along the other two
/// axes, in their order.
struct CubeMap {
    CubeMap() = default;
    explicit CubeMap(int side) : side(side), texels(std::size_t(6) * side * side) {}

    glm::vec3& at(int face, int x, int y) { return texels[(face * side + y) * side + x]; }
    [[nodiscard]] const glm::vec3& at(int face, int x, int y) const {
        return texels[(face * side + y) * side + x];
    }

    /// To the point x, y texels from a face's corner, on a cube from -1 to 1. Not unit length.
    [[nodiscard]] glm::vec3 vector(int face, float x, float y) const {
        const float s = 2 * x / float(side) - 1;
        const float t = 2 * y / float(side) - 1;
        const glm::vec3 vectors[] = {{1, s, t}, {-1, s, t}, {s, 1, t}, {s, -1, t}, {s, t, 1}, {s, t, -1}};
        return vectors[face];
    }

    [[nodiscard]] const glm::vec3& nearest(const glm::vec3& direction) const {
        const glm::vec3 size = glm::abs(direction);
        const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
        const auto along = [&](int other) {
            return std::min(int((direction[other] / size[axis] + 1) / 2 * float(side)), side - 1);
        };
        return at(2 * axis + (direction[axis] < 0 ? 1 : 0), along(axis == 0 ? 1 : 0),
                  along(axis == 2 ? 1 : 2));
    }

    int side = 0;
    std::vector<glm::vec3> texels;
};

} // namespace relievo
