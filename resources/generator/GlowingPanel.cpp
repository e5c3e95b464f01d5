#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int units = 16;
constexpr float unit = millimetres / units;
constexpr vec3 cyan = rgb(0x20b0ff);
constexpr vec3 amber = rgb(0xff9424);
constexpr vec3 housing = rgb(0x26292e);

enum class Fitting { Hatch, Vent, Strip, Ring, Lamps, Hazard };

struct Plate {
    /// In units.
    glm::ivec2 corner;
    glm::ivec2 size;
    Fitting fitting;
    vec3 paint;
};

constexpr vec3 slate = rgb(0x4c545f);
constexpr vec3 pale = rgb(0xaab0b6);
/// They cover the texture, some by running over its edges.
constexpr Plate plates[] = {
    {{6, 6}, {4, 4}, Fitting::Ring, slate},    {{10, 6}, {3, 2}, Fitting::Vent, slate},
    {{10, 8}, {5, 2}, Fitting::Hatch, pale},   {{13, 6}, {2, 2}, Fitting::Lamps, slate},
    {{15, 6}, {3, 4}, Fitting::Vent, slate},   {{2, 6}, {1, 4}, Fitting::Strip, slate},
    {{3, 6}, {3, 3}, Fitting::Hatch, pale},    {{3, 9}, {3, 1}, Fitting::Hazard, slate},
    {{5, 10}, {6, 1}, Fitting::Strip, slate},  {{11, 10}, {4, 1}, Fitting::Lamps, slate},
    {{15, 10}, {6, 1}, Fitting::Strip, slate}, {{4, 11}, {3, 3}, Fitting::Vent, slate},
    {{7, 11}, {5, 3}, Fitting::Hatch, pale},   {{12, 11}, {3, 3}, Fitting::Ring, slate},
    {{15, 11}, {5, 3}, Fitting::Hatch, slate}, {{9, 14}, {5, 4}, Fitting::Hatch, slate},
    {{14, 14}, {3, 4}, Fitting::Vent, slate},  {{1, 14}, {7, 4}, Fitting::Hatch, pale},
    {{8, 14}, {1, 4}, Fitting::Strip, slate},  {{4, 2}, {5, 3}, Fitting::Hatch, pale},
    {{9, 2}, {4, 3}, Fitting::Vent, slate},    {{13, 2}, {4, 3}, Fitting::Hatch, pale},
    {{1, 2}, {3, 3}, Fitting::Ring, slate},    {{4, 5}, {8, 1}, Fitting::Strip, slate},
    {{12, 5}, {4, 1}, Fitting::Hazard, slate}, {{0, 5}, {4, 1}, Fitting::Lamps, slate}};

/// Like `insideBox`, with the corners cut off.
float insideChamfered(vec2 at, vec2 halfSize, float cut) {
    const vec2 inside = halfSize - glm::abs(at);
    return std::min({inside.x, inside.y, (inside.x + inside.y - cut) * 0.707F});
}

/// Sinks a shape into the plate. Returns how near its rim the texel is, where paint wears off.
float sink(Texel& texel, float inside, float depth) {
    texel.height -= depth * smoothstep(0.0F, 3.5F, inside);
    return bell(inside, 2.5F);
}

/// A diffuser, hottest in the middle, and the light that it spills on what is round it.
void light(Texel& texel, float inside, const vec3& color) {
    const float lens = coverage(inside);
    texel.coat(lens, 0.4F * color, 0.2F);
    texel.height += 1.5F * roundOver(inside / 4);
    texel.glow += mix(0.34F * color * bell(inside, 11),
                      mix(0.8F * color, vec3(1), 0.42F * smoothstep(2.0F, 9.0F, inside)), lens);
}

/// `at` is from the plate's middle, in millimetres. Returns the same as `sink`.
float fit(Texel& texel, Fitting fitting, vec2 at, vec2 halfSize) {
    const auto well = [&](float inside) {
        texel.coat(coverage(inside - 2), housing, 0.55F);
        return sink(texel, inside, 4);
    };
    float rim = 0;
    switch (fitting) {
    case Fitting::Hatch: {
        const float seam = 2.5F - std::abs(insideChamfered(at, halfSize - 30.0F, 26));
        texel.coat(coverage(seam - 1), housing, 0.7F);
        rim = std::max(sink(texel, seam, 2), well(insideBox(at - vec2(halfSize.x - 80, 0), {24, 8}, 8)));
        break;
    }
    case Fitting::Vent: {
        const float opening = insideChamfered(at, halfSize - 26.0F, 12);
        const float slot = std::min(opening, 5.5F - 20 * std::abs(fract(at.y / 20) - 0.5F));
        rim = well(slot);
        texel.glow = 0.7F * amber * coverage(slot - 2) * smoothstep(-20.0F, 50.0F, opening);
        break;
    }
    case Fitting::Strip:
        rim = well(insideChamfered(at, halfSize - 14.0F, 8));
        light(texel, insideBox(at, halfSize - 23.0F, 6), cyan);
        break;
    case Fitting::Ring: {
        const float fromRing = std::abs(glm::length(at) - 0.58F * halfSize.x);
        const float fromSpokes = 0.707F * std::abs(std::abs(at.x) - std::abs(at.y)) - 4;
        const float hub = 0.26F * halfSize.x - glm::length(at);
        rim = std::max(well(17 - fromRing), well(hub));
        light(texel, std::max(std::min(8 - fromRing, fromSpokes), hub - 12), cyan);
        break;
    }
    case Fitting::Lamps: {
        const Piece lamp{glm::floor(at / 26.0F + vec2(0, 0.5F))};
        const vec2 offset = at - 26.0F * (vec2(lamp.id) + vec2(0.5F, 0));
        const vec2 board = 26.0F * (glm::floor((halfSize - vec2(24, 0)) / 26.0F) - vec2(0, 0.5F));
        rim = well(insideBox(at, board + 3.0F, 4));
        if (insideBox(at, board, 0) > 0)
            light(texel, insideBox(offset, {7, 5}, 2),
                  lamp.chance(1) < 0.3F   ? housing
                  : lamp.chance(2) < 0.4F ? amber
                                          : cyan);
        break;
    }
    case Fitting::Hazard:
        const float stripe = coverage(30 * (std::abs(fract((at.x + at.y) / 44) - 0.5F) - 0.25F));
        texel.coat(coverage(insideBox(at, halfSize - vec2(28, 14), 0)), mix(housing, rgb(0xd9a028), stripe),
                   0.5F);
        break;
    }
    return rim;
}

Texel paintGlowingPanel(vec2 uv) {
    const auto fromCorner = [&](const Plate& plate) {
        return fract(uv - vec2(plate.corner) / float(units)) * float(units);
    };
    const Plate& plate = *std::ranges::find_if(plates, [&](const Plate& candidate) {
        const vec2 at = fromCorner(candidate);
        return at.x < float(candidate.size.x) && at.y < float(candidate.size.y);
    });
    const Piece piece{plate.corner};
    const vec2 halfSize = 0.5F * unit * vec2(plate.size);
    const vec2 at = unit * fromCorner(plate) - halfSize;
    const float inside = insideChamfered(at, halfSize - 1.5F, 11);
    const float grime = noise(uv, {8, 5}, 6, 1, 0.66F);
    const float speckle = noise(uv, {45, 45}, 4, 2, 0.8F);

    Texel texel{.color = plate.paint * (0.9F + 0.2F * piece.chance(3)),
                .height = (5 + 3 * piece.chance(4)) * smoothstep(-1.0F, 6.0F, inside) + 0.03F * speckle,
                .roughness = 0.36F + 0.1F * piece.chance(7) + 0.09F * grime};
    const float rim = std::max(fit(texel, plate.fitting, at, halfSize), bell(inside - 5, 3));
    if (std::min(plate.size.x, plate.size.y) > 1) {
        const float fromBolt = glm::length(glm::abs(at) - halfSize + 22.0F);
        sink(texel, 9 - fromBolt, 2);
        texel.height += 2.5F * roundOver((5.5F - fromBolt) / 3) - 2 * coverage(2 - fromBolt);
        texel.coat(coverage(6 - fromBolt), rgb(0xb4b6ba), 0.35F, 1);
    }
    const float bare = std::max(smoothstep(0.85F, 1.05F, 0.9F * rim + 0.25F * speckle + 0.4F * grime * rim),
                                0.5F * scratches(uv, 12, 2, 8));
    texel.coat(bare, rgb(0xb9bcc0), 0.35F, 1);
    texel.coat(0.35F * smoothstep(0.0F, 1.4F, grime + 0.7F * bell(inside, 22)), rgb(0x35332f), 0.7F);
    texel.coat(coverage(1 - inside), 0.7F * housing, 0.8F);
    return texel;
}

} // namespace

Recipe glowingPanel() {
    Recipe recipe("Glowing panel", Shading::Pbr, paintGlowingPanel);
    recipe.addGlow(3);
    return recipe;
}

} // namespace relievo::generator
