#include "materials/image/MipChain.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"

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
void toMeanVectors(std::span<Rgba> pixels) {
    for (Rgba& pixel : pixels) {
        const float x = 2 * pixel.r - 1;
        const float y = 2 * pixel.g - 1;
        const float z = 2 * pixel.b - 1;
        const float spread = 1 - pixel.a;
        const float scale = 1 / (std::sqrt(x * x + y * y + z * z + 1e-12F) * (1 + spread * spread));
        pixel = {x * scale, y * scale, z * scale, 0};
    }
}

void fromMeanVectors(std::span<Rgba> pixels) {
    for (Rgba& pixel : pixels) {
        const float length = std::sqrt(pixel.r * pixel.r + pixel.g * pixel.g + pixel.b * pixel.b);
        const float scale = 0.5F / length;
        pixel = length > 1e-6F ? Rgba{pixel.r * scale + 0.5F, pixel.g * scale + 0.5F, pixel.b * scale + 0.5F,
                                      1 - std::sqrt(std::clamp(1 / length - 1, 0.0F, 1.0F))}
                               : Rgba{0.5F, 0.5F, 1, 0};
    }
}

void addHalvedRow(std::span<const Rgba> source, float rowWeight, std::span<Rgba> sums) {
    for (std::size_t x = 0; x < sums.size(); ++x) {
        const std::array<float, 3> weights = footprint(int(x), int(source.size()));
        for (std::size_t tap = 0; tap < weights.size() && weights[tap] > 0; ++tap)
            addScaled(sums[x], source[2 * x + tap], rowWeight * weights[tap]);
    }
}

} // namespace

Image halve(const Image& image, Averaging averaging) {
    Image half(std::max(1, image.width() / 2), std::max(1, image.height() / 2),
               averaging == Averaging::Normals ? 4 : image.channels(), image.depth());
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
                    toMeanVectors(source);
                addHalvedRow(source, weights[tap], sums);
            }
            if (averaging == Averaging::Srgb)
                encodeSrgb(sums);
            else if (averaging == Averaging::Normals)
                fromMeanVectors(sums);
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
