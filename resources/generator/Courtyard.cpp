#include "resources/generator/Courtyard.h"

#include "resources/generator/Painting.h"

#include <glm/mat3x3.hpp>

namespace relievo::generator {
namespace {

// In metres. The four sides are alike, so each point is folded onto the one that lies along +Z.
constexpr vec3 eye(1.1, 1.5, -0.6);
constexpr float facade = 9;
constexpr float bay = 3;
constexpr float backWall = 11.8F;
constexpr float eaves = 4.5F;

enum class Part { Paving, Plaster, Stone, Roof, Door, Pot, Shrub, Lantern };

struct Nearest {
    float distance;
    Part part;
};

vec3 folded(const vec3& at) {
    return {std::min(std::abs(at.x), std::abs(at.z)), at.y, std::max(std::abs(at.x), std::abs(at.z))};
}

/// From the middle of the nearest arch.
float acrossBay(const vec3& at) {
    return (fract(at.x / bay) - 0.5F) * bay;
}

float toBox(const vec3& at, const vec3& halfSize) {
    const vec3 beyond = glm::abs(at) - halfSize;
    return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0F);
}

float toArch(float across, float height, float radius, float spring) {
    return glm::length(vec2(across, std::max(height - spring, 0.0F))) - radius;
}

vec3 fromLantern(const vec3& at) {
    return {acrossBay(at), at.y - 2.75F, at.z - facade - 1.2F};
}

Nearest nearestTo(const vec3& point) {
    const vec3 at = folded(point);
    const float across = acrossBay(at);
    const float fromPier = bay / 2 - std::abs(across);
    const float depth = at.z - facade;
    Nearest nearest{at.y, Part::Paving};
    const auto add = [&](float distance, Part part) {
        nearest = distance < nearest.distance ? Nearest{distance, part} : nearest;
    };
    if (depth < -2.5F && at.y < -depth - 1.6F)
        return nearest;
    const float arch = toArch(across, at.y, 1.15F, 2.3F);
    add(std::max({-depth, at.y - eaves, std::min(std::max(depth - 0.5F, -arch), 3.9F - at.y)}),
        Part::Plaster);
    add(std::max({std::abs(depth - 0.25F) - 0.3F, std::abs(arch - 0.09F) - 0.11F}), Part::Stone);
    add(toBox({fromPier, at.y - 2.25F, depth - 0.25F}, {0.44, 0.07, 0.36}), Part::Stone);
    add(toBox({fromPier, at.y, depth - 0.25F}, {0.44, 0.45, 0.36}), Part::Stone);
    add(toBox({0, at.y - eaves + 0.2F, depth}, {1, 0.1, 0.14}), Part::Stone);
    const float tiles = 0.04F * std::abs(2 * fract(at.x * 3.5F) - 1);
    add(std::max({0.85F * (std::abs(at.y - eaves - 0.42F * (depth + 0.2F) + tiles) - 0.09F), -depth - 0.45F,
                  depth - 3.4F}),
        Part::Roof);
    add(std::max({backWall - at.z, -toArch(across, at.y, 0.6F, 1.9F), at.y - eaves}), Part::Plaster);
    add(std::max(backWall + 0.15F - at.z, at.y - eaves), Part::Door);
    add(toBox(fromLantern(at), {0.08, 0.13, 0.08}), Part::Lantern);
    add(toBox(fromLantern(at) - vec3(0, 0.7, 0), {0.012, 0.6, 0.012}), Part::Door);
    const vec2 fromPot(std::abs(at.x - bay), depth + 0.9F);
    add(0.9F * std::max(glm::length(fromPot) - 0.26F - 0.16F * at.y, at.y - 0.6F), Part::Pot);
    if (const float shrub = glm::length(vec3(fromPot.x, 0.6F * (at.y - 1.4F), fromPot.y)) - 0.5F;
        shrub < 0.2F)
        add(0.6F *
                (shrub + 0.07F * noise(vec2(point.x + point.z, point.y + 0.6F * (point.x - point.z)) / 16.0F,
                                       {96, 96}, 2, 3, 0.8F)),
            Part::Shrub);
    else
        add(shrub - 0.1F, Part::Shrub);
    return nearest;
}

/// How far a ray goes, if it meets anything.
std::optional<float> march(const vec3& from, const vec3& way) {
    float length = 0.01F;
    for (int step = 0; step < 120; ++step) {
        const vec3 at = from + way * length;
        if (at.y > eaves + 1.8F)
            return std::nullopt;
        const float distance = nearestTo(at).distance;
        if (distance < 0.0003F * length)
            break;
        length += distance;
    }
    return length;
}

vec3 pavingColor(vec2 at) {
    const float row = at.y / 0.5F;
    const float along = at.x / 0.8F + 7 * random(int(std::floor(row)), 0, 1);
    const Piece slab{{int(std::floor(along)), int(std::floor(row))}};
    const float inside =
        insideBox(vec2(0.8F * (fract(along) - 0.5F), 0.5F * (fract(row) - 0.5F)), {0.39, 0.24}, 0.03F);
    const vec3 stone = mix(vec3(0.27, 0.245, 0.21), vec3(0.38, 0.33, 0.265), slab.chance(2)) *
                       (1 + 0.2F * noise(slab.own(at / 32.0F), {60, 60}, 6, 4, 0.72F));
    return mix(vec3(0.1, 0.095, 0.07), stone,
               smoothstep(-0.008F, 0.012F, inside + 0.008F * noise(at / 32.0F, {300, 300}, 2, 5)));
}

vec3 colorOf(Part part, const vec3& point) {
    if (part == Part::Paving)
        return pavingColor({point.x, point.z});
    const vec2 along = vec2(point.x + point.z, point.y) / 32.0F;
    const float stain = 1 + 0.2F * noise(along, {40, 16}, 5, 6, 0.7F);
    switch (part) {
    case Part::Plaster:
        return vec3(0.62, 0.44, 0.25) * stain * mix(0.7F, 1.0F, smoothstep(0.2F, 1.3F, point.y));
    case Part::Stone:
        return vec3(0.58, 0.55, 0.48) * stain;
    case Part::Door:
        return vec3(0.035, 0.08, 0.085) * stain;
    case Part::Shrub:
        return vec3(0.06, 0.12, 0.03) * (1 + 0.6F * noise(along, {400, 400}, 2, 7));
    default:
        return vec3(0.38, 0.14, 0.07) * (stain + 0.25F * noise(along, {112, 200}, 1, 8));
    }
}

} // namespace

std::optional<vec3> courtyardRadiance(const vec3& ray, const CourtyardLight& light) {
    const std::optional<float> length = march(eye, ray);
    if (!length)
        return std::nullopt;
    const vec3 point = eye + ray * *length;
    const auto [distance, part] = nearestTo(point);
    const vec3 flame = light.lanterns * vec3(1, 0.55, 0.2);
    if (part == Part::Lantern)
        return vec3(0.03) + 25.0F * flame;
    vec3 normal(0, 1, 0);
    if (part != Part::Paving) {
        for (int axis = 0; axis < 3; ++axis)
            normal[axis] = nearestTo(point + 0.004F * glm::mat3(1)[axis]).distance - distance;
        normal /= glm::length(normal) + 1e-9F;
    }
    float open = 1;
    for (const float reach : {0.1F, 0.35F, 1.0F})
        open *= mix(0.6F, 1.0F, saturate(nearestTo(point + normal * reach).distance / reach));
    const vec3 at = folded(point);
    const float outdoors = at.y > eaves ? 1 : 1 - 0.68F * smoothstep(-0.6F, 2.2F, at.z - facade);
    const vec3 bounce =
        vec3(0.33, 0.27, 0.19) * (0.6F * light.sunlight * light.towardsSun.y + light.skylight);
    vec3 received = open * outdoors * mix(bounce, light.skylight, 0.45F + 0.4F * normal.y);
    if (const float facing = glm::dot(normal, light.towardsSun);
        facing > 0 && !march(point + 0.02F * normal, light.towardsSun))
        received += facing * light.sunlight;
    const vec3 away = fromLantern(at);
    received += open * flame * smoothstep(-2.5F, 0.5F, at.z - facade) *
                (at.z > facade + 0.01F || part == Part::Paving ? 4.0F : 0.2F) / (0.6F + glm::dot(away, away));
    return colorOf(part, point) * received;
}

} // namespace relievo::generator
