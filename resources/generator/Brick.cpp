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
constexpr int columns = 5;
constexpr int courses = 14;

glm::vec3 clayColor(float kind) {
    const glm::vec3 kinds[] = {
        {0.40, 0.20, 0.17}, {0.56, 0.25, 0.18}, {0.64, 0.30, 0.20}, {0.69, 0.35, 0.23}, {0.74, 0.45, 0.31}};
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
    constexpr float cornerRadius = 0.006F;
    const glm::vec2 cell(1.0F / columns, 1.0F / courses);
    const glm::vec2 beyond =
        glm::abs(within) * cell - (0.5F * cell - (0.0038F + 0.0014F * chance(2)) - cornerRadius);
    const float chips = glm::smoothstep(0.35F, 1.1F, noise(uv, {26, 26}, 3, 3));
    const float inside = cornerRadius - glm::length(glm::max(beyond, 0.0F)) -
                         std::min(std::max(beyond.x, beyond.y), 0.0F) + 0.0011F * noise(uv, {40, 40}, 3, 4) -
                         0.0065F * chips;
    const float isBrick = glm::smoothstep(-0.0006F, 0.0012F, inside);
    const float shoulder = 1 - std::pow(1 - glm::clamp(inside / 0.0075F, 0.0F, 1.0F), 2.4F);

    const glm::vec2 own = uv + glm::vec2(chance(5), chance(6)); // no pattern runs on into the next brick
    const float swell = noise(own, {10, 16}, 4, 7);
    const float grain = noise(own, {110, 150}, 3, 8, 0.6F);
    const float crease = std::pow(std::max(0.0F, 1 - 5 * std::abs(noise(own, {7, 30}, 3, 9))), 2.0F) *
                         glm::smoothstep(0.2F, 0.8F, noise(own, {8, 8}, 1, 10));
    const float pit = std::max(spots(own + 0.002F * grain, 70, 0.10F, 11), 0.6F * spots(own, 170, 0.16F, 12));
    const float face = 0.62F + 0.14F * chance(13) + 0.14F * within.x * (chance(14) - 0.5F) +
                       0.10F * within.y * (chance(15) - 0.5F) + 0.034F * swell + 0.0075F * grain -
                       0.035F * crease - 0.06F * pit;
    const float sand = noise(uv, {200, 200}, 2, 16, 0.7F);
    const float joint = 0.26F + 0.04F * noise(uv, {30, 30}, 3, 17) + 0.016F * sand +
                        0.07F * glm::smoothstep(-0.005F, 0.0F, inside);

    glm::vec3 clay = clayColor(0.12F + 0.76F * chance(18) + 0.16F * noise(own, {6, 9}, 4, 19, 0.6F));
    clay *= (1 + 0.05F * grain + 0.04F * swell) * (1 - 0.4F * pit - 0.2F * crease);
    clay =
        glm::mix(clay, glm::vec3(0.78, 0.52, 0.38), 0.35F * chips * (1 - shoulder)); // fresh breaks are paler
    clay = glm::mix(clay, glm::vec3(0.80, 0.72, 0.65),
                    0.28F * glm::smoothstep(0.45F, 1.3F, noise(uv, {5, 5}, 7, 20, 0.7F))); // lime bloom
    const glm::vec3 mortar =
        glm::vec3(0.63, 0.60, 0.55) * (1 + 0.10F * sand + 0.08F * noise(uv, {9, 9}, 3, 21));
    const float crevice = 1 - 0.3F * std::exp(-std::pow((inside + 0.0004F) / 0.0018F, 2.0F));
    const glm::vec3 color = glm::mix(mortar, clay, isBrick) * crevice;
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
    material.ambient = {0.33, 0.35, 0.39};
    material.diffuse = grey(1);
    material.specular = grey(0.72);
    material.specularPower = 70;
    material.maps[Slot::Base].path = folder + "/brick_color.png";
    material.maps[Slot::Normal].path = folder + "/brick_normal.png";
    preset.preview.cameraPitch = 8;
    preset.preview.cameraDistance = 4.7;
    preset.preview.lightIntensity = 1.6;
    preset.preview.bloomThreshold = 0.7;
    preset.preview.bloomIntensity = 1.5;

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
