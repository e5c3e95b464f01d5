#include "resources/generator/Noise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <iterator>

namespace relievo::generator {
namespace {

constexpr int secondSeed = 7919;

glm::vec2 randomPair(glm::ivec2 cell, glm::ivec2 period, int seed) {
    cell = {wrapped(cell.x, period.x), wrapped(cell.y, period.y)};
    return {random(cell.x, cell.y, seed), random(cell.x, cell.y, seed + secondSeed)};
}

/// The gradients at the corners of one cell of a lattice.
struct Corners {
    glm::ivec2 cell;
    glm::ivec2 cells;
    int seed;
    glm::vec2 gradients[2][2];
};

/// Neighbouring texels mostly share a cell, and noise is most of the generator's time.
const Corners& cornersOf(glm::ivec2 cell, glm::ivec2 cells, int seed) {
    thread_local Corners recent[1024]{};
    Corners& corners = recent[std::size_t(seed) % std::size(recent)];
    if (corners.cell != cell || corners.cells != cells || corners.seed != seed) {
        corners.cell = cell;
        corners.cells = cells;
        corners.seed = seed;
        for (const int y : {0, 1})
            for (const int x : {0, 1})
                corners.gradients[y][x] = randomPair(cell + glm::ivec2(x, y), cells, seed) * 4.0F - 2.0F;
    }
    return corners;
}

/// `uv` is not negative.
float gradientNoise(glm::vec2 uv, glm::ivec2 cells, int seed) {
    const glm::vec2 at = uv * glm::vec2(cells);
    const glm::ivec2 cell(at);
    const glm::vec2 within = at - glm::vec2(cell);
    const glm::vec2 fade = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    const Corners& corners = cornersOf(cell, cells, seed);
    const auto ramp = [&](int x, int y) {
        return glm::dot(corners.gradients[y][x], within - glm::vec2(x, y));
    };
    return glm::mix(glm::mix(ramp(0, 0), ramp(1, 0), fade.x), glm::mix(ramp(0, 1), ramp(1, 1), fade.x),
                    fade.y);
}

} // namespace

float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, int seed, float falloff) {
    uv = glm::fract(uv);
    float sum = 0;
    float amplitude = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += amplitude * gradientNoise(uv, cells << octave, seed + octave * 131);
        amplitude *= falloff;
    }
    return sum;
}

float spots(glm::vec2 uv, int cells, float fraction, int seed) {
    const glm::vec2 at = uv * float(cells);
    const glm::ivec2 cell(glm::floor(at));
    const glm::vec2 chanceAndSize = randomPair(cell, glm::ivec2(cells), seed);
    if (chanceAndSize.x > fraction)
        return 0;
    const float radius = 0.12F + 0.3F * chanceAndSize.y * chanceAndSize.y;
    const glm::vec2 centre = radius + (1 - 2 * radius) * randomPair(cell, glm::ivec2(cells), seed + 1);
    return 1 - glm::smoothstep(0.2F * radius, radius, glm::distance(glm::fract(at), centre));
}

glm::vec2 warped(glm::vec2 uv, int cells, int octaves, float distance, int seed) {
    return uv + distance * glm::vec2(noise(uv, {cells, cells}, octaves, seed),
                                     noise(uv, {cells, cells}, octaves, seed + secondSeed));
}

float scratches(glm::vec2 uv, int cells, int layers, int seed) {
    constexpr float halfWidth = 0.0011F;
    float deepest = 0;
    // A cell holds one scratch, so each layer's grid is shifted to let them cross.
    for (int layer = seed * layers; layer < (seed + 1) * layers; ++layer) {
        const glm::vec2 at = uv * float(cells) + randomPair({0, 0}, {1, 1}, layer);
        const glm::ivec2 cell(glm::floor(at));
        const glm::vec2 heading = glm::normalize(randomPair(cell, glm::ivec2(cells), layer + 100) - 0.499F);
        const glm::vec2 lengthAndBend = randomPair(cell, glm::ivec2(cells), layer + 200);
        const glm::vec2 offset = at - glm::vec2(cell) - 0.5F;
        const float along = glm::dot(offset, heading) / (0.1F + 0.38F * lengthAndBend.x);
        const float aside =
            offset.x * heading.y - offset.y * heading.x + 0.06F * (lengthAndBend.y - 0.5F) * along * along;
        deepest = std::max(deepest, std::max(0.0F, 1 - along * along) * (0.3F + 0.7F * lengthAndBend.y) *
                                        (1 - std::abs(aside) / (halfWidth * float(cells))));
    }
    return deepest;
}

} // namespace relievo::generator
