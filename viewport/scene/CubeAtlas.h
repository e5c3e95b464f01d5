#pragma once

#include "viewport/scene/CubeMap.h"

#include <QFloat16>

#include <array>
#include <memory>

namespace relievo {

inline constexpr int specularLevels = 6;

/// An environment's cube maps in one flat texture, as `environment.glsl` reads them. Each cube is a column of
/// faces, and each face has a border of its neighbours' texels, so that bilinear taps show no seam. Software
/// drivers sample this much faster than a cube map with mip levels.
struct CubeAtlas {
    /// Linear radiance; the fourth value is padding.
    using Texel = std::array<qfloat16, 4>;

    /// Where a cube's column starts, and the side of its faces without their borders. In texels.
    struct Place {
        int left;
        int top;
        int side;

        /// x and y go from -1 to `side`.
        [[nodiscard]] constexpr int index(int face, int x, int y) const {
            return (top + face * (side + 2) + 1 + y) * width + left + 1 + x;
        }
    };

    static constexpr int sharpestSide = 256;
    static constexpr int width = 2 * sharpestSide + 4;
    static constexpr int height = 6 * (sharpestSide + 2);
    static constexpr std::size_t byteCount = sizeof(Texel) * width * height;

    /// A mirror's view, then ever wider GGX lobes, each level half the side of the one before.
    static constexpr Place specular(int level) {
        const int side = sharpestSide >> level;
        return {2 * (sharpestSide - side + level), 0, side};
    }
    /// Irradiance over pi: what a white matte surface shows. It and the next lie below specular level 1.
    static constexpr Place diffuse{sharpestSide + 2, 6 * (sharpestSide / 2 + 2), 32};
    /// Out of focus, for the blurred backdrop.
    static constexpr Place backdrop{diffuse.left + diffuse.side + 2, diffuse.top, 64};

    /// Radiance past a half float's range is clamped.
    static void write(const CubeMap& cube, const Place& place, Texel* texels);

    [[nodiscard]] CubeMap read(const Place& place) const;

    std::shared_ptr<const Texel> texels;
};

} // namespace relievo
