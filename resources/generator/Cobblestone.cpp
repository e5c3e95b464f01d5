#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr vec3 rocks[] = {rgb(0x66696d), rgb(0x838586), rgb(0x9a968e),
                          rgb(0x8a7f73), rgb(0xaea18c), rgb(0x9c8676)};

Texel stoneAt(vec2 uv) {
    static const Cells stones({10, 12}, 0.75F, 1);
    static const Cells facets({34, 34}, 1, 3);
    const vec2 bent = warped(uv, 9, 3, 0.007F, 2);
    const Cell stone = stones.at(bent);
    const vec2 own = stone.own(uv);
    const float lumps = noise(own, {26, 26}, 5, 7, 0.55F);
    const float grain = noise(own, {240, 240}, 2, 8, 0.8F);
    const float pits = spots(own + 0.002F * lumps, 110, 0.14F, 9);
    const float dome = roundOver((stone.roundBorder - 0.015F) / 0.25F, 2.6F);
    // Feet have polished the crowns; the flanks keep the faces that the hammer left.
    const float polish = smoothstep(0.75F, 1.05F, dome + 0.1F * lumps) * (0.4F + 0.6F * stone.chance(10));
    const float top = 21 + 6 * stone.chance(11) + 6 * glm::dot(stone.offset, stone.lean(12));

    Texel texel;
    texel.height =
        dome * top +
        (1 - 0.55F * polish) * (1.5F * lumps + 3.5F * facets.at(stone.own(bent)).bowl + 0.22F * grain) -
        0.7F * pits;
    const float mottle = noise(own, {16, 16}, 5, 13, 0.7F);
    texel.color = gradient(rocks, stone.chance(14) + 0.1F * mottle) *
                  (0.92F + 0.2F * stone.chance(15) + 0.09F * mottle +
                   (0.06F + 0.14F * stone.chance(16)) * grain - 0.3F * pits);
    texel.roughness = 0.74F - 0.38F * polish + 0.07F * grain + 0.2F * pits;
    texel.coat(0.75F * smoothstep(0.9F, 0.3F, dome + 0.15F * lumps), rgb(0x5a5042), 0.9F);
    return texel;
}

Texel paintCobblestone(vec2 uv) {
    Texel texel = stoneAt(uv);
    const float sand = noise(uv, {170, 170}, 2, 20, 0.8F);
    const float damp = noise(uv, {4, 4}, 5, 21, 0.65F);
    const float moss = smoothstep(0.0F, 0.5F, damp + 0.15F * sand);
    const float pebble = std::max(spots(uv, 75, 0.55F, 22), spots(uv, 131, 0.5F, 23)) * (1 - moss);
    const float ground = 8.5F + 2.5F * damp + 2.5F * moss + (0.5F + 0.5F * moss) * sand + 2.2F * pebble;

    vec3 soil = mix(rgb(0x5f5343) * (1 + 0.3F * sand), rgb(0x948a7a), smoothstep(0.2F, 0.7F, pebble));
    soil = mix(soil, mix(rgb(0x414b27), rgb(0x7a8040), saturate(0.45F + 0.6F * sand)), moss);
    texel.coat(0.4F * moss * smoothstep(7.0F, 0.0F, texel.height - ground), rgb(0x505a30), 0.85F);
    texel.coat(coverage(ground - texel.height), soil, 0.95F);
    texel.height = std::max(texel.height, ground);
    return texel;
}

} // namespace

Recipe cobblestone() {
    Recipe recipe("Cobblestone", Shading::Pbr, paintCobblestone);
    recipe.slots.push_back(Slot::Height);
    return recipe;
}

} // namespace relievo::generator
