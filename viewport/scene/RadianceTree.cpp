#include "viewport/scene/RadianceTree.h"

#include "materials/core/Parallel.h"

#include <glm/geometric.hpp>

#include <array>
#include <bit>

namespace relievo {
namespace {

constexpr int blockSide = 4;
constexpr int blockTexels = blockSide * blockSide;

float brightness(const glm::vec3& power) {
    return power.r + power.g + power.b;
}

} // namespace

/// Neighbouring results that share one walk of the tree, laid out so that the compiler vectorises over them.
struct RadianceTree::Block {
    using Values = std::array<float, blockTexels>;

    /// The squared distance from texel `i`'s direction to another.
    [[nodiscard]] float chordSquared(int i, const glm::vec3& to) const {
        return (x[i] - to.x) * (x[i] - to.x) + (y[i] - to.y) * (y[i] - to.y) + (z[i] - to.z) * (z[i] - to.z);
    }

    glm::vec3 centre;
    float radius;
    float lobeRadius;
    Values x{}, y{}, z{};
    Values red{}, green{}, blue{}, weight{};
};

RadianceTree::RadianceTree(const CubeMap& source) : m_levels(std::bit_width(unsigned(source.side))) {
    m_levels.back().reserve(source.texels.size());
    for (int row = 0; row < 6 * source.side; ++row) {
        for (int x = 0; x < source.side; ++x) {
            const glm::vec3 vector =
                source.vector(row / source.side, float(x) + 0.5F, float(row % source.side) + 0.5F);
            const float nearness = 1 / glm::length(vector);
            const float area = nearness * nearness * nearness * 4 / float(source.side * source.side);
            m_levels.back().push_back(
                {source.texels[row * source.side + x] * area, area, vector * nearness, vector * nearness});
        }
    }
    for (int level = int(m_levels.size()) - 2; level >= 0; --level) {
        const int side = 1 << level;
        m_levels[level].resize(std::size_t(6) * side * side);
        for (int index = 0; index < 6 * side * side; ++index) {
            Patch& patch = m_levels[level][index];
            glm::dvec3 lightSum(0); // a float's square would overflow or vanish
            for (const int offset : {0, 1, 2 * side, 2 * side + 1}) {
                const Patch& child = m_levels[level + 1][index / side * 4 * side + index % side * 2 + offset];
                patch.power += child.power;
                patch.area += child.area;
                patch.centre += child.centre * child.area;
                lightSum += child.lightCentre * brightness(child.power);
            }
            patch.centre = glm::normalize(patch.centre);
            patch.lightCentre =
                glm::length(lightSum) > 0 ? glm::vec3(glm::normalize(lightSum)) : patch.centre;
        }
    }
}

template <class Lobe>
void RadianceTree::gather(Block& block, Lobe lobe, std::size_t level, int x, int row) const {
    constexpr float widestOverDistance = 0.45F;
    const Patch patch = m_levels[level][(row << level) + x];
    const float width = std::sqrt(patch.area);
    const float distance = glm::distance(patch.centre, block.centre) - block.radius;
    if (distance - width > std::sqrt(2.0F)) // below the horizon
        return;
    // Far from a narrow lobe little light is left, so patches may grow; a wide one still bends at the
    // horizon.
    const float widest = std::min(widestOverDistance * std::max(distance, block.lobeRadius),
                                  block.lobeRadius < 0.1F ? 0.6F : 0.22F);
    if (level + 1 < m_levels.size() && width > widest) {
        for (int child = 0; child < 4; ++child)
            gather(block, lobe, level + 1, 2 * x + child % 2, 2 * row + child / 2);
        return;
    }
    for (int i = 0; i < blockTexels; ++i) {
        const float fraction = lobe(block.chordSquared(i, patch.lightCentre));
        block.red[i] += fraction * patch.power.r;
        block.green[i] += fraction * patch.power.g;
        block.blue[i] += fraction * patch.power.b;
        block.weight[i] += patch.area * lobe(block.chordSquared(i, patch.centre));
    }
}

template <class Lobe>
CubeMap RadianceTree::blur(int side, float lobeRadius, Lobe lobe) const {
    CubeMap cube(side);
    const auto blurBlock = [&](int face, int left, int top) {
        const auto direction = [&](float x, float y) {
            return glm::normalize(cube.vector(face, float(left) + x, float(top) + y));
        };
        Block block{direction(blockSide / 2.0F, blockSide / 2.0F), blockSide / float(side), lobeRadius};
        for (int i = 0; i < blockTexels; ++i) {
            const int row = i / blockSide;
            const glm::vec3 normal = direction(float(i % blockSide) + 0.5F, float(row) + 0.5F);
            block.x[i] = normal.x;
            block.y[i] = normal.y;
            block.z[i] = normal.z;
        }
        for (int root = 0; root < 6; ++root)
            gather(block, lobe, 0, 0, root);
        for (int i = 0; i < blockTexels; ++i)
            cube.at(face, left + i % blockSide, top + i / blockSide) =
                glm::vec3(block.red[i], block.green[i], block.blue[i]) / block.weight[i];
    };
    parallelRanges(6 * side / blockSide, 1, [&](std::size_t begin, std::size_t end) {
        for (int row = int(begin) * blockSide; row < int(end) * blockSide; row += blockSide)
            for (int left = 0; left < side; left += blockSide)
                blurBlock(row / side, left, row % side);
    });
    return cube;
}

CubeMap RadianceTree::ggxBlur(int side, float alpha) const {
    // With V = N and c the chord from N to L: n.L = 1 - c^2 / 2, and 1 - (n.H)^2 = c^2 / 4.
    return blur(side, 1.3F * alpha, [a2 = alpha * alpha](float chordSquared) {
        const float root = a2 + 0.25F * (1 - a2) * chordSquared;
        const float NoL = 1 - 0.5F * chordSquared;
        return (NoL + std::abs(NoL)) / (root * root); // twice max(n.L, 0), without a branch
    });
}

CubeMap RadianceTree::lensBlur(int side, float radius) const {
    return blur(side, radius, [spread = 0.09F / (radius * radius)](float chordSquared) {
        const float base = 1 / (1 + spread * chordSquared);
        const float fourth = (base * base) * (base * base);
        return fourth * fourth;
    });
}

} // namespace relievo
