#include "resources/generator/Noise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cstdint>
#include <initializer_list>

namespace relievo::generator {
namespace {

glm::vec2 randomPair(glm::ivec2 cell, glm::ivec2 period, int seed) {
    cell = (cell % period + period) % period;
    return {random(cell.x, cell.y, seed), random(cell.x, cell.y, seed + 7919)};
}

float gradientNoise(glm::vec2 uv, glm::ivec2 cells, int seed) {
    const glm::vec2 at = uv * glm::vec2(cells);
    const glm::ivec2 cell(glm::floor(at));
    const glm::vec2 within = glm::fract(at);
    const glm::vec2 fade = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    const auto ramp = [&](int x, int y) {
        return glm::dot(randomPair(cell + glm::ivec2(x, y), cells, seed) * 4.0F - 2.0F,
                        within - glm::vec2(x, y));
    };
    return glm::mix(glm::mix(ramp(0, 0), ramp(1, 0), fade.x), glm::mix(ramp(0, 1), ramp(1, 1), fade.x),
                    fade.y);
}

} // namespace

float random(int x, int y, int seed) {
    std::uint32_t bits =
        std::uint32_t(x) * 0x9E3779B1U + std::uint32_t(y) * 0x85EBCA77U + std::uint32_t(seed) * 0xC2B2AE3DU;
    for (const std::uint32_t multiplier : {0x2C1B3C6DU, 0x297A2D39U})
        bits = (bits ^ (bits >> 15)) * multiplier;
    return float(bits >> 8) / float(1 << 24);
}

float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, int seed, float falloff) {
    float sum = 0;
    float amplitude = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += amplitude * gradientNoise(uv, cells << octave, seed + octave * 131);
        amplitude *= falloff;
    }
    return sum;
}

float spots(glm::vec2 uv, int cells, float share, int seed) {
    const glm::vec2 at = uv * float(cells);
    const glm::ivec2 cell(glm::floor(at));
    const glm::vec2 chanceAndSize = randomPair(cell, glm::ivec2(cells), seed);
    if (chanceAndSize.x > share)
        return 0;
    const float radius = 0.12F + 0.3F * chanceAndSize.y * chanceAndSize.y;
    const glm::vec2 centre = radius + (1 - 2 * radius) * randomPair(cell, glm::ivec2(cells), seed + 1);
    return 1 - glm::smoothstep(0.2F * radius, radius, glm::distance(glm::fract(at), centre));
}

} // namespace relievo::generator
