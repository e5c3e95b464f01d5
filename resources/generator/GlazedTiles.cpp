#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int tileColumns = 9;
constexpr int rows = 2 * tileColumns;
constexpr float radius = millimetres / rows;
constexpr vec3 glazes[] = {rgb(0x0f3f5a), rgb(0x12647a), rgb(0x1c8a90), rgb(0x4cb0a8), rgb(0xa4d6c6)};

struct Scale : Piece {
    /// From its circle's centre, in millimetres.
    vec2 at;
};

Scale nearestInRow(vec2 uv, int row) {
    const float along = uv.x * tileColumns + 0.5F * float(row % 2);
    return {{{int(along) % tileColumns, row % rows}},
            radius * vec2(2 * fract(along) - 1, uv.y * rows - float(row))};
}

Texel paintGlazedTiles(vec2 uv) {
    static const Cells crazing({70, 70}, 1, 1);
    // Fish scales: each is a circle less the two that overlap it from the row above.
    const int row = int(uv.y * rows);
    const bool isUpper = glm::length(nearestInRow(uv, row).at) < radius;
    const Scale tile = nearestInRow(uv, isUpper ? row : row + 1);
    const float belowNeighbours =
        glm::length(vec2(std::abs(tile.at.x) - radius, tile.at.y + radius)) - radius;
    const vec2 own = tile.own(uv);
    const float inside =
        std::min(radius - glm::length(tile.at), belowNeighbours) - 2 + 0.45F * noise(own, {36, 36}, 2, 2);
    const float shoulder = roundOver(inside / 8, 2.5F);
    const float ripple = noise(own, {18, 18}, 3, 3, 0.35F);
    const float craze = bell(crazing.at(own).border, 0.045F) * tile.chance(4);
    const float pinhole = spots(own, 120, 0.03F, 7);
    const float chip = smoothstep(0.0F, 0.12F, noise(own, {30, 30}, 3, 8) - 0.65F - 0.07F * inside);
    const float sand = noise(uv, {370, 370}, 1, 9);

    Texel texel;
    texel.height = shoulder * (4 + 0.55F * ripple + 0.03F * glm::dot(tile.at, tile.lean(10))) -
                   0.25F * pinhole - 0.8F * chip;
    // Glaze pools dark in the hollows and runs thin and pale over the edges.
    texel.color = gradient(glazes, 0.14F + 0.55F * tile.chance(11) + 0.1F * ripple +
                                       0.09F * noise(own, {30, 14}, 4, 12, 0.65F) + 0.28F * bell(inside, 4) -
                                       0.0016F * tile.at.y) *
                  (1 - 0.17F * craze - 0.3F * pinhole);
    const float grime = noise(uv, {7, 7}, 4, 13, 0.7F);
    texel.roughness = 0.07F + 0.1F * smoothstep(0.1F, 1.0F, grime) + 0.1F * craze;
    texel.coat(chip, rgb(0xc9a688), 0.85F);
    const float isGrout = coverage(0.5F - inside);
    texel.coat(isGrout, rgb(0xcdc6b6) * (0.9F + 0.09F * sand - 0.2F * grime), 0.92F);
    texel.height = mix(texel.height, 0.4F + 0.15F * inside + 0.18F * sand, isGrout);
    return texel;
}

} // namespace

Recipe glazedTiles() {
    return {"Glazed tiles", Shading::Pbr, paintGlazedTiles};
}

} // namespace relievo::generator
