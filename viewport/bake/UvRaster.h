#pragma once

#include "viewport/bake/Projection.h"
#include "viewport/bake/UvLayout.h"

namespace relievo {

/// A texel that triangles touch.
struct Texel {
    /// From the image's top left corner.
    int x;
    int y;
    /// In its tile's list.
    std::uint32_t firstSample;
    std::uint32_t sampleCount;
};

struct RasterTile {
    std::vector<Texel> texels;
    std::vector<Sample> samples;
    /// Samples that lie in several triangles.
    std::size_t overlapping = 0;

    [[nodiscard]] std::span<const Sample> samplesOf(const Texel& texel) const {
        return std::span(samples).subspan(texel.firstSample, texel.sampleCount);
    }
};

/// Finds the places on the low mesh that an image's texels stand for, a small tile at a time.
class UvRaster {
public:
    UvRaster(const Mesh& mesh, const UvSquare& square, glm::ivec2 size, int samplesInTexel);

    [[nodiscard]] std::size_t tileCount() const { return m_bins.size(); }
    /// A texel that a triangle touches between its samples gets one at the triangle's edge.
    void fill(std::size_t number, RasterTile& tile) const;

private:
    struct Flat {
        std::uint32_t triangle;
        /// Each corner's weight, as a plane over x, y and 1.
        std::array<glm::dvec3, 3> weights;
        glm::ivec2 first;
        glm::ivec2 last;

        [[nodiscard]] glm::dvec3 weightsAt(const glm::dvec2& place) const;
        /// The texels of a row whose point `offset` lies inside, or no more than `reach` texels outside.
        [[nodiscard]] std::pair<int, int> span(int y, const glm::dvec2& offset, double reach) const;
    };

    std::vector<Flat> m_flats;
    std::vector<std::vector<std::uint32_t>> m_bins;
    std::vector<glm::dvec2> m_offsets;
    int m_tilesAcross;
};

} // namespace relievo
