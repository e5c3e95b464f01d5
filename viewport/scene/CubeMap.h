#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace relievo {

/// Linear radiance in OpenGL's face order and orientation.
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
        const glm::vec3 vectors[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t},
                                     {s, -1, -t}, {s, -t, 1},  {-s, -t, -1}};
        return vectors[face];
    }

    int side = 0;
    std::vector<glm::vec3> texels;
};

} // namespace relievo
