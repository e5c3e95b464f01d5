#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <initializer_list>

namespace relievo::generator {

/// `index` brought into 0 to `count` - 1.
inline int wrapped(int index, int count) {
    return index >= 0 && index < count ? index : (index % count + count) % count;
}

/// 0 to 1, the same on every machine.
inline float random(int x, int y, int seed) {
    std::uint32_t bits =
        std::uint32_t(x) * 0x9E3779B1U + std::uint32_t(y) * 0x85EBCA77U + std::uint32_t(seed) * 0xC2B2AE3DU;
    for (const std::uint32_t multiplier : {0x2C1B3C6DU, 0x297A2D39U})
        bits = (bits ^ (bits >> 15)) * multiplier;
    return float(bits >> 8) / float(1 << 24);
}

/// Smooth noise from about -1 to 1 that repeats every 1 in `uv`. The first octave has `cells` cells, and each
/// further one twice as many and `falloff` times the amplitude.
float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, int seed, float falloff = 0.5F);

/// 1 at the centres of scattered round spots and 0 between them; `fraction` of the cells have one. Repeats
/// every 1.
float spots(glm::vec2 uv, int cells, float fraction, int seed);

/// `uv` pushed about by noise, up to about `distance`.
glm::vec2 warped(glm::vec2 uv, int cells, int octaves, float distance, int seed);

/// Up to 1 in thin scratches that run every way, each shorter than a cell. Repeats every 1.
float scratches(glm::vec2 uv, int cells, int layers, int seed);

} // namespace relievo::generator
