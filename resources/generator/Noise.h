#pragma once

#include <glm/vec2.hpp>

namespace relievo::generator {

/// 0 to 1, the same on every machine.
float random(int x, int y, int seed);

/// Smooth noise from about -1 to 1 that repeats every 1 in `uv`. The first octave has `cells` cells, and each
/// further one twice as many and `falloff` times the amplitude.
float noise(glm::vec2 uv, glm::ivec2 cells, int octaves, int seed, float falloff = 0.5F);

/// 1 at the centres of scattered round spots and 0 between them; `share` of the cells have one. Repeats
/// every 1.
float spots(glm::vec2 uv, int cells, float share, int seed);

} // namespace relievo::generator
