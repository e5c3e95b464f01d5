#include "materials/image/Image.h"

#include "materials/core/LargeMemory.h"

#include <limits>
#include <type_traits>

namespace relievo {
namespace {

template <class Sample>
float toUnit(Sample sample) {
    if constexpr (std::is_same_v<Sample, float>)
        return sample;
    else
        return float(sample) * (1.0F / std::numeric_limits<Sample>::max());
}

template <class Sample>
Sample fromUnit(float value) {
    if constexpr (std::is_same_v<Sample, float>)
        return value;
    else // In this order a NaN becomes 0. NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative
        return Sample(std::min(std::max(0.0F, value), 1.0F) * std::numeric_limits<Sample>::max() + 0.5F);
}

template <int Channels, class Sample>
void readSamples(const Sample* in, std::span<Rgba> pixels) {
    for (Rgba& pixel : pixels) {
        pixel.r = toUnit(in[0]);
        pixel.g = toUnit(in[Channels < 3 ? 0 : 1]);
        pixel.b = toUnit(in[Channels < 3 ? 0 : 2]);
        pixel.a = Channels % 2 == 0 ? toUnit(in[Channels - 1]) : 1.0F;
        in += Channels;
    }
}

template <int Channels, class Sample>
void writeSamples(Sample* out, std::span<const Rgba> pixels) {
    for (const Rgba& pixel : pixels) {
        out[0] = fromUnit<Sample>(pixel.r);
        if constexpr (Channels >= 3) {
            out[1] = fromUnit<Sample>(pixel.g);
            out[2] = fromUnit<Sample>(pixel.b);
        }
        if constexpr (Channels % 2 == 0)
            out[Channels - 1] = fromUnit<Sample>(pixel.a);
        out += Channels;
    }
}

/// Calls `use(channel count as a type, typed pointer to the pixel)`, so that the loops compile for each
/// layout.
template <class AnyImage, class Use>
void withLayout(AnyImage& image, int x, int y, Use use) {
    const auto withChannels = [&](auto* row) {
        auto* samples = row + std::ptrdiff_t(x) * image.channels();
        switch (image.channels()) {
        case 1:
            return use(std::integral_constant<int, 1>(), samples);
        case 2:
            return use(std::integral_constant<int, 2>(), samples);
        case 3:
            return use(std::integral_constant<int, 3>(), samples);
        default:
            return use(std::integral_constant<int, 4>(), samples);
        }
    };
    switch (image.depth()) {
    case Depth::Bits8:
        return withChannels(image.template row<std::uint8_t>(y));
    case Depth::Bits16:
        return withChannels(image.template row<std::uint16_t>(y));
    case Depth::Float:
        return withChannels(image.template row<float>(y));
    }
}

} // namespace

Image::Image(int width, int height, int channels, Depth depth)
    : Image(width, height, channels, depth,
            allocateToFill(std::size_t(width) * height * channels * bytesPerSample(depth))) {
    if (!m_samples)
        throw std::bad_alloc();
}

Image::Image(int width, int height, int channels, Depth depth, void* samples)
    : m_width(width), m_height(height), m_channels(channels), m_depth(depth),
      m_samples(static_cast<std::uint8_t*>(samples)) {}

Rgba Image::pixel(int x, int y) const {
    Rgba result{};
    withLayout(*this, x, y, [&](auto channels, auto* samples) {
        readSamples<channels()>(samples, {&result, 1});
    });
    return result;
}

void Image::readRow(int y, std::span<Rgba> pixels) const {
    withLayout(*this, 0, y, [&](auto channels, auto* samples) { readSamples<channels()>(samples, pixels); });
}

void Image::writeRow(int y, std::span<const Rgba> pixels) {
    withLayout(*this, 0, y, [&](auto channels, auto* samples) { writeSamples<channels()>(samples, pixels); });
}

} // namespace relievo
