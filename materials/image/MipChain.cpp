#include "materials/image/MipChain.h"

#include "materials/core/Color.h"
#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "materials/platform/WideVectors.h"

#include <QtEndian>

#include <array>
#include <cmath>

namespace relievo {
namespace {

/// The weights of source texels 2i, 2i + 1 and 2i + 2 in texel i of the half.
std::array<float, 3> footprint(int i, int sourceSize) {
    if (sourceSize == 1)
        return {1, 0, 0};
    if (sourceSize % 2 == 0)
        return {0.5F, 0.5F, 0};
    const int half = sourceSize / 2;
    const auto size = float(sourceSize);
    return {float(half - i) / size, float(half) / size, float(i + 1) / size};
}

void addScaled(Rgba& sum, const Rgba& pixel, float weight) {
    sum = {sum.r + weight * pixel.r, sum.g + weight * pixel.g, sum.b + weight * pixel.b,
           sum.a + weight * pixel.a};
}

// The mean of unit vectors is shorter the more they differ: spread^2 = (1 - length) / length
// (Toksvig, Mipmapping Normal Maps, 2005).
inline Rgba meanVector(const Rgba& texel) {
    const float x = 2 * texel.r - 1;
    const float y = 2 * texel.g - 1;
    const float z = 2 * texel.b - 1;
    const float spread = 1 - texel.a;
    const float scale = 1 / (std::sqrt(x * x + y * y + z * z + 1e-12F) * (1 + spread * spread));
    return {x * scale, y * scale, z * scale, 0};
}

inline Rgba texelOf(const Rgba& mean) {
    const float inverse = 1 / std::sqrt(mean.r * mean.r + mean.g * mean.g + mean.b * mean.b);
    const float scale = 0.5F * inverse;
    return inverse < 1e6F ? Rgba{mean.r * scale + 0.5F, mean.g * scale + 0.5F, mean.b * scale + 0.5F,
                                 1 - std::sqrt(std::min(std::max(inverse - 1, 0.0F), 1.0F))}
                          : Rgba{0.5F, 0.5F, 1, 0};
}

void addHalvedRow(std::span<const Rgba> source, float rowWeight, std::span<Rgba> sums) {
    for (std::size_t x = 0; x < sums.size(); ++x) {
        const std::array<float, 3> weights = footprint(int(x), int(source.size()));
        for (std::size_t tap = 0; tap < weights.size() && weights[tap] > 0; ++tap)
            addScaled(sums[x], source[2 * x + tap], rowWeight * weights[tap]);
    }
}

// Nearly every map is 8-bit with even sides, and these two halve such a row several times faster.

template <int Channels>
void halveBytes(const Image& image, int y, bool isSrgb, std::uint8_t* out) {
    struct Curve {
        std::array<std::uint16_t, 256> decode;
        std::array<std::uint8_t, 65536> encode;
    };
    static const Curve curve = [] {
        Curve made;
        for (std::size_t i = 0; i < made.decode.size(); ++i)
            made.decode[i] = std::uint16_t(std::lround(65535 * srgbToLinear(float(i) / 255)));
        for (std::size_t i = 0; i < made.encode.size(); ++i)
            made.encode[i] = std::uint8_t(std::lround(255 * linearToSrgb(float(i) / 65535)));
        return made;
    }();
    const auto& decode = curve.decode;
    const std::uint8_t* top = image.row(2 * y);
    const std::uint8_t* low = image.row(2 * y + 1);
    for (int left = image.width() / 2; left > 0; --left, top += 2 * Channels, low += 2 * Channels)
        for (int i = 0, j = Channels; i < Channels; ++i, ++j)
            *out++ =
                isSrgb && (Channels % 2 == 1 || i < Channels - 1)
                    ? curve
                          .encode[(decode[top[i]] + decode[top[j]] + decode[low[i]] + decode[low[j]] + 2) / 4]
                    : (top[i] + top[j] + low[i] + low[j] + 2) / 4;
}

/// In short runs of whole texels, each in one word, which compilers turn into vector code.
template <int Channels>
RELIEVO_ALSO_AVX2 void halveNormalBytes(const Image& image, int y, std::uint8_t* out) {
    constexpr int run = 32;
    const auto wordAt = [](const std::uint8_t* texel) -> std::uint32_t {
        return Channels == 4 ? qFromLittleEndian<quint32>(texel)
                             : qFromLittleEndian<quint16>(texel) | texel[2] << 16;
    };
    const auto vectorOf = [](std::uint32_t word) {
        const auto unit = [word](int channel) {
            return float(int(word >> 8 * channel & 255)) * (1.0F / 255);
        };
        return meanVector({unit(0), unit(1), unit(2), Channels == 4 ? unit(3) : 1});
    };
    const auto byteOf = [](float sample) {
        return std::uint32_t(
            int(255 * sample + 0.5F)); // NOLINT(bugprone-incorrect-roundings): never negative
    };
    std::uint32_t corners[4][run] = {};
    for (int start = 0; start < image.width() / 2; start += run) {
        const int count = std::min(run, image.width() / 2 - start);
        for (int corner = 0; corner < 4; ++corner) {
            const std::uint8_t* in = image.row(2 * y + corner / 2) + (2 * start + corner % 2) * Channels;
            for (int x = 0; x < count; ++x)
                corners[corner][x] = wordAt(in + 2 * x * Channels);
        }
        float sums[3][run] = {};
        for (const std::uint32_t* words : corners)
            for (int x = 0; x < run; ++x) {
                const Rgba mean = vectorOf(words[x]);
                sums[0][x] += mean.r;
                sums[1][x] += mean.g;
                sums[2][x] += mean.b;
            }
        std::uint32_t halved[run];
        for (int x = 0; x < run; ++x) {
            const Rgba texel = texelOf({sums[0][x] / 4, sums[1][x] / 4, sums[2][x] / 4, 0});
            halved[x] =
                byteOf(texel.r) | byteOf(texel.g) << 8 | byteOf(texel.b) << 16 | byteOf(texel.a) << 24;
        }
        qToLittleEndian<quint32>(halved, count, out + 4 * start);
    }
}

void halveEvenBytes(const Image& image, Averaging averaging, Image& half) {
    constexpr decltype(&halveBytes<1>) byChannels[] = {halveBytes<1>, halveBytes<2>, halveBytes<3>,
                                                       halveBytes<4>};
    parallelRows(half.height(), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            if (averaging == Averaging::Normals)
                (image.hasAlpha() ? halveNormalBytes<4> : halveNormalBytes<3>)(image, y, half.row(y));
            else
                byChannels[image.channels() - 1](image, y, averaging == Averaging::Srgb, half.row(y));
        }
    });
}

} // namespace

Image halve(const Image& image, Averaging averaging) {
    Image half(std::max(1, image.width() / 2), std::max(1, image.height() / 2),
               averaging == Averaging::Normals ? 4 : image.channels(), image.depth());
    if (image.depth() == Depth::Bits8 && image.width() % 2 == 0 && image.height() % 2 == 0 &&
        (averaging != Averaging::Normals || image.channels() >= 3)) {
        halveEvenBytes(image, averaging, half);
        return half;
    }
    parallelRows(half.height(), [&](int begin, int end) {
        std::vector<Rgba> source(image.width());
        std::vector<Rgba> sums;
        for (int y = begin; y < end; ++y) {
            sums.assign(half.width(), {});
            const std::array<float, 3> weights = footprint(y, image.height());
            for (int tap = 0; tap < 3 && weights[tap] > 0; ++tap) {
                image.readRow(2 * y + tap, source);
                if (averaging == Averaging::Srgb)
                    decodeSrgb(source);
                else if (averaging == Averaging::Normals)
                    std::transform(source.begin(), source.end(), source.begin(),
                                   [](auto& texel) { return meanVector(texel); });
                addHalvedRow(source, weights[tap], sums);
            }
            if (averaging == Averaging::Srgb)
                encodeSrgb(sums);
            else if (averaging == Averaging::Normals)
                std::transform(sums.begin(), sums.end(), sums.begin(),
                               [](auto& mean) { return texelOf(mean); });
            half.writeRow(y, sums);
        }
    });
    return half;
}

std::vector<SharedImage> mipChain(SharedImage top, Averaging averaging) {
    std::vector<SharedImage> levels{std::move(top)};
    while (levels.back()->width() > 1 || levels.back()->height() > 1)
        levels.push_back(std::make_shared<Image>(halve(*levels.back(), averaging)));
    return levels;
}

} // namespace relievo
