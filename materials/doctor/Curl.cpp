#include "materials/doctor/Curl.h"

#include "materials/core/Parallel.h"

#include <limits>

namespace relievo {

SlopeField::SlopeField(int width, int height, float roundingNoise)
    : m_width(width), m_height(height), m_roundingNoise(roundingNoise),
      m_slopes(std::size_t(width) * height) {}

// A step in a channel is twice that in a slope, and a vote sums two differences.
SlopeField::SlopeField(const Image& image, const Repairer& repairer, float step)
    : SlopeField(image.width(), image.height(), 16 * step * step) {
    static constexpr float minZ = 0.2F; // steeper walls are mostly noise
    static constexpr float none = std::numeric_limits<float>::quiet_NaN();
    parallelRows(m_height, [&](int begin, int end) {
        Texels row(m_width);
        for (int y = begin; y < end; ++y) {
            image.readRow(y, row);
            repairer.apply(row);
            std::transform(
                row.begin(), row.end(), &m_slopes[std::size_t(y) * m_width], [](const Rgba& texel) {
                    const Direction d = decoded(texel);
                    const float scale = isBackground(texel) ? none : 1 / std::max(std::abs(d.z), minZ);
                    return Slope{d.x * scale, d.y * scale};
                });
        }
    });
}

// Averaging four independent errors would quarter the noise, but those of neighbours are partly shared.
SlopeField SlopeField::halved() const {
    SlopeField half(m_width / 2, m_height / 2, m_roundingNoise / 2);
    auto mean = half.m_slopes.begin();
    for (int y = 0; y < half.m_height; ++y) {
        const Slope* top = &m_slopes[std::size_t(2 * y) * m_width];
        const Slope* bottom = top + m_width;
        for (int x = 0; x + 1 < m_width; x += 2)
            *mean++ = {(top[x].x + top[x + 1].x + bottom[x].x + bottom[x + 1].x) / 4,
                       (top[x].y + top[x + 1].y + bottom[x].y + bottom[x + 1].y) / 4};
    }
    return half;
}

// Not the whole 257 times finer: many deep files began with 8 bits, or with a lossy codec.
float roundingStep(const Image& image) {
    return image.depth() == Depth::Bits8 ? byteStep : byteStep / 8;
}

} // namespace relievo
