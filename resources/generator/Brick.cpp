#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int columns = 6;
constexpr int courses = 18;
constexpr vec3 clays[] = {
    {0.27, 0.20, 0.19}, {0.42, 0.24, 0.20}, {0.52, 0.28, 0.22}, {0.58, 0.34, 0.26}, {0.65, 0.47, 0.36}};

Texel paintBrick(vec2 uv) {
    const int course = int(uv.y * courses);
    const float along = uv.x * columns + 0.5F * float(course % 2) + 0.12F * random(0, course, 1);
    const auto chance = [&](int seed) { return random(int(along) % columns, course, seed); };
    const vec2 within(fract(along) - 0.5F, fract(uv.y * courses) - 0.5F);

    // How far inside the brick's worn, rounded outline this is, in texture widths.
    const vec2 cell(1.0F / columns, 1.0F / courses);
    const float chips = smoothstep(0.3F, 1.3F, noise(uv, {22, 22}, 5, 3, 0.6F));
    const float inside = insideBox(within * cell, 0.5F * cell - (0.0030F + 0.0012F * chance(2)), 0.004F) +
                         0.0008F * noise(uv, {30, 30}, 4, 4, 0.65F) - 0.0045F * chips;
    const float isBrick = smoothstep(-0.0006F, 0.0012F, inside);
    const float shoulder = roundOver(inside / (0.0055F + 0.008F * chips), 2.4F);

    const vec2 own = uv + vec2(chance(5), chance(6)); // no pattern runs on into the next brick
    const float swell = noise(own, {10, 16}, 4, 7);
    const float grain = noise(own, {110, 150}, 3, 8, 0.6F);
    const float crease = std::pow(std::max(0.0F, 1 - 5 * std::abs(noise(own, {7, 30}, 3, 9))), 2.0F) *
                         smoothstep(0.2F, 0.8F, noise(own, {8, 8}, 1, 10));
    const float pit = std::max(spots(own + 0.002F * grain, 70, 0.10F, 11), 0.6F * spots(own, 170, 0.16F, 12));
    // Thin flakes have come off the fired skin.
    const float flake =
        smoothstep(0.5F, 0.62F, noise(own, {12, 20}, 6, 22, 0.62F) + 0.3F * chance(23) - 0.15F);
    const float face = 0.58F + 0.14F * chance(13) + 0.2F * within.x * (chance(14) - 0.5F) +
                       0.10F * within.y * (chance(15) - 0.5F) + 0.04F * swell +
                       (0.008F + 0.014F * flake) * grain - 0.04F * crease - 0.06F * pit - 0.035F * flake;
    const float sand = noise(uv, {200, 200}, 2, 16, 0.7F);
    const float joint = 0.28F + 0.04F * noise(uv, {30, 30}, 3, 17) + 0.024F * sand +
                        0.06F * smoothstep(-0.004F, 0.0F, inside);

    // The kiln darkens one end of a brick more than the other.
    vec3 clay = gradient(clays, 0.14F + 0.68F * chance(18) + 0.5F * within.x * (chance(24) - 0.5F) +
                                    0.2F * noise(own, {8, 14}, 6, 19, 0.68F));
    clay = mix(clay, vec3(0.64, 0.42, 0.32),
               0.3F * flake + 0.35F * chips * (1 - shoulder));                   // fresh breaks are paler
    clay = mix(clay, vec3(0.76, 0.68, 0.58), 0.5F * spots(own, 230, 0.07F, 25)); // grit
    clay *= (1 + 0.08F * grain + 0.05F * swell) * (1 - 0.45F * pit - 0.25F * crease);
    const vec3 mortar = vec3(0.55, 0.52, 0.47) * (1 + 0.13F * sand + 0.12F * noise(uv, {9, 9}, 4, 21));
    clay = mix(clay, mortar * 1.25F,
               0.45F * smoothstep(0.3F, 1.4F, noise(uv, {5, 5}, 8, 20, 0.75F))); // lime bloom
    const float soot = 1 - 0.25F * smoothstep(-0.2F, 1.1F, noise(uv, {9, 3}, 6, 26, 0.62F));
    const float crevice = 1 - 0.38F * bell(inside + 0.0004F, 0.0016F);
    const vec3 color = mix(mortar, clay, isBrick) * crevice * soot;
    return {.color = color, .height = 12 * mix(joint, face, shoulder)};
}

} // namespace

/// The sample of the first start, so it has its own preview and only the two maps that a newcomer expects.
Recipe redBrick() {
    Recipe recipe("Red brick", Shading::Phong, paintBrick);
    recipe.mapStem = "brick";
    recipe.mapEnding = ".png"; // the first picture waits for these, and PNG decodes faster
    recipe.slots = {Slot::Base, Slot::Normal};
    Material& material = recipe.preset.material;
    material.ambient = {0.36, 0.39, 0.47};
    material.specular = {0.3, 0.27, 0.22};
    material.specularPower = 9;
    material.normalStrength = 1.5;
    Preview& preview = recipe.preset.preview;
    preview.cameraPitch = 8;
    preview.cameraDistance = 4.7;
    preview.lightYaw = -55;
    preview.lightColor = {1, 0.92, 0.8};
    preview.lightIntensity = 3.1;
    preview.rimColor = {1, 0.8, 0.58};
    preview.rimIntensity = 6;
    preview.bloomThreshold = 0.7;
    preview.bloomIntensity = 2;
    preview.bloomRadius = 0.7;
    return recipe;
}

} // namespace relievo::generator
