#pragma once

#include "materials/model/Preset.h"
#include "viewport/scene/Environment.h"

namespace relievo {

/// One of the directions that stand for a whole sky.
struct SkySample {
    glm::vec3 direction;
    glm::vec3 radiance;
    /// How much of the sky it stands for, in steradians.
    float solidAngle;
};

inline constexpr int skySampleCount = 256;

/// An environment taken apart for casting shadows, in its own directions.
struct SunAndSky {
    /// Without a sun, towards the brightest part.
    glm::vec3 towardsSun{0, 1, 0};
    /// What a white matte surface that faces the sun shows of it. Zero if there is none.
    glm::vec3 sunlight{};
    /// In radians.
    float sunRadius = 0;
    /// All but the sun.
    std::shared_ptr<const Environment> sky;
    /// Denser where it is brighter. Each run of four, and each first half, is spread over all of it.
    std::vector<SkySample> samples;
};

/// With a sun, it takes as long as `makeEnvironment`. Throws std::bad_alloc.
SunAndSky separateSun(const Environment& environment);

/// For ambient light: an even, white sky.
const std::vector<SkySample>& evenSkySamples();

/// Aims the key light, if it is to follow the sun. `environment` may be null.
Preview withLightAtSun(Preview preview, const Environment* environment);

} // namespace relievo
