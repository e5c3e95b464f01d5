#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

Texel paintHammeredCopper(vec2 uv) {
    static const Cells blows({28, 32}, 0.85F, 1);
    const Cell dent = blows.at(warped(uv, 22, 1, 0.005F, 2));

    const float grain = noise(uv, {150, 150}, 2, 3, 0.7F);
    const float scratch = scratches(uv, 9, 3, 4);
    const float age = noise(uv, {5, 5}, 5, 5, 0.66F);

    Texel texel;
    // The last term takes the knife edge off the ridges between dents.
    texel.height = 8.5F * dent.bowl + 1.2F * noise(uv, {6, 6}, 2, 6) + 0.018F * grain - 0.07F * scratch -
                   0.42F * std::exp(-dent.border / 0.06F);
    texel.color = rgb(0xf8b690) * (1 + 0.015F * grain);
    texel.roughness = 0.24F + 0.06F * dent.chance(7) + 0.03F * grain + 0.15F * scratch;
    texel.metallic = 1;
    // Polishing reaches the ridges and leaves the hollows to tarnish.
    const float hollow = smoothstep(0.02F, 0.26F, dent.roundBorder);
    texel.coat(
        0.75F * smoothstep(-0.4F, 1.5F, 0.65F * age + 0.45F * hollow + 0.3F * dent.chance(8) + 0.1F * grain),
        rgb(0xa45e3e), 0.42F, 1);
    texel.coat(0.7F * spots(uv + 0.002F * grain, 110, 0.25F, 9) * smoothstep(0.1F, 0.8F, age), rgb(0x5c3c2a),
               0.6F, 1);
    return texel;
}

} // namespace

Recipe hammeredCopper() {
    return {"Hammered copper", Shading::Pbr, paintHammeredCopper};
}

} // namespace relievo::generator
