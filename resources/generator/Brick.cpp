#include "materials/core/Files.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/model/MatFile.h"
#include "materials/normalmap/HeightToNormal.h"
#include "resources/generator/Generators.h"
#include "resources/generator/Noise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace relievo::generator {
namespace {

constexpr int side = 1024;
constexpr int columns = 6;
constexpr int courses = 18;

glm::vec3 clayColor(float kind) {
    const glm::vec3 kinds[] = {
        {0.27, 0.20, 0.19}, {0.42, 0.24, 0.20}, {0.52, 0.28, 0.22}, {0.58, 0.34, 0.26}, {0.65, 0.47, 0.36}};
    const float at = glm::clamp(kind, 0.0F, 0.999F) * 4;
    return glm::mix(kinds[int(at)], kinds[int(at) + 1], glm::fract(at));
}

/// sRGB colour, and height from 0 to 1 in alpha.
Rgba brickTexel(glm::vec2 uv) {
    const int course = int(uv.y * courses);
    const float along = uv.x * columns + 0.5F * float(course % 2) + 0.12F * random(0, course, 1);
    const auto chance = [&](int seed) { return random(int(along) % columns, course, seed); };
    const glm::vec2 within(glm::fract(along) - 0.5F, glm::fract(uv.y * courses) - 0.5F);

    // How far inside the brick's worn, rounded outline this is, in texture widths.
    constexpr float cornerRadius = 0.004F;
    const glm::vec2 cell(1.0F / columns, 1.0F / courses);
    const glm::vec2 beyond =
        glm::abs(within) * cell - (0.5F * cell - (0.0030F + 0.0012F * chance(2)) - cornerRadius);
    const float chips = glm::smoothstep(0.3F, 1.3F, noise(uv, {22, 22}, 5, 3, 0.6F));
    const float inside = cornerRadius - glm::length(glm::max(beyond, 0.0F)) -
                         std::min(std::max(beyond.x, beyond.y), 0.0F) +
                         0.0008F * noise(uv, {30, 30}, 4, 4, 0.65F) - 0.0045F * chips;
    const float isBrick = glm::smoothstep(-0.0006F, 0.0012F, inside);
    const float shoulder =
        1 - std::pow(1 - glm::clamp(inside / (0.0055F + 0.008F * chips), 0.0F, 1.0F), 2.4F);

    const glm::vec2 own = uv + glm::vec2(chance(5), chance(6)); // no pattern runs on into the next brick
    const float swell = noise(own, {10, 16}, 4, 7);
    const float grain = noise(own, {110, 150}, 3, 8, 0.6F);
    const float crease = std::pow(std::max(0.0F, 1 - 5 * std::abs(noise(own, {7, 30}, 3, 9))), 2.0F) *
                         glm::smoothstep(0.2F, 0.8F, noise(own, {8, 8}, 1, 10));
    const float pit = std::max(spots(own + 0.002F * grain, 70, 0.10F, 11), 0.6F * spots(own, 170, 0.16F, 12));
    // Thin flakes have come off the fired skin.
    const float flake =
        glm::smoothstep(0.5F, 0.62F, noise(own, {12, 20}, 6, 22, 0.62F) + 0.3F * chance(23) - 0.15F);
    const float face = 0.58F + 0.14F * chance(13) + 0.2F * within.x * (chance(14) - 0.5F) +
                       0.10F * within.y * (chance(15) - 0.5F) + 0.04F * swell +
                       (0.008F + 0.014F * flake) * grain - 0.04F * crease - 0.06F * pit - 0.035F * flake;
    const float sand = noise(uv, {200, 200}, 2, 16, 0.7F);
    const float joint = 0.28F + 0.04F * noise(uv, {30, 30}, 3, 17) + 0.024F * sand +
                        0.06F * glm::smoothstep(-0.004F, 0.0F, inside);

    // The kiln darkens one end of a brick more than the other.
    glm::vec3 clay = clayColor(0.14F + 0.68F * chance(18) + 0.5F * within.x * (chance(24) - 0.5F) +
                               0.2F * noise(own, {8, 14}, 6, 19, 0.68F));
    clay = glm::mix(clay, glm::vec3(0.64, 0.42, 0.32),
                    0.3F * flake + 0.35F * chips * (1 - shoulder)); // fresh breaks are paler
    clay = glm::mix(clay, glm::vec3(0.76, 0.68, 0.58), 0.5F * spots(own, 230, 0.07F, 25)); // grit
    clay *= (1 + 0.08F * grain + 0.05F * swell) * (1 - 0.45F * pit - 0.25F * crease);
    const glm::vec3 mortar =
        glm::vec3(0.55, 0.52, 0.47) * (1 + 0.13F * sand + 0.12F * noise(uv, {9, 9}, 4, 21));
    clay = glm::mix(clay, mortar * 1.25F,
                    0.45F * glm::smoothstep(0.3F, 1.4F, noise(uv, {5, 5}, 8, 20, 0.75F))); // lime bloom
    const float soot = 1 - 0.25F * glm::smoothstep(-0.2F, 1.1F, noise(uv, {9, 3}, 6, 26, 0.62F));
    const float crevice = 1 - 0.38F * std::exp(-std::pow((inside + 0.0004F) / 0.0016F, 2.0F));
    const glm::vec3 color = glm::mix(mortar, clay, isBrick) * crevice * soot;
    return {color.r, color.g, color.b, glm::mix(joint, face, shoulder)};
}

} // namespace

Status writeBrick(const QString& folder) {
    const Image texels = generateImage(side, side, 4, Depth::Float, [](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < side; ++x)
            pixels[x] = brickTexel((glm::vec2(x, y) + 0.5F) / float(side));
    });
    const Image height = convertImage(texels, 1, Depth::Float, [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels)
            pixel.r = pixel.a * 0.6F;
    });

    Preset preset;
    Material& material = preset.material;
    material.name = "Red brick";
    material.ambient = {0.36, 0.38, 0.43};
    material.diffuse = grey(0.85);
    material.specular = grey(1);
    material.specularPower = 76;
    material.maps[Slot::Base].path = folder + "/brick_color.png";
    material.maps[Slot::Normal].path = folder + "/brick_normal.png";
    preset.preview.cameraPitch = 8;
    preset.preview.cameraDistance = 4.7;
    preset.preview.lightColor = {1, 0.98, 0.94};
    preset.preview.lightIntensity = 2.5;
    preset.preview.rimColor = {0.75, 0.83, 1};
    preset.preview.rimIntensity = 0.5;
    preset.preview.bloomThreshold = 1;
    preset.preview.bloomIntensity = 3.2;
    preset.preview.bloomRadius = 0.5;

    if (Status written = writeImage(convertImage(texels, 3, Depth::Bits8), material.maps[Slot::Base].path);
        !written)
        return written;
    if (Status written = writeImage(convertImage(heightToNormal(height), 3, Depth::Bits8),
                                    material.maps[Slot::Normal].path);
        !written)
        return written;
    const QString path = folder + "/red_brick.mat";
    return writeFile(path, matFileBytes(preset, path));
}

} // namespace relievo::generator
