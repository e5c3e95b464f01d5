#include "materials/doctor/ReliefMatch.h"

#include "materials/doctor/SurfaceTest.h"
#include "materials/normalmap/Bilinear.h"

#include <array>

namespace relievo {
namespace {

class AxisMatch {
public:
    void add(int block, float slope, float downhill) {
        if (!std::isfinite(slope * downhill))
            return;
        // Roots keep a few steep edges, such as those of UV islands, from outweighing the rest.
        const float a = std::copysign(std::sqrt(std::abs(slope)), slope);
        const float b = std::copysign(std::sqrt(std::abs(downhill)), downhill);
        m_products[block] += a * b;
        m_slopes += a * a;
        m_relief += b * b;
    }

    [[nodiscard]] double correlation() const {
        constexpr double minScore = 3.5;
        Significance blocks(1e-6);
        for (const double product : m_products)
            blocks.add(product);
        return std::abs(blocks.score()) < minScore ? 0 : blocks.sum() / std::sqrt(m_slopes * m_relief);
    }

private:
    std::array<double, 256> m_products{};
    double m_slopes = 0;
    double m_relief = 0;
};

/// Row by row.
std::vector<float> reliefOnGrid(const SlopeField& slopes, const Image& relief, const Map& map) {
    const Image small = shrink(relief, std::max(1, relief.width() / slopes.width()));
    std::vector<float> values;
    Texels row(slopes.width());
    for (int y = 0; y < slopes.height(); ++y) {
        readResizedRow(small, y, slopes.height(), Wrap::Clamp, row);
        for (const Rgba& texel : row)
            values.push_back((map.invert ? -1.0F : 1.0F) * texel.*channelMembers[int(map.channel)]);
    }
    return values;
}

} // namespace

ReliefMatch matchRelief(const SlopeField& slopes, const Image& relief, const Map& map) {
    const int width = slopes.width();
    const int height = slopes.height();
    if (std::abs(double(relief.width()) * height / relief.height() / width - 1) > 0.1)
        return {};
    const std::vector<float> values = reliefOnGrid(slopes, relief, map);
    AxisMatch red;
    AxisMatch green;
    for (int y = 1; y + 1 < height; ++y) {
        const float* level = &values[std::size_t(y) * width];
        const int firstBlock = 16 * y / height * 16;
        // Every other texel will do, since the differences overlap.
        for (int x = 1 + y % 2; x + 1 < width; x += 2) {
            const int block = firstBlock + 16 * x / width;
            red.add(block, slopes.across(y)[x], level[x - 1] - level[x + 1]);
            green.add(block, slopes.upwards(y)[x], level[x + width] - level[x - width]);
        }
    }
    return {red.correlation(), green.correlation()};
}

} // namespace relievo
