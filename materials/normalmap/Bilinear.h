#pragma once

#include "materials/image/Image.h"
#include "materials/model/Material.h"

#include <algorithm>
#include <cmath>

namespace relievo {

/// The two texels on either side of a place, on one axis.
struct Neighbours {
    /// `place` runs from 0 to `size`, edge to edge.
    Neighbours(double place, int size, Wrap wrap) {
        const double before = std::floor(place - 0.5);
        const auto inside = [&](int texel) {
            return wrap == Wrap::Repeat ? (texel + size) % size : std::clamp(texel, 0, size - 1);
        };
        first = inside(int(before));
        second = inside(int(before) + 1);
        fraction = float(place - 0.5 - before);
    }
    int first;
    int second;
    /// Of the second.
    float fraction;
};

/// An image between two of its rows.
class BilinearRow {
public:
    BilinearRow(const Image& image, const Neighbours& rows)
        : m_upper(image.width()), m_lower(image.width()), m_fraction(rows.fraction) {
        image.readRow(rows.first, m_upper);
        image.readRow(rows.second, m_lower);
    }

    [[nodiscard]] Rgba at(const Neighbours& columns) const {
        const auto [left, right, fraction] = columns;
        return mix(mix(m_upper[left], m_upper[right], fraction), mix(m_lower[left], m_lower[right], fraction),
                   m_fraction);
    }

private:
    static Rgba mix(const Rgba& a, const Rgba& b, float fraction) {
        return {a.r + (b.r - a.r) * fraction, a.g + (b.g - a.g) * fraction, a.b + (b.b - a.b) * fraction,
                a.a + (b.a - a.a) * fraction};
    }

    std::vector<Rgba> m_upper;
    std::vector<Rgba> m_lower;
    float m_fraction;
};

/// Row `y` of the image as if it were `texels.size()` by `height`.
inline void readResizedRow(const Image& image, int y, int height, Wrap wrap, std::span<Rgba> texels) {
    const int width = int(texels.size());
    if (image.width() == width && image.height() == height)
        return image.readRow(y, texels);
    const BilinearRow row(image, {(y + 0.5) * image.height() / height, image.height(), wrap});
    for (int x = 0; x < width; ++x)
        texels[x] = row.at({(x + 0.5) * image.width() / width, image.width(), wrap});
}

} // namespace relievo
