#include "materials/doctor/Curl.h"

#include "materials/core/Parallel.h"

#include <limits>

namespace relievo {

SlopeField::SlopeField(int width, int height, float roundingNoise)
    : m_width(width), m_height(height), m_roundingNoise(roundingNoise), m_across(std::size_t(width) * height),
      m_upwards(m_across.size()) {}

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
            float* p = &m_across[std::size_t(y) * m_width];
            float* q = &m_upwards[std::size_t(y) * m_width];
            for (const Rgba& texel : row) {
                const Direction d = decoded(texel);
                const float scale = isBackground(texel) ? none : 1 / std::max(std::abs(d.z), minZ);
                *p++ = d.x * scale;
                *q++ = d.y * scale;
            }
        }
    });
}

// Averaging four independent errors would quarter the noise, but those of neighbours are partly shared.
SlopeField SlopeField::halved() const {
    SlopeField half(m_width / 2, m_height / 2, m_roundingNoise / 2);
    for (const auto slopes : {&SlopeField::m_across, &SlopeField::m_upwards}) {
        for (int y = 0; y < half.m_height; ++y) {
            const float* top = &(this->*slopes)[std::size_t(2 * y) * m_width];
            const float* bottom = top + m_width;
            float* means = (half.*slopes).data() + std::size_t(y) * half.m_width;
            for (std::ptrdiff_t x = 0; x < half.m_width; ++x)
                means[x] = (top[2 * x] + top[2 * x + 1] + bottom[2 * x] + bottom[2 * x + 1]) / 4;
        }
    }
    return half;
}

// Not the whole 257 times finer: many deep files began with 8 bits, or with a lossy codec.
float roundingStep(const Image& image) {
    return image.depth() == Depth::Bits8 ? byteStep : byteStep / 8;
}

SlopeField overviewSlopes(const Image& image, const Repairer& repairer, int largestSide) {
    const int factor = overviewFactor(image, largestSide);
    if (factor == 1)
        return {image, repairer, roundingStep(image)};
    return {shrink(image, factor), repairer, roundingStep(image) / std::sqrt(float(factor))};
}

} // namespace relievo
