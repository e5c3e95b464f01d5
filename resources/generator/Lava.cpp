#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr vec3 heats[] = {rgb(0x000000), rgb(0x400602), rgb(0x9c1c04),
                          rgb(0xe04a08), rgb(0xff8618), rgb(0xffb848)};

Texel paintLava(vec2 uv) {
    static const Cells rafts({7, 8}, 1, 1);
    static const Cells shards({23, 24}, 1, 2);
    const vec2 bent = warped(uv, 7, 4, 0.024F, 3);
    const Cell raft = rafts.at(bent);
    const Cell shard = shards.at(bent);
    const vec2 own = raft.own(uv);
    const float warmth = saturate(0.5F + 0.7F * noise(uv, {4, 4}, 2, 4));
    const float inland = mix(raft.border, raft.roundBorder, 0.6F) - 0.085F * warmth * warmth;
    const float crust = roundOver(inland / 0.11F);
    const float clinker = noise(own, {26, 26}, 5, 7, 0.7F);
    const float ropes =
        std::abs(std::sin(30 * glm::length(raft.offset - 0.7F * raft.lean(8)))) * raft.chance(9);
    const float vesicle = std::max(spots(own, 90, 0.3F, 10), spots(own, 170, 0.3F, 11));
    const float fissure =
        bell(shard.border, 0.05F) * smoothstep(-0.3F, 0.5F, clinker + warmth - 2.5F * inland);
    const float skin = noise(uv, {55, 55}, 3, 12, 0.7F);

    Texel texel;
    texel.height = crust * (9 + 3 * raft.chance(13) + 4 * glm::dot(raft.offset, raft.lean(14)) +
                            1.5F * clinker + 1.3F * ropes - 1.5F * vesicle - 3 * fissure) +
                   0.4F * skin;
    texel.color = mix(rgb(0x272728), rgb(0x4c4c4e),
                      saturate(0.3F + 0.35F * clinker + 0.25F * raft.chance(15) - 0.4F * vesicle));
    texel.roughness = 0.7F + 0.12F * clinker - 0.15F * ropes + 0.2F * vesicle;
    // The crust is hottest where it is thinnest, and the melt cools against it.
    const float melt =
        (0.5F + 0.5F * smoothstep(0.015F, -0.05F, inland)) * (1 - 0.42F * smoothstep(-0.2F, 0.6F, skin));
    const float heat = std::max(melt * std::exp(-std::max(inland, 0.0F) / (0.015F + 0.075F * warmth)) *
                                    (1 - 0.3F * crust * clinker),
                                0.6F * fissure * warmth);
    texel.glow = gradient(heats, heat);
    texel.coat(smoothstep(0.1F, 0.6F, heat), rgb(0x381408), 0.75F);
    return texel;
}

} // namespace

Recipe lava() {
    Recipe recipe("Lava", Shading::Pbr, paintLava);
    recipe.addGlow(2.2);
    return recipe;
}

} // namespace relievo::generator
