#pragma once

#include "materials/image/Image.h"

#include <cmath>
#include <numbers>

namespace relievo {

/// One step of an 8-bit channel.
inline constexpr float byteStep = 1.0F / 255;

/// What a normal map's texel stands for. It need not have length 1.
struct Direction {
    float x = 0;
    float y = 0;
    float z = 1;
};

inline Direction decoded(const Rgba& texel) {
    return {2 * texel.r - 1, 2 * texel.g - 1, 2 * texel.b - 1};
}

inline Rgba encoded(const Direction& d, float alpha = 1) {
    return {0.5F * d.x + 0.5F, 0.5F * d.y + 0.5F, 0.5F * d.z + 0.5F, alpha};
}

inline float dot(const Direction& a, const Direction& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline float length(const Direction& d) {
    return std::sqrt(dot(d, d));
}

/// Flat where the vector is too short to have a direction, or is not finite.
inline Direction unit(const Direction& d) {
    const float size = length(d);
    return size > 4 * byteStep && std::isfinite(size) ? Direction{d.x / size, d.y / size, d.z / size}
                                                      : Direction();
}

/// The Z that gives the vector this length, or 0 if it is longer already.
inline float missingZ(const Direction& d, float size = 1) {
    return std::sqrt(std::max(0.0F, size * size - d.x * d.x - d.y * d.y));
}

inline float degreesBetween(const Direction& a, const Direction& b) {
    return std::acos(std::clamp(dot(unit(a), unit(b)), -1.0F, 1.0F)) * 180 / std::numbers::pi_v<float>;
}

/// Turns `detail` by the rotation that takes +Z to the unit vector `base` (Barre-Brisebois and Hill, Blending
/// in Detail, 2012).
inline Direction reoriented(const Direction& base, const Direction& detail) {
    const Direction lifted{base.x, base.y, base.z + 1};
    const Direction turned{-detail.x, -detail.y, detail.z};
    const float along = dot(lifted, turned) / std::max(lifted.z, 1e-4F);
    return {lifted.x * along - turned.x, lifted.y * along - turned.y, lifted.z * along - turned.z};
}

/// Whether the texel has no colour, or is not a number.
inline bool isColorless(const Rgba& texel) {
    constexpr float codecNoise = 5 * byteStep;
    const float spread =
        std::max(texel.r, std::max(texel.g, texel.b)) - std::min(texel.r, std::min(texel.g, texel.b));
    return spread <= codecNoise || !std::isfinite(texel.r + texel.g + texel.b);
}

/// Whether the texel is the black, white or grey that bakers leave between UV islands, or the green or
/// magenta that flipping green makes of those.
inline bool isBackground(const Rgba& texel) {
    return isColorless(texel) || isColorless({texel.r, 1 - texel.g, texel.b, texel.a});
}

} // namespace relievo
