#pragma once

#include "viewport/scene/CubeMap.h"

namespace relievo {

/// Blurs a cube map by summing all of it for every result: near parts texel by texel, and far parts as ever
/// larger patches (Barnes and Hut, 1986). Sampling the lobe would scatter copies of a small sun over it.
class RadianceTree {
public:
    /// The side must be a power of two.
    explicit RadianceTree(const CubeMap& source);

    /// What a GGX surface reflects when seen along its normal. At alpha 1 that is the cosine-weighted mean.
    /// `side` is a multiple of 4 here and below.
    [[nodiscard]] CubeMap ggxBlur(int side, float alpha) const;
    /// A blur with almost no tails, like a lens's, that falls to about half at `radius` radians.
    [[nodiscard]] CubeMap lensBlur(int side, float radius) const;

private:
    struct Patch {
        /// Radiance times area.
        glm::vec3 power{};
        /// In steradians.
        float area = 0;
        /// Unit vectors to the patch's middle and to the middle of its light.
        glm::vec3 centre{};
        glm::vec3 lightCentre{};
    };
    struct Block;

    template <class Lobe>
    CubeMap blur(int side, float lobeRadius, Lobe lobe) const;
    template <class Lobe>
    void gather(Block& block, Lobe lobe, std::size_t level, int x, int row) const;

    /// Level n has faces of 2^n patches a side, stacked into one column.
    std::vector<std::vector<Patch>> m_levels;
};

} // namespace relievo
