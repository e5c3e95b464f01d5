#include "materials/normalmap/Sampling.h"

#include "materials/core/Parallel.h"
#include "materials/normalmap/Direction.h"

#include <array>

namespace relievo {
namespace {

template <int Channels, class Sum>
void sumColumns(const Sum* columns, int across, float scale, std::span<float> means) {
    for (std::size_t first = 0; first < means.size(); first += Channels) {
        std::array<decltype(Sum() + Sum()), Channels> sums{};
        for (int i = 0; i < across; ++i)
            for (auto& sum : sums)
                sum += *columns++;
        for (int channel = 0; channel < Channels; ++channel)
            means[first + channel] = float(sums[channel]) * scale;
    }
}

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
            const auto sumAcross = channels == 1   ? sumColumns<1, Sum>
                                   : channels == 2 ? sumColumns<2, Sum>
                                   : channels == 3 ? sumColumns<3, Sum>
                                                   : sumColumns<4, Sum>;
            sumAcross(columns.data(), across, scale, {small.row<float>(y), small.row<float>(y + 1)});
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
    if (image.depth() == Depth::Bits8 && factor <= 257) // a column's sum then fits in 16 bits
        return shrinkSamples<std::uint8_t, std::uint16_t>(image, factor, 255);
    if (image.depth() == Depth::Bits8)
        return shrinkSamples<std::uint8_t, std::int32_t>(image, factor, 255);
    if (image.depth() == Depth::Bits16)
        return shrinkSamples<std::uint16_t, std::int32_t>(image, factor, 65535);
    return shrinkSamples<float, float>(image, factor, 1);
}

} // namespace relievo
