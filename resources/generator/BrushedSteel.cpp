#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

Texel paintBrushedSteel(vec2 uv) {
    // The BRDF is isotropic, so it is the grooves in the normal map that draw the highlights out.
    const float grooves =
        noise(uv, {3, 430}, 1, 1) + 0.7F * noise(uv, {11, 310}, 1, 2) + 0.4F * noise(uv, {37, 470}, 1, 3);
    const float strokes = noise(uv, {2, 40}, 3, 4, 0.8F);
    const float smudge = smoothstep(0.15F, 1.1F, noise(uv, {5, 7}, 4, 5, 0.62F));
    const float scratch = std::max(scratches(uv, 4, 2, 6), 0.7F * scratches(uv, 11, 2, 7));

    Texel texel;
    texel.height = 0.12F * grooves + 0.06F * strokes + 0.5F * noise(uv, {3, 3}, 1, 8) - 0.16F * scratch;
    texel.color = rgb(0xc6c9cd) * (1 + 0.04F * grooves + 0.045F * strokes - 0.05F * smudge + 0.08F * scratch);
    texel.roughness = 0.35F + 0.03F * grooves + 0.04F * strokes + 0.05F * smudge + 0.12F * scratch;
    texel.metallic = 1;
    return texel;
}

} // namespace

Recipe brushedSteel() {
    return {"Brushed steel", Shading::Pbr, paintBrushedSteel, 2};
}

} // namespace relievo::generator
