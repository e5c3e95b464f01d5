#include "viewport/bake/UvLayout.h"

#include "materials/core/UdimNames.h"

#include <set>

namespace relievo {
namespace {

using SquareNumber = std::pair<int, int>;

struct UvTriangle {
    UvTriangle(const Mesh& mesh, std::uint32_t number) : number(number) {
        constexpr float farthest = 1e6;
        // UVs on a square's border often lie a hair past it.
        constexpr float slack = 1e-3F;
        const Triangle triangle(mesh, number);
        uvs = {glm::clamp(triangle.a.uv, -farthest, farthest), glm::clamp(triangle.b.uv, -farthest, farthest),
               glm::clamp(triangle.c.uv, -farthest, farthest)};
        square = glm::floor((uvs[0] + uvs[1] + uvs[2]) / 3.0F);
        first = glm::min(square, glm::ivec2(glm::floor(glm::min(uvs[0], glm::min(uvs[1], uvs[2])) + slack)));
        last = glm::max(square, glm::ivec2(glm::floor(glm::max(uvs[0], glm::max(uvs[1], uvs[2])) - slack)));
        const glm::vec2 a = uvs[1] - uvs[0];
        const glm::vec2 b = uvs[2] - uvs[0];
        signedArea = (a.x * b.y - a.y * b.x) / 2;
    }

    /// Where a corner lies in its square, in steps coarse enough for rounding not to matter.
    [[nodiscard]] SquareNumber cell(int corner) const {
        const glm::ivec2 steps = glm::round((uvs[corner] - glm::vec2(square)) * 4096.0F);
        return {steps.x, steps.y};
    }

    std::uint32_t number;
    std::array<glm::vec2, 3> uvs;
    glm::ivec2 square;
    /// The squares that it touches.
    glm::ivec2 first;
    glm::ivec2 last;
    float signedArea;
};

bool isUdimTile(const glm::ivec2& square) {
    return square.x >= 0 && square.x < udimsInRow && square.y >= 0 && square.y < udimsInRow;
}

class MaterialLayout {
public:
    explicit MaterialLayout(std::vector<UvTriangle> triangles) : m_triangles(std::move(triangles)) {
        const auto rank = [](const UvTriangle& triangle) {
            return std::tuple(triangle.square != glm::ivec2(0), triangle.square.y, triangle.square.x,
                              triangle.signedArea < 0);
        };
        std::ranges::stable_sort(m_triangles, {}, rank);
        m_home = m_triangles.front().square;
        for (const UvTriangle& triangle : m_triangles)
            for (int corner = 0; corner < 3 && triangle.square == m_home; ++corner)
                m_homeCells.insert(triangle.cell(corner));
    }

    /// An unmirrored copy of the whole first square may be either, and as a tile it loses nothing.
    [[nodiscard]] bool looksLikeUdim() const {
        struct Sums {
            float area = 0;
            float signedArea = 0;
            float ownArea = 0;
        };
        std::map<SquareNumber, Sums> squares;
        float area = 0;
        float crossingArea = 0;
        for (const UvTriangle& triangle : m_triangles) {
            const float size = std::abs(triangle.signedArea);
            area += size;
            crossingArea += triangle.first != triangle.last ? size : 0;
            if (!isUdimTile(triangle.square))
                continue;
            Sums& sums = squares[{triangle.square.x, triangle.square.y}];
            sums = {sums.area + size, sums.signedArea + triangle.signedArea,
                    sums.ownArea + (isCopy(triangle) ? 0 : size)};
        }
        if (squares.size() < 2 || crossingArea > 0.02F * area)
            return false;
        const Sums home = squares[{m_home.x, m_home.y}];
        return std::ranges::any_of(squares, [&](const auto& entry) {
            const auto& [number, sums] = entry;
            return number != SquareNumber(m_home.x, m_home.y) &&
                   (sums.ownArea > 0.05F * sums.area ||
                    std::abs(sums.area - home.area) + std::abs(sums.signedArea - home.signedArea) <
                        0.01F * home.area);
        });
    }

    void addTo(UvLayout& layout, int material, bool isUdim) const {
        std::map<int, UvSquare> squares;
        for (const UvTriangle& triangle : m_triangles) {
            const bool isTile = isUdim && isUdimTile(triangle.square);
            if (!isTile && isCopy(triangle))
                continue;
            const bool isTiling = glm::any(glm::greaterThan(triangle.last - triangle.first, glm::ivec2(1)));
            layout.tilingTriangles += isTiling;
            const glm::ivec2 first = isTile || isTiling ? triangle.square : triangle.first;
            const glm::ivec2 last = isTile || isTiling ? triangle.square : triangle.last;
            const int udim = firstUdim + (isTile ? triangle.square.x + udimsInRow * triangle.square.y : 0);
            for (int y = first.y; y <= last.y; ++y)
                for (int x = first.x; x <= last.x; ++x)
                    squares[udim].entries.push_back({triangle.number, {x, y}});
        }
        for (auto& [udim, square] : squares)
            layout.squares.push_back({material, squares.size() > 1 ? udim : 0, std::move(square.entries)});
    }

private:
    [[nodiscard]] bool isCopy(const UvTriangle& triangle) const {
        const auto liesOverHome = [&](int corner) {
            const auto [x, y] = triangle.cell(corner);
            for (int cell = 0; cell < 9; ++cell)
                if (m_homeCells.contains({x + cell % 3 - 1, y + cell / 3 - 1}))
                    return true;
            return false;
        };
        return triangle.square != m_home && std::ranges::all_of(std::array{0, 1, 2}, liesOverHome);
    }

    std::vector<UvTriangle> m_triangles;
    glm::ivec2 m_home{};
    std::set<SquareNumber> m_homeCells;
};

} // namespace

UvLayout::UvLayout(const BakeScene& scene, BakeUdim udim) {
    std::map<int, std::vector<UvTriangle>> byMaterial;
    for (const Submesh& submesh : scene.low.submeshes)
        for (std::uint32_t number = submesh.firstIndex / 3;
             number < (submesh.firstIndex + submesh.indexCount) / 3; ++number)
            if (const UvTriangle triangle(scene.low, number); scene.pairOf[number] != BakeScene::noPair &&
                                                              !submesh.layout.hasProjectedUvs &&
                                                              triangle.signedArea != 0)
                byMaterial[submesh.material].push_back(triangle);
    for (auto& [material, triangles] : byMaterial) {
        const MaterialLayout layout(std::move(triangles));
        layout.addTo(*this, material,
                     udim == BakeUdim::On || (udim == BakeUdim::Auto && layout.looksLikeUdim()));
    }
}

} // namespace relievo
