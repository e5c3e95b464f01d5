#pragma once

#include "materials/model/Tiling.h"

#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

namespace relievo {

/// A tiling as numbers: texture coordinates are `matrix * uv + offset`.
struct UvTransform {
    explicit UvTransform(const Tiling& tiling) : offset(tiling.offset.x, tiling.offset.y) {
        const double angle = glm::radians(std::remainder(tiling.rotation, 360.0));
        const glm::mat2 rotation(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
        const Pair& scale = tiling.scale;
        matrix = rotation * glm::mat2(scale.x, 0, 0, scale.y);
        axes = rotation * glm::mat2(scale.x < 0 ? -1 : 1, 0, 0, scale.y < 0 ? -1 : 1);
    }

    glm::mat2 matrix;
    glm::vec2 offset;
    /// The turn and mirroring alone. It takes a direction along the mesh's T and B to the texture's axes; its
    /// transpose brings a texel's normal back.
    glm::mat2 axes;
};

} // namespace relievo
