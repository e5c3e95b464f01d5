#include "resources/generator/Painting.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int plankRows = 11;
constexpr float boardWidth = millimetres / plankRows;
constexpr vec3 tones[] = {rgb(0x7a5538), rgb(0x9c734a), rgb(0xb68f60), rgb(0xcaa87a)};

struct Board : Piece {
    /// From its middle, in millimetres.
    vec2 at;
    vec2 halfSize;
};

/// Each row is cut in two.
Board boardAt(vec2 uv) {
    const float down = fract(uv.y + 0.5F / plankRows) * plankRows;
    const int row = int(down);
    const float along = fract(uv.x + 0.382F * float(row + 1));
    const float cut = 0.35F + 0.3F * random(0, row, 1);
    const bool isFirst = along < cut;
    const float length = isFirst ? cut : 1 - cut;
    return {{{isFirst ? 0 : 1, row}},
            {(along - (isFirst ? 0 : cut) - length / 2) * millimetres, (fract(down) - 0.5F) * boardWidth},
            {length / 2 * millimetres, boardWidth / 2}};
}

Texel paintOakPlanks(vec2 uv) {
    const Board board = boardAt(uv);
    const vec2 own = board.own(uv);
    const vec2 fromKnot = (board.at - 0.6F * board.lean(2) * board.halfSize) * vec2(0.65F, 1);
    const float knotDistance =
        board.chance(3) < 0.45F ? glm::length(fromKnot) / (5 + 5 * board.chance(4)) : 100;
    const float knot = smoothstep(1.2F, 0.8F, knotDistance);

    // The saw cuts the log's growth rings at a slant, which draws the arches of flat-sawn wood.
    const float fibres = noise(own, {9, 210}, 3, 7, 0.7F);
    const vec2 fromPith(board.at.y + 50 * board.lean(8).x + 7 * noise(own, {4, 5}, 2, 9),
                        45 + 0.11F * board.at.x * board.lean(10).x + 4 * noise(own, {4, 12}, 3, 11));
    const float radius =
        glm::length(fromPith) + 0.35F * fibres + 20 / (1 + 0.22F * knotDistance * knotDistance);
    const float age = radius / (2.8F + 2.6F * board.chance(12)) +
                      0.9F * noise({radius / millimetres, own.y - uv.y}, {70, 1}, 1, 13);
    const float earlywood = smoothstep(0.0F, 0.15F, fract(age)) * smoothstep(0.75F, 0.15F, fract(age));
    const float pores = smoothstep(0.0F, 0.7F, noise(own, {60, 480}, 1, 14) + 0.55F * earlywood - 0.3F);
    const float streaks = noise(own, {3, 26}, 3, 15, 0.6F);

    const float inside = insideBox(board.at, board.halfSize - 1.0F, 2) + 0.35F * noise(own, {30, 60}, 2, 16);
    const float nail =
        glm::length(glm::abs(board.at) - board.halfSize + vec2(18, 22) + 3.0F * board.lean(17));
    const float wear = smoothstep(-0.3F, 0.9F, noise(uv, {3, 5}, 3, 18, 0.6F));
    const float sanding = noise(uv, {330, 330}, 1, 24);
    const float scratch = scratches(uv, 7, 3, 19);

    Texel texel;
    texel.height = 3.5F * roundOver((inside + 1) / 5) + board.chance(20) +
                   0.012F * board.at.y * board.lean(21).y + 0.25F * streaks + 0.05F * fibres +
                   0.025F * sanding - 0.13F * earlywood - 0.12F * pores - 0.2F * scratch - 0.3F * knot -
                   1.2F * coverage(3.5F - nail);
    texel.color = gradient(tones, 0.08F + 0.84F * board.chance(22) + 0.2F * streaks + 0.1F * wear) *
                  (1 + 0.085F * fibres);
    texel.roughness = 0.36F + 0.16F * wear + 0.06F * board.chance(23) + 0.2F * scratch;
    texel.coat(0.26F * earlywood + 0.32F * pores, rgb(0x553620), 0.7F);
    texel.coat(0.35F * bell(knotDistance, 2.6F) + 0.6F * knot,
               rgb(0x46291a) * (1 + 0.25F * std::sin(11 * knotDistance)), 0.45F);
    texel.coat(0.25F * scratch, rgb(0xd8bc90), 0.6F);
    texel.coat(0.22F * bell(inside, 7) + 0.45F * bell(nail, 8), rgb(0x40301f),
               0.6F); // grime, and the stain of iron on oak
    texel.coat(coverage(3 - nail), rgb(0x77726c), 0.5F, 1);
    texel.coat(coverage(0.4F - inside), rgb(0x241a12), 0.95F);
    return texel;
}

} // namespace

Recipe oakPlanks() {
    return {"Oak planks", Shading::Pbr, paintOakPlanks};
}

} // namespace relievo::generator
