#pragma once

// What the recipes paint with, much as a shader would.

#include "resources/generator/Noise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace relievo::generator {

using glm::fract;
using glm::mix;
using glm::smoothstep;
using glm::vec2;
using glm::vec3;

inline constexpr float halfTurn = std::numbers::pi_v<float>;
/// Heights and small distances are in millimetres, as if each texture were a metre wide.
inline constexpr float millimetres = 1000;

constexpr vec3 rgb(int hex) {
    return {float(hex >> 16) / 255, float((hex >> 8) & 255) / 255, float(hex & 255) / 255};
}

inline float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// The colour at 0 to 1 along evenly spaced stops.
inline vec3 gradient(std::span<const vec3> stops, float place) {
    const float at = std::clamp(place, 0.0F, 0.999F) * float(stops.size() - 1);
    return mix(stops[int(at)], stops[int(at) + 1], fract(at));
}

/// 1 at no distance, a third at `width`, and soon nothing.
inline float bell(float distance, float width) {
    const float ratio = distance / width;
    return std::abs(ratio) > 4 ? 0 : std::exp(-ratio * ratio);
}

/// An edge's profile: steep at 0 and level from 1.
inline float roundOver(float place, float squareness = 2) {
    return 1 - std::pow(1 - saturate(place), squareness);
}

/// 0 outside a shape and 1 inside, antialiased, from the millimetres that a point lies inside it.
inline float coverage(float inside) {
    return smoothstep(-0.7F, 0.7F, inside);
}

/// How far `at` lies inside a rounded box about the origin; negative outside.
inline float insideBox(vec2 at, vec2 halfSize, float cornerRadius) {
    const vec2 beyond = glm::abs(at) - (halfSize - cornerRadius);
    return cornerRadius - glm::length(glm::max(beyond, 0.0F)) - std::min(std::max(beyond.x, beyond.y), 0.0F);
}

/// One stone, board or tile of a pattern: the source of what sets it apart from the others.
struct Piece {
    glm::ivec2 id;

    /// 0 to 1.
    [[nodiscard]] float chance(int seed) const { return random(id.x, id.y, seed); }
    /// -1 to 1 on each axis.
    [[nodiscard]] vec2 lean(int seed) const { return vec2(chance(seed), chance(seed + 500)) * 2.0F - 1.0F; }
    /// `uv` shifted so that no noise runs on into the next piece.
    [[nodiscard]] vec2 own(vec2 uv) const { return uv + vec2(chance(5), chance(6)); }
};

} // namespace relievo::generator
