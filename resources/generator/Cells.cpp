#include "resources/generator/Cells.h"

#include <limits>

namespace relievo::generator {

Cells::Cells(glm::ivec2 count, float disorder, int seed) : m_count(count) {
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x) {
            const Piece piece{{x, y}};
            const vec2 regular(y % 2 == 0 ? 0.25F : 0.75F, 0.5F);
            m_sites.push_back({regular + disorder * vec2(0.36F, 0.42F) * piece.lean(seed),
                               0.25F * disorder * piece.chance(seed + 1)});
        }

    constexpr int reach = 2;
    constexpr float farthestBorder = 1.1F;
    for (int index = 0; index < count.x * count.y; ++index) {
        Site& site = m_sites[index];
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x) {
                if (x == 0 && y == 0)
                    continue;
                const Site& other = siteAt({index % count.x + x, index / count.x + y});
                const vec2 between = vec2(x, y) + other.position - site.position;
                const float apart = glm::length(between);
                const float distance = (apart * apart + site.weight - other.weight) / (2 * apart);
                if (distance < farthestBorder)
                    site.borders.push_back({between / apart, distance});
            }
    }
}

glm::ivec2 Cells::idOf(glm::ivec2 place) const {
    return {wrapped(place.x, m_count.x), wrapped(place.y, m_count.y)};
}

const Cells::Site& Cells::siteAt(glm::ivec2 place) const {
    const glm::ivec2 id = idOf(place);
    return m_sites[id.y * m_count.x + id.x];
}

Cell Cells::at(vec2 uv) const {
    const vec2 point = uv * vec2(m_count);
    const glm::ivec2 home(glm::floor(point));
    Cell cell{};
    cell.bowl = cell.border = std::numeric_limits<float>::max();
    for (int y = home.y - 1; y <= home.y + 1; ++y)
        for (int x = home.x - 1; x <= home.x + 1; ++x) {
            const Site& site = siteAt({x, y});
            const vec2 offset = point - vec2(x, y) - site.position;
            if (const float bowl = glm::dot(offset, offset) - site.weight; bowl < cell.bowl) {
                cell.id = {x, y};
                cell.offset = offset;
                cell.bowl = bowl;
            }
        }
    cell.id = idOf(cell.id);

    float closeness = 0;
    for (const Border& border : siteAt(cell.id).borders) {
        const float distance = std::max(border.distance - glm::dot(cell.offset, border.outwards), 1e-4F);
        cell.border = std::min(cell.border, distance);
        closeness += 1 / (distance * distance);
    }
    cell.roundBorder = 1 / std::sqrt(closeness);
    return cell;
}

} // namespace relievo::generator
