#pragma once

#include <cmath>

namespace relievo {

/// As a colour picker shows it: sRGB-encoded, 0 to 1.
struct Color {
    double r = 0;
    double g = 0;
    double b = 0;
    bool operator==(const Color&) const = default;
};

constexpr Color grey(double level) {
    return {level, level, level};
}

template <class Real>
Real srgbToLinear(Real encoded) {
    return encoded <= Real(0.04045) ? encoded / Real(12.92)
                                    : std::pow((encoded + Real(0.055)) / Real(1.055), Real(2.4));
}

template <class Real>
Real linearToSrgb(Real linear) {
    return linear <= Real(0.0031308) ? linear * Real(12.92)
                                     : Real(1.055) * std::pow(linear, Real(1 / 2.4)) - Real(0.055);
}

/// In linear light, times `factor`.
inline Color linearColor(const Color& color, double factor = 1) {
    return {srgbToLinear(color.r) * factor, srgbToLinear(color.g) * factor, srgbToLinear(color.b) * factor};
}

inline Color encodedColor(const Color& linear) {
    return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
}

} // namespace relievo
