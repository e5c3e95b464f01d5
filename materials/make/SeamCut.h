#pragma once

#include "materials/image/MipChain.h"

#include <array>

namespace relievo {

/// Makes images tile. Along each pair of edges it lays a strip from the image's middle, which runs on
/// unbroken across them, and joins it where the two look most alike (Efros and Freeman, Image Quilting,
/// 2001). Nothing is scaled or blurred. One cut serves all the maps of a set, at any sizes. Throws
/// std::bad_alloc.
class SeamCut {
public:
    explicit SeamCut(const Image& guide);
    [[nodiscard]] Image applied(const Image& image, Averaging averaging) const;

private:
    /// In shares of the image's width.
    struct Strip {
        /// From a texel to the one that covers it.
        double shift = 0.5;
        /// From top to bottom: where the strip ends on the left, and where it starts on the right.
        std::array<std::vector<float>, 2> borders;
    };
    static Strip findStrip(const Image& guide);
    static Image withStrip(const Image& image, const Strip& strip, Averaging averaging);

    /// The second is for the image turned on its side.
    std::array<Strip, 2> m_strips;
};

} // namespace relievo
