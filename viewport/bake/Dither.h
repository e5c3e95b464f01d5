#pragma once

#include <cstdint>

namespace relievo {

/// From 0 to below 1, with neighbouring texels far apart: Roberts's R2 sequence, in whole numbers.
inline float ditherAt(int x, int y) {
    return float((3242174889U * std::uint32_t(x) + 2447445414U * std::uint32_t(y)) >> 8) / (1 << 24);
}

} // namespace relievo
