#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int lugs = 22;
constexpr vec3 rusts[] = {rgb(0x3e281e), rgb(0x6b3c22), rgb(0x96562a)};

/// Millimetres inside the nearest lug. Each is a lens on a diagonal, and points at the side of the next.
float insideLug(vec2 uv) {
    constexpr float halfLength = 0.98F;
    constexpr float halfWidth = 0.2F;
    constexpr float arcRadius = (halfLength * halfLength + halfWidth * halfWidth) / (2 * halfWidth);
    float inside = -1;
    for (const float kind : {0.0F, 1.0F}) {
        const vec2 at = 2.0F * fract((uv * float(lugs) + kind) / 2.0F) - 1.0F;
        const vec2 turned = 0.707F * glm::abs(vec2(at.x + at.y, at.x - at.y));
        const vec2 lens = kind == 0 ? turned : vec2(turned.y, turned.x);
        inside = std::max(inside, arcRadius - glm::length(lens + vec2(0, arcRadius - halfWidth)));
    }
    return inside * millimetres / lugs;
}

Texel paintTreadPlate(vec2 uv) {
    const float inside = insideLug(uv);
    const float lug = smoothstep(-3.0F, 4.0F, inside);
    const float traffic = noise(uv, {5, 5}, 2, 1);
    const float flakes = noise(uv, {16, 16}, 6, 2, 0.66F);
    const float grain = noise(uv, {140, 140}, 2, 3, 0.75F);
    const float scratch = scratches(uv, 8, 4, 4);
    // Boots take the paint off the lugs first, and keep them bright; elsewhere the bare steel rusts.
    const float damage = 0.4F * traffic + 0.42F * flakes + 0.6F * lug * lug + 0.5F * scratch - 0.38F;
    const float painted = smoothstep(0.02F, -0.02F, damage);
    const float rust =
        smoothstep(0.75F, 0.35F, lug + 0.25F * grain) * smoothstep(0.55F, 0.2F, damage + 0.1F * grain);

    Texel texel{.color = rgb(0xc0c1c2) * (0.86F + 0.14F * lug + 0.06F * grain),
                .roughness = 0.46F - 0.14F * lug + 0.07F * grain,
                .metallic = 1};
    texel.coat(rust, gradient(rusts, 0.4F + 0.4F * grain + 0.25F * flakes), 0.88F);
    texel.coat(smoothstep(0.07F, 0.04F, damage), rgb(0x6e3a2a), 0.7F); // primer
    texel.coat(painted, rgb(0xdca428) * (0.96F + 0.04F * flakes), 0.38F + 0.06F * flakes + 0.15F * scratch);
    texel.coat(0.4F * painted * smoothstep(-0.25F, 0.1F, damage) * (1 - lug), rusts[2], 0.6F);
    const float dirt = smoothstep(
        0.0F, 1.5F, 0.75F * noise(uv, {7, 7}, 5, 5, 0.7F) + 0.9F * bell(inside + 2, 4.5F) + 0.3F * grain);
    texel.coat(0.6F * dirt * (1 - lug), rgb(0x5c4229), 0.85F);
    texel.height = 4 * lug + 0.35F * painted + (0.03F + 0.18F * rust * (1 - painted)) * grain +
                   0.8F * traffic - 0.1F * scratch;
    return texel;
}

} // namespace

Recipe treadPlate() {
    return {"Painted tread plate", Shading::Pbr, paintTreadPlate};
}

} // namespace relievo::generator
