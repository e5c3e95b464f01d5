#include "materials/normalmap/Sampling.h"

#include "materials/core/Parallel.h"
#include "materials/normalmap/Direction.h"

namespace relievo {
namespace {

/// Sums the stored samples themselves: this is the one pass over all of a large map.
template <class Sample, class Sum>
Image shrinkSamples(const Image& image, int factor, float white) {
    const int across = std::min(factor, image.width());
    const int down = std::min(factor, image.height());
    const int channels = image.channels();
    const float scale = 1 / (white * float(across * down));
    Image small(image.width() / across, image.height() / down, channels, Depth::Float);
    parallelRows(small.height(), [&](int begin, int end) {
        std::vector<Sum> columns(std::size_t(image.width()) * channels);
        for (int y = begin; y < end; ++y) {
            std::fill(columns.begin(), columns.end(), Sum(0));
            for (int row = y * down; row < (y + 1) * down; ++row)
                std::transform(columns.begin(), columns.end(), image.row<Sample>(row), columns.begin(),
                               [](Sum sum, Sample sample) { return Sum(sum + sample); });
            auto* means = small.row<float>(y);
            for (int x = 0; x < small.width(); ++x) {
                for (int channel = 0; channel < channels; ++channel) {
                    Sum sum = 0;
                    for (int i = 0; i < across; ++i)
                        sum += columns[(x * across + i) * channels + channel];
                    *means++ = float(sum) * scale;
                }
            }
        }
    });
    return small;
}

} // namespace

// The R2 sequence: unlike a grid it cannot fall in step with a texture's own pattern.
Texels sampleTexels(const Image& image, int count) {
    const auto place = [](double turns, int size) { return int((turns - std::floor(turns)) * size); };
    Texels texels(count);
    for (int i = 0; i < count; ++i)
        texels[i] = image.pixel(place(i * 0.7548776662466927, image.width()),
                                place(i * 0.5698402909980532, image.height()));
    return texels;
}

Texels withoutBackground(Texels texels) {
    std::erase_if(texels, isBackground);
    return texels;
}

int overviewFactor(const Image& image, int largestSide) {
    return (std::max(image.width(), image.height()) + largestSide - 1) / largestSide;
}

Image shrink(const Image& image, int factor) {
    if (image.depth() == Depth::Bits8)
        return shrinkSamples<std::uint8_t, std::int32_t>(image, factor, 255);
    if (image.depth() == Depth::Bits16)
        return shrinkSamples<std::uint16_t, std::int32_t>(image, factor, 65535);
    return shrinkSamples<float, float>(image, factor, 1);
}

} // namespace relievo
