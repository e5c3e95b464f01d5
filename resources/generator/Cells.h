#pragma once

#include "resources/generator/Painting.h"

#include <vector>

namespace relievo::generator {

/// Where a point lies in its cell. Lengths are in cell widths.
struct Cell : Piece {
    /// From the cell's seed point.
    vec2 offset;
    /// The squared length of `offset` less the cell's weight. It has no step at a border.
    float bowl;
    /// To the nearest border.
    float border;
    /// Like `border`, but its contours have round corners and it has no creases.
    float roundBorder;
};

/// Irregular cells that repeat every 1: a power diagram of points scattered about staggered rows.
class Cells {
public:
    /// `count.y` is even. `disorder` runs from 0, a honeycomb, to 1.
    Cells(glm::ivec2 count, float disorder, int seed);

    [[nodiscard]] Cell at(vec2 uv) const;

private:
    struct Border {
        vec2 outwards;
        float distance;
    };
    struct Site {
        /// From the corner of its place in the grid.
        vec2 position;
        float weight;
        std::vector<Border> borders;
    };

    [[nodiscard]] glm::ivec2 idOf(glm::ivec2 place) const;
    [[nodiscard]] const Site& siteAt(glm::ivec2 place) const;

    glm::ivec2 m_count;
    std::vector<Site> m_sites;
};

} // namespace relievo::generator
