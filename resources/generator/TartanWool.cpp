#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int threads = 128;

/// The stripes mirror about the first thread and the middle one, in warp and weft alike.
vec3 dyeOf(int thread) {
    constexpr vec3 navy = rgb(0x2c4478);
    constexpr vec3 green = rgb(0x38805a);
    constexpr vec3 black = rgb(0x24262e);
    constexpr std::pair<int, vec3> sett[] = {{2, rgb(0xe6dfcc)}, {12, navy},  {2, rgb(0xc03a34)},
                                             {8, navy},          {10, black}, {16, green},
                                             {2, rgb(0xc03a34)}, {8, green},  {2, black}};
    int place = std::min(thread, threads - 1 - thread);
    for (const auto& [count, dye] : sett) {
        place -= count;
        if (place < 0)
            return dye;
    }
    return rgb(0xe8c04c);
}

/// A yarn of the warp or the weft, with `at` in threads: x across it and y along it.
Texel yarnAt(vec2 at, bool isWeft) {
    const int thread = wrapped(int(std::floor(at.x)), threads);
    const int seed = isWeft ? 10 : 20;
    const Piece yarn{{thread, seed}};
    const vec2 own = yarn.own(at / float(threads));
    const float slub = noise(own, {1, 20}, 2, seed + 1);
    const float across = (fract(at.x) - 0.5F) / (0.56F + 0.08F * slub);
    const float body = std::sqrt(saturate(1 - across * across));
    // A 2/2 twill: over two, under two, and one step on with each thread.
    const float lift = std::sin((at.y - float(thread) + (isWeft ? -1.0F : 0.0F)) * halfTurn / 2);
    const float twist = noise({own.x, own.y + own.x}, {64, 384}, 1, seed + 2);

    Texel texel;
    texel.height = 2.2F * body + 1.9F * lift + 0.4F * twist + 0.4F * slub;
    texel.color = dyeOf(thread) *
                  (0.66F + 0.24F * body + 0.1F * lift + 0.1F * yarn.chance(3) + 0.16F * twist + 0.1F * slub);
    return texel;
}

Texel paintTartanWool(vec2 uv) {
    const vec2 at = warped(uv, 6, 4, 0.0022F, 1) * float(threads);
    const Texel warp = yarnAt(at, false);
    const Texel weft = yarnAt({at.y, at.x}, true);
    Texel texel = warp.height > weft.height ? warp : weft;
    const float fuzz = scratches(warped(uv, 50, 1, 0.004F, 2), 36, 3, 3);
    texel.coat(0.22F * fuzz, rgb(0xa8b0b4), 1);
    texel.height += 0.4F * fuzz + 5 * noise(uv, {4, 6}, 2, 4);
    return texel;
}

} // namespace

Recipe tartanWool() {
    return {"Tartan wool", Shading::Lambert, paintTartanWool, 2};
}

} // namespace relievo::generator
