#include "materials/image/ImageRows.h"
#include "materials/model/Preset.h"
#include "resources/generator/Courtyard.h"
#include "resources/generator/Generators.h"
#include "resources/generator/Noise.h"
#include "resources/generator/WebpFile.h"
#include "viewport/scene/EnvironmentFile.h"
#include "viewport/scene/OrbitCamera.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace relievo::generator {
namespace {

using glm::smoothstep;
using glm::vec2;
using glm::vec3;

constexpr int panoramaHeight = 1024;
/// What a white surface shows of the sun's radiance: the square of its radius.
constexpr float sunDiscShare = 0.036F * 0.036F;

/// A direction, with its place round the horizon from 0 to 1. The functions below give linear radiance.
struct Sight {
    vec3 ray;
    float u;
};

/// 1 inside a rectangle that faces the origin from `towards`, brightest in the middle like a real diffuser.
float softbox(const vec3& ray, const vec3& towards, vec2 halfSize) {
    const float depth = glm::dot(ray, towards);
    if (depth <= 0)
        return 0;
    const vec3 right = glm::normalize(glm::cross({0, 1, 0}, towards));
    const vec2 at = glm::abs(vec2(glm::dot(ray, right), glm::dot(ray, glm::cross(towards, right)))) / depth;
    const vec2 inside = smoothstep(vec2(0), vec2(0.025F), halfSize - at);
    return inside.x * inside.y * (1 - 0.2F * glm::dot(at / halfSize, at / halfSize));
}

vec3 studio(const Sight& sight) {
    const vec3& ray = sight.ray;
    const float floorPool = 0.10F + 0.16F * smoothstep(0.05F, 0.9F, -ray.y);
    const float wall = 0.035F + 0.11F * std::exp(-4 * std::abs(ray.y - 0.12F)) *
                                    (1 + 0.5F * std::cos(12.566F * sight.u + 1));
    const float room = glm::mix(floorPool, wall, smoothstep(-0.22F, 0.0F, ray.y));
    return vec3(room + 2.6F * softbox(ray, directionOf(-42, 33), {0.34, 0.26}) +
                2.0F * softbox(ray, directionOf(68, 8), {0.2, 0.5}) +
                6.0F * softbox(ray, directionOf(126, 22), {0.08, 0.55}) +
                3.5F * softbox(ray, directionOf(-120, 15), {0.06, 0.5}) +
                1.6F * softbox(ray, directionOf(20, 80), {0.5, 0.18}));
}

struct Weather {
    vec3 sun;
    vec3 sunlight;
    vec3 zenith;
    vec3 horizon;
    /// Scattered round the sun.
    vec3 aura;
    vec3 litCloud;
    vec3 shadedCloud;
    vec3 land;
};

vec3 landscape(const Sight& sight, const Weather& weather) {
    const vec3& ray = sight.ray;
    const float fromSun = glm::distance(ray, weather.sun);
    const float altitude = std::max(ray.y, 0.0F);
    const vec3 aura = weather.aura * (std::exp(-2.2F * fromSun) * (0.35F + std::exp(-5 * altitude)) +
                                      2.5F * std::exp(-14 * fromSun));
    const vec3 haze = weather.horizon + aura;
    vec3 color = glm::mix(weather.zenith, weather.horizon, std::exp(-4.5F * altitude)) + aura;

    if (ray.y > 0) {
        const vec2 layer = vec2(ray.x, ray.z) / (ray.y + 0.14F) / 16.0F;
        const float density = noise(layer, {14, 14}, 6, 1, 0.55F);
        const float sunward =
            noise(layer + 0.006F * vec2(weather.sun.x, weather.sun.z), {14, 14}, 4, 1, 0.55F);
        const vec3 cloud =
            glm::mix(weather.shadedCloud, weather.litCloud + aura,
                     glm::clamp(0.75F + 1.2F * (density - sunward) - 0.55F * density, 0.0F, 1.0F));
        color = glm::mix(color, cloud, smoothstep(0.12F, 0.6F, density) * smoothstep(0.0F, 0.14F, ray.y));
    }
    color += weather.sunlight * (1 - smoothstep(0.03F, 0.042F, fromSun));

    for (int range = 0; range < 3; ++range) { // each nearer, lower and less hazy
        const auto nearness = float(range);
        const float ridge =
            0.05F - 0.021F * nearness +
            (0.036F - 0.007F * nearness) * noise({sight.u, 0.37F}, {7 + 3 * range, 1}, 7, 10 + range);
        color = glm::mix(glm::mix(haze * 0.8F, weather.land, 0.45F + 0.2F * nearness), color,
                         smoothstep(-0.002F, 0.002F, ray.y - ridge));
    }
    if (ray.y < -0.01F) {
        const vec2 ground = vec2(ray.x, ray.z) / (ray.y - 0.03F) / 40.0F;
        const float patches = noise(ground, {20, 20}, 7, 20, 0.72F);
        const vec3 field =
            weather.land * (1 + 0.16F * noise(ground, {500, 500}, 3, 21, 0.7F)) *
            glm::mix(vec3(0.85, 0.95, 0.8), vec3(1.45, 1.25, 1.15), smoothstep(-0.8F, 0.9F, patches));
        color = glm::mix(color, field, smoothstep(0.01F, 0.16F, -ray.y));
    }
    return color;
}

vec3 daylight(const Sight& sight) {
    return landscape(sight, {directionOf(-40, 35),
                             {330, 310, 275},
                             {0.12, 0.26, 0.62},
                             {0.56, 0.68, 0.82},
                             {0.50, 0.46, 0.38},
                             {1.05, 1.03, 1.0},
                             {0.45, 0.50, 0.60},
                             {0.155, 0.15, 0.11}});
}

vec3 sunset(const Sight& sight) {
    return landscape(sight, {directionOf(-55, 8),
                             {380, 160, 45},
                             {0.08, 0.12, 0.28},
                             {0.52, 0.33, 0.30},
                             {1.9, 0.72, 0.16},
                             {0.80, 0.40, 0.28},
                             {0.15, 0.12, 0.19},
                             {0.075, 0.06, 0.058}});
}

/// With more rays where the first two disagree, since its edges are hard.
vec3 courtyardUnder(const Sight& sight, const Weather& weather, const CourtyardLight& light) {
    const vec3 right =
        glm::normalize(glm::cross(sight.ray, {0, 1, 0})) * (std::numbers::pi_v<float> / panoramaHeight);
    const vec3 up = glm::cross(right, sight.ray);
    const auto along = [&](float x, float y) {
        const vec3 ray = glm::normalize(sight.ray + right * x + up * y);
        const std::optional<vec3> building = courtyardRadiance(ray, light);
        return building ? *building : landscape({ray, sight.u}, weather);
    };
    const vec3 first = along(-0.375F, -0.125F);
    const vec3 second = along(0.375F, 0.125F);
    if (glm::distance(first, second) < 0.08F * glm::length(first) && std::abs(sight.ray.y - 0.1F) > 0.35F)
        return (first + second) / 2.0F;
    return (first + second + along(-0.125F, 0.375F) + along(0.125F, -0.375F)) / 4.0F;
}

vec3 courtyard(const Sight& sight) {
    static const Weather weather{
        directionOf(-50, 42), {800, 730, 610},   {0.10, 0.23, 0.58}, {0.50, 0.63, 0.80},
        {0.30, 0.28, 0.24},   {1.1, 1.08, 1.05}, {0.45, 0.50, 0.60}, {}};
    return courtyardUnder(sight, weather, {weather.sun, weather.sunlight * sunDiscShare, {0.33, 0.42, 0.62}});
}

vec3 courtyardEvening(const Sight& sight) {
    static const Weather weather{
        directionOf(-62, 25), {760, 370, 130},    {0.06, 0.10, 0.26}, {0.34, 0.27, 0.34},
        {0.80, 0.36, 0.12},   {0.75, 0.42, 0.32}, {0.14, 0.13, 0.22}, {}};
    return courtyardUnder(sight, weather,
                          {weather.sun, weather.sunlight * sunDiscShare, {0.20, 0.19, 0.30}, 0.8F});
}

/// House fronts round a square, at a height given as a tangent above the horizon.
vec3 houses(float u, float rise, const vec3& sky) {
    constexpr int houseCount = 22;
    const float along = u * houseCount;
    const auto chance = [&](int seed) { return random(int(along), 0, seed); };
    if (rise > 0.22F + 0.55F * chance(1) * chance(1))
        return sky;
    const vec2 bay(glm::fract(along) * float(4 + int(3 * chance(2))), (rise - 0.07F) / 0.065F);
    vec3 color = glm::mix(vec3(0.04, 0.034, 0.036), vec3(0.02, 0.03, 0.055), chance(3)) *
                 (0.5F + 2 * std::exp(-7 * rise));
    if (rise < 0.06F) { // a shop window under a neon sign
        const vec3 signs[] = {{7, 0.5, 1.8}, {0.4, 4, 7}, {7, 3, 0.5}, {0, 0, 0}};
        const float inside = smoothstep(0.0F, 0.02F, 0.36F - std::abs(glm::fract(along) - 0.5F));
        color +=
            inside *
            (signs[int(4 * chance(4))] * smoothstep(0.0F, 0.003F, 0.008F - std::abs(rise - 0.048F)) +
             vec3(1.1, 0.8, 0.5) * chance(5) * chance(5) * smoothstep(0.0F, 0.004F, 0.028F - std::abs(rise)));
    } else if (bay.y > 0) {
        const float lamp = random(int(along) * 8 + int(bay.x), int(bay.y), 6);
        const vec2 pane =
            smoothstep(vec2(0), vec2(0.06F), vec2(0.26F, 0.3F) - glm::abs(glm::fract(bay) - 0.5F));
        color = glm::mix(color,
                         lamp < 0.16F   ? vec3(1, 0.62, 0.28) * (0.25F + 9 * lamp)
                         : lamp < 0.22F ? vec3(0.3, 0.5, 0.85)
                                        : vec3(0.012),
                         pane.x * pane.y);
    }
    return color;
}

vec3 night(const Sight& sight) {
    constexpr float kerb = -0.04F;
    const vec3& ray = sight.ray;
    const float rise = ray.y / std::max(glm::length(vec2(ray.x, ray.z)), 1e-3F);
    const vec3 sky =
        glm::mix(vec3(0.02, 0.035, 0.09), vec3(0.06, 0.085, 0.17), std::exp(-2.5F * std::abs(ray.y)));
    vec3 color = houses(sight.u, rise, sky);
    if (rise < kerb) { // wet asphalt smears the fronts downwards
        const float ripple = noise(vec2(ray.x, ray.z) / ray.y / 30.0F, {60, 60}, 4, 7, 0.7F);
        color = vec3(0.03, 0.034, 0.046) * (1 + 0.3F * ripple);
        for (int tap = 0; tap < 64; ++tap)
            color += houses(glm::fract(sight.u + 0.0012F * ripple + 0.00025F * float(tap % 5 - 2)),
                            kerb + (kerb - rise) * (0.25F + 0.017F * float(tap)), sky) *
                     0.007F * std::exp(2.5F * rise);
    }
    for (int lamp = 0; lamp < 4; ++lamp) {
        const float away =
            glm::distance(ray, directionOf(-40 + 86 * lamp, lamp == 0 ? 35 : 26 + 10 * random(lamp, 0, 8)));
        color += vec3(1, 0.68, 0.36) * (lamp == 0 ? 4.0F : 1) *
                 (130 * (1 - smoothstep(0.018F, 0.03F, away)) + 0.7F * std::exp(-22 * away));
    }
    return color;
}

} // namespace

Status writePanoramas(const QString& folder) {
    constexpr int height = panoramaHeight;
    const std::pair<const char*, vec3 (*)(const Sight&)> panoramas[] = {
        {"studio", studio}, {"daylight", daylight},   {"sunset", sunset},
        {"night", night},   {"courtyard", courtyard}, {"courtyard_evening", courtyardEvening}};
    for (const auto& panorama : panoramas) {
        const Image image =
            generateImage(2 * height, height, 3, Depth::Float, [&](int y, std::span<Rgba> pixels) {
                for (int x = 0; x < 2 * height; ++x) {
                    const float u = (float(x) + 0.5F) / (2 * height);
                    const vec3 light = panorama.second({panoramaDirection(u, (float(y) + 0.5F) / height), u});
                    pixels[x] = {light.r, light.g, light.b, 1};
                }
            });
        const QString stem = folder + '/' + panorama.first;
        if (Status written = writeWebP(packRgbe(image), stem + packedPanoramaEnding, Fidelity::Exact);
            !written)
            return written;
    }
    // Only the default: each set is larger than its panorama, and the others are prefiltered when chosen.
    const QString stem = folder + '/' + Preview().environment;
    const Result<Environment> usual = readBuiltInEnvironment(stem, false);
    return usual ? writeCubeMaps(*usual, stem) : usual.error();
}

} // namespace relievo::generator
