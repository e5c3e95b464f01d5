#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

Texel paintStucco(vec2 uv) {
    static const Cells slabs({4, 4}, 1, 1);
    const vec2 swept = warped(uv, 6, 2, 0.035F, 2);
    const float sand = noise(uv, {230, 230}, 2, 3, 0.8F);

    // The trowel skips: each pass leaves islands with torn edges and smoothed tops.
    Texel texel{.color = rgb(0xdfc4a4)};
    float smoothed = 0;
    for (int pass = 0; pass < 3; ++pass) {
        const float load = noise(swept, {9 + 4 * pass, 19 - 4 * pass}, 4, 4 + pass, 0.52F) + 0.03F * sand -
                           0.12F * float(pass);
        const float island = smoothstep(0.0F, 0.2F, load);
        texel.height = mix(texel.height, 0.45F * texel.height + 2.2F + 0.9F * load, island);
        texel.coat(0.6F * island, rgb(0xf0dfc8), 1);
        smoothed = std::max(smoothed, island);
    }
    const float drag = noise(swept, {16, 170}, 1, 8);
    const float pore = spots(uv + 0.001F * sand, 120, 0.08F, 9);
    const float weather = noise(uv, {7, 3}, 4, 10, 0.62F);
    const float crack = bell(slabs.at(warped(uv, 9, 4, 0.018F, 11)).border, 0.005F) *
                        smoothstep(0.0F, 0.5F, noise(uv, {3, 3}, 1, 12));

    texel.height +=
        mix(0.5F * sand, 0.14F * sand + 0.16F * drag, smoothed) - 0.8F * pore - 1.6F * crack + 1.5F * weather;
    texel.color *= 1 + 0.035F * sand - 0.2F * pore;
    texel.coat(0.25F * smoothstep(-0.1F, 1.2F, weather) + 0.6F * crack, rgb(0x8f775c), 1);
    return texel;
}

} // namespace

Recipe stucco() {
    return {"Stucco", Shading::Lambert, paintStucco};
}

} // namespace relievo::generator
