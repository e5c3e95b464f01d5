#include "resources/generator/Cells.h"
#include "resources/generator/Recipes.h"

namespace relievo::generator {
namespace {

constexpr vec2 buttons(6, 5);
constexpr float buttonRadius = 14;
constexpr vec3 dyes[] = {rgb(0x34140f), rgb(0x5e2418), rgb(0x7e3a20), rgb(0xa2603a)};

Texel paintTuftedLeather(vec2 uv) {
    static const Cells pebbles({210, 220}, 1, 1);
    static const Cells creases({36, 58}, 1, 2);
    // Folds run along the whole numbers of `lattice`, and a button sits where two cross.
    const vec2 grid = warped(uv, 5, 2, 0.003F, 3) * buttons;
    const vec2 lattice(grid.x + grid.y, grid.x - grid.y);
    const vec2 toFolds = lattice - glm::round(lattice);
    const vec2 fromEvenRow = (grid - glm::round(grid)) / buttons * millimetres;
    const vec2 fromOddRow = (fract(grid) - 0.5F) / buttons * millimetres;
    const vec2 fromButton = glm::length(fromEvenRow) < glm::length(fromOddRow) ? fromEvenRow : fromOddRow;
    const float distance = glm::length(fromButton);
    const vec2 arch = 1.0F - (1.0F - 2.0F * glm::abs(toFolds)) * (1.0F - 2.0F * glm::abs(toFolds));
    const float cushion = std::sqrt((arch.x + 0.03F) * (arch.y + 0.03F));
    const float fold = bell(std::min(std::abs(toFolds.x), std::abs(toFolds.y)), 0.022F);
    const float pleats =
        noise(uv + 0.3F * fromButton / std::max(distance, 1.0F), {7, 7}, 2, 4) * bell(distance - 22, 19);

    const vec2 skin = warped(uv, 50, 2, 0.003F, 5);
    const float pebble = smoothstep(0.0F, 0.3F, pebbles.at(skin).border);
    const float mottle = noise(uv, {9, 9}, 5, 6, 0.68F);
    const float rubbed = smoothstep(0.5F, 1.25F, cushion + 0.25F * mottle);
    const float crease =
        bell(creases.at(skin).border, 0.05F) * smoothstep(-0.1F, 0.7F, noise(uv, {12, 12}, 2, 7));
    const float scratch = scratches(uv, 8, 2, 8);

    const float upholstery =
        17 * cushion - 10 * bell(distance, 36) + 2.2F * pleats + 0.9F * noise(uv, {12, 12}, 2, 9);
    const float crown = std::sqrt(saturate(1 - distance * distance / (buttonRadius * buttonRadius)));
    const float isButton = coverage(buttonRadius - distance);

    Texel texel;
    texel.height = mix(upholstery, -5 + 7 * crown, isButton) + 0.14F * pebble * (1 - 0.5F * rubbed) -
                   0.2F * crease - 0.1F * scratch;
    const float exposure =
        mix(0.2F + 0.2F * cushion + 0.28F * rubbed + 0.1F * pleats - 0.2F * fold - 0.25F * bell(distance, 26),
            0.5F * crown, isButton);
    texel.color = gradient(dyes, exposure + 0.08F * mottle + 0.09F * (pebble - 0.7F) +
                                     0.18F * crease * rubbed + 0.3F * scratch);
    texel.roughness = 0.47F - 0.12F * std::max(rubbed, isButton) - 0.06F * pebble + 0.04F * mottle +
                      0.2F * (crease + scratch + fold);
    return texel;
}

} // namespace

Recipe tuftedLeather() {
    return {"Tufted leather", Shading::Pbr, paintTuftedLeather};
}

} // namespace relievo::generator
