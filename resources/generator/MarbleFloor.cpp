#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr int squares = 5;
constexpr float squareSide = millimetres / squares * 0.707F;

Texel paintMarbleFloor(vec2 uv) {
    static const Cells fractures({10, 22}, 1, 1);
    // Black and white squares, laid on the diagonal. A square is known by where its middle is.
    const vec2 lattice = vec2(uv.x + uv.y, uv.x - uv.y) * float(squares);
    const glm::ivec2 place(glm::round(lattice));
    const Piece square{{wrapped(place.x + place.y, 2 * squares), wrapped(place.x - place.y, 2 * squares)}};
    const bool isBlack = square.id.x % 2 == 0;
    const vec2 at = (lattice - vec2(place)) * squareSide;

    const vec2 heading = glm::normalize(square.lean(2));
    const vec2 slab =
        square.own(vec2(glm::dot(at, heading), at.x * heading.y - at.y * heading.x) / millimetres);
    const vec2 folded = warped(slab, 11, 5, 0.017F, 3);
    const float crystals = noise(slab, {90, 90}, 3, 13, 0.8F);
    const float cloud = noise(folded, {11, 23}, 4, 4, 0.65F);
    const float fromVein = std::abs(noise(folded, {4, 12}, 2, 7) + 0.025F * crystals);
    const float hairline = bell(fractures.at(folded).border, 0.022F) * smoothstep(-0.5F, 0.7F, cloud);
    const float vein =
        saturate(bell(fromVein, 0.024F + 0.03F * saturate(cloud)) * (0.6F + 0.3F * cloud) +
                 0.25F * bell(fromVein, 0.2F) * (1 + cloud + 0.7F * crystals) + 0.55F * hairline);
    const float inside =
        insideBox(at, vec2(squareSide / 2 - 1), 2) - 3 * smoothstep(0.6F, 1.1F, noise(uv, {40, 40}, 2, 8));
    const float scratch = scratches(uv, 9, 2, 9);

    Texel texel;
    texel.height = 1.4F * roundOver(inside / 3.5F) + 0.006F * glm::dot(at, square.lean(10)) - 0.07F * vein -
                   0.05F * scratch + 0.05F * cloud;
    texel.color =
        isBlack
            ? mix(rgb(0x272c2d) * (1 + 0.22F * cloud + 0.08F * crystals), rgb(0xd0c8b4), 0.85F * vein * vein)
            : mix(rgb(0xf4efe6) * (0.95F + 0.04F * square.chance(11) - 0.045F * cloud + 0.012F * crystals),
                  mix(rgb(0x6f7378), rgb(0x9c8460), square.chance(12)), 0.8F * vein);
    texel.roughness = 0.06F + 0.2F * vein + 0.3F * scratch;
    texel.coat(coverage(0.3F - inside), rgb(0x77716a), 1);
    return texel;
}

} // namespace

Recipe marbleFloor() {
    Recipe recipe("Marble floor", Shading::Phong, paintMarbleFloor);
    recipe.preset.material.ambient = grey(0.54);
    recipe.preset.material.specular = grey(1);
    recipe.preset.material.specularPower = 320;
    return recipe;
}

} // namespace relievo::generator
