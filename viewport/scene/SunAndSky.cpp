#include "viewport/scene/SunAndSky.h"

#include "viewport/scene/OrbitCamera.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <numbers>
#include <numeric>
#include <span>

namespace relievo {
namespace {

float brightnessOf(const glm::vec3& radiance) {
    return (radiance.r + radiance.g + radiance.b) / 3;
}

/// `visit(radiance, direction, solidAngle)`.
template <class Cube, class Visit>
void forEachTexel(Cube& cube, Visit visit) {
    for (int face = 0; face < 6; ++face)
        for (int y = 0; y < cube.side; ++y)
            for (int x = 0; x < cube.side; ++x) {
                const glm::vec3 vector = cube.vector(face, float(x) + 0.5F, float(y) + 0.5F);
                const float length = glm::length(vector);
                visit(cube.at(face, x, y), vector / length,
                      4 / (float(cube.side * cube.side) * length * length * length));
            }
}

glm::vec3 brightestDirection(const CubeMap& cube) {
    glm::vec3 brightest(0, 1, 0);
    float peak = 1.01F * brightnessOf(cube.nearest(brightest));
    forEachTexel(cube, [&](const glm::vec3& radiance, const glm::vec3& direction, float) {
        if (brightnessOf(radiance) > peak) {
            peak = brightnessOf(radiance);
            brightest = direction;
        }
    });
    return brightest;
}

/// Cuts the light round the peak down to the glow that surrounds it. False unless that was a small, strong
/// source.
bool removeSun(CubeMap& cube, SunAndSky& found) {
    const float innerCosine = std::cos(glm::radians(6.0F));
    const float outerCosine = std::cos(glm::radians(9.0F));
    double total = 0;
    glm::dvec2 ring{}; // its power and its area
    forEachTexel(cube, [&](const glm::vec3& radiance, const glm::vec3& direction, float area) {
        total += brightnessOf(radiance) * area;
        if (const float cosine = glm::dot(direction, found.towardsSun);
            cosine > outerCosine && cosine <= innerCosine)
            ring += glm::dvec2(brightnessOf(radiance) * area, area);
    });
    const auto ceiling = float(4 * ring.x / ring.y);
    double power = 0;
    glm::dvec3 sum{};
    forEachTexel(cube, [&](glm::vec3& radiance, const glm::vec3& direction, float area) {
        if (const float brightness = brightnessOf(radiance);
            brightness > ceiling && glm::dot(direction, found.towardsSun) > innerCosine) {
            power += (brightness - ceiling) * area;
            sum += glm::normalize(glm::dvec3(direction)) * double((brightness - ceiling) * area);
            radiance *= ceiling / brightness;
        }
    });
    if (!(power > 0.02 * total))
        return false;
    found.towardsSun = glm::normalize(sum);
    // The directions within a disc of radius r average to a length of 1 - r^2 / 4.
    found.sunRadius = float(2 * std::sqrt(std::max(0.0, 1 - glm::length(sum) / power)));
    return true;
}

/// The place, in cells, before which lies this share of the weights.
float placeOfShare(std::span<const float> weights, float share) {
    float left = share * std::accumulate(weights.begin(), weights.end(), 0.0F);
    std::size_t cell = 0;
    for (; cell + 1 < weights.size() && left >= weights[cell]; ++cell)
        left -= weights[cell];
    return float(cell) + std::min(left / weights[cell], 0.999F);
}

/// A Fibonacci lattice, drawn towards the light in a table of equal areas.
template <class RadianceAt>
std::vector<SkySample> sampleSky(RadianceAt radianceAt) {
    constexpr int rows = 64;
    constexpr int columns = 128;
    constexpr int taps = 4;
    const auto directionAt = [](float column, float row) {
        return panoramaDirection(column / columns, std::acos(1 - 2 * row / rows) / std::numbers::pi_v<float>);
    };
    std::vector<glm::vec3> cells(rows * columns, glm::vec3(0));
    float mean = 0;
    for (int y = 0; y < taps * rows; ++y)
        for (int x = 0; x < taps * columns; ++x) {
            const glm::vec3 part =
                radianceAt(directionAt((float(x) + 0.5F) / taps, (float(y) + 0.5F) / taps)) /
                float(taps * taps);
            cells[y / taps * columns + x / taps] += part;
            mean += brightnessOf(part) / (rows * columns);
        }
    // Some go evenly, for surfaces that face away from the light.
    constexpr float evenShare = 0.35F;
    std::vector<float> densities(cells.size());
    std::vector<float> rowDensities(rows);
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
        rowDensities[cell / columns] += densities[cell] =
            mean > 0 ? std::lerp(brightnessOf(cells[cell]) / mean, 1.0F, evenShare) : 1;
    std::vector<SkySample> samples;
    for (unsigned index = 0; index < skySampleCount; ++index) {
        unsigned reversed = 0;
        for (unsigned bit = 1; bit < skySampleCount; bit *= 2)
            reversed = 2 * reversed + (index / bit) % 2;
        const float row = placeOfShare(rowDensities, (float(reversed) + 0.5F) / skySampleCount);
        const float column = placeOfShare(std::span(densities).subspan(std::size_t(row) * columns, columns),
                                          glm::fract(float(reversed) * std::numbers::phi_v<float>));
        const int cell = int(row) * columns + int(column);
        samples.push_back({directionAt(column, row), cells[cell],
                           4 * std::numbers::pi_v<float> / (skySampleCount * densities[cell])});
    }
    return samples;
}

} // namespace

SunAndSky separateSun(const Environment& environment) {
    SunAndSky parts{.towardsSun = brightestDirection(environment.cubes.read(CubeAtlas::specular(2)))};
    CubeAtlas sky = environment.cubes;
    if (CubeMap mirror = sky.read(CubeAtlas::specular(0)); removeSun(mirror, parts)) {
        sky = prefiltered(mirror);
        // From the diffuse light, since a real sun is too bright for the mirror's half floats.
        parts.sunlight = glm::max(environment.cubes.read(CubeAtlas::diffuse).nearest(parts.towardsSun) -
                                      sky.read(CubeAtlas::diffuse).nearest(parts.towardsSun),
                                  0.0F);
    }
    parts.sky = std::make_shared<Environment>(Environment{.cubes = sky});
    const CubeMap blurred = sky.read(CubeAtlas::specular(1));
    parts.samples = sampleSky([&](const glm::vec3& direction) { return blurred.nearest(direction); });
    return parts;
}

const std::vector<SkySample>& evenSkySamples() {
    static const std::vector<SkySample> samples = sampleSky([](const glm::vec3&) { return glm::vec3(1); });
    return samples;
}

Preview withLightAtSun(Preview preview, const Environment* environment) {
    if (!preview.lightFollowsSun || !environment || !environment->sunAndSky)
        return preview;
    const glm::vec3 sun =
        meshRotation({.meshYaw = preview.environmentYaw}) * environment->sunAndSky->towardsSun;
    preview.lightType = LightType::Directional;
    preview.lightYaw = glm::degrees(std::atan2(sun.x, sun.z));
    preview.lightPitch = glm::degrees(std::asin(std::clamp(sun.y, -1.0F, 1.0F)));
    return preview;
}

} // namespace relievo
