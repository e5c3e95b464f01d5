#include "materials/normalmap/Filters.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"

#include <numeric>

namespace relievo {
namespace {

std::vector<float> gaussian(double deviation) {
    const int reach = int(std::ceil(3 * deviation));
    std::vector<float> weights;
    for (int i = -reach; i <= reach; ++i)
        weights.push_back(i == 0 ? 1 : float(std::exp(-0.5 * std::pow(i / deviation, 2))));
    const float sum = std::accumulate(weights.begin(), weights.end(), 0.0F);
    for (float& weight : weights)
        weight /= sum;
    return weights;
}

void addScaled(std::span<float> sums, const float* values, float weight) {
    for (std::size_t i = 0; i < sums.size(); ++i)
        sums[i] += weight * values[i];
}

struct Tap {
    int index;
    float weight;
};

/// For each texel of a resized line, the source texels that make it.
std::vector<std::vector<Tap>> tapsFor(int from, int to, Edges edges) {
    std::vector<std::vector<Tap>> taps(to);
    const double scale = double(from) / to;
    for (int index = 0; index < to; ++index) {
        if (from >= to) {
            for (int source = int(index * scale); source < std::min<double>(from, (index + 1) * scale - 1e-9);
                 ++source)
                taps[index].push_back({source, float((std::min<double>(source + 1, (index + 1) * scale) -
                                                      std::max<double>(source, index * scale)) /
                                                     scale)});
            continue;
        }
        const double place = (index + 0.5) * scale - 0.5;
        for (int source = int(std::floor(place)) - 1; source <= std::floor(place) + 2; ++source) {
            const double d = std::abs(source - place);
            taps[index].push_back(
                {indexWithin(source, from, edges),
                 float(d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((-0.5 * d + 2.5) * d - 4) * d + 2)});
        }
    }
    return taps;
}

/// A few times quicker than by whole pixels, for the grey float images that blurring uses.
Image resampledField(const Image& field, QSize size, Edges edges) {
    const auto columns = tapsFor(field.width(), size.width(), edges);
    const auto rows = tapsFor(field.height(), size.height(), edges);
    Image narrow(size.width(), field.height(), 1, Depth::Float);
    parallelRows(field.height(), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            for (int x = 0; x < size.width(); ++x) {
                float sum = 0;
                for (const auto [index, weight] : columns[x])
                    sum += field.row<float>(y)[index] * weight;
                narrow.row<float>(y)[x] = sum;
            }
        }
    });
    Image result(size.width(), size.height(), 1, Depth::Float);
    parallelRows(size.height(), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            const std::span<float> row(result.row<float>(y), size.width());
            std::ranges::fill(row, 0.0F);
            for (const auto [index, weight] : rows[y])
                addScaled(row, narrow.row<float>(index), weight);
        }
    });
    return result;
}

std::span<float> samplesOf(std::span<Rgba> pixels) {
    return {&pixels.front().r, 4 * pixels.size()};
}

} // namespace

Image blurred(const Image& heights, double deviation, Edges edges) {
    const std::vector<float> weights = gaussian(deviation);
    const int reach = int(weights.size() / 2);
    const int width = heights.width();
    Image result(width, heights.height(), 1, Depth::Float);
    parallelRows(heights.height(), [&](int begin, int end) {
        std::vector<float> padded(width + 2 * reach);
        const std::span<float> middle = std::span(padded).subspan(reach, width);
        for (int y = begin; y < end; ++y) {
            std::fill(middle.begin(), middle.end(), 0.0F);
            for (int i = -reach; i <= reach; ++i)
                addScaled(middle, heights.row<float>(indexWithin(y + i, heights.height(), edges)),
                          weights[i + reach]);
            for (int i = 1; i <= reach; ++i) {
                padded[reach - i] = middle[indexWithin(-i, width, edges)];
                padded[reach + width - 1 + i] = middle[indexWithin(width - 1 + i, width, edges)];
            }
            const std::span<float> row(result.row<float>(y), width);
            std::fill(row.begin(), row.end(), 0.0F);
            for (std::size_t i = 0; i < weights.size(); ++i)
                addScaled(row, &padded[i], weights[i]);
        }
    });
    return result;
}

Image widelyBlurred(const Image& heights, double deviation, Edges edges) {
    constexpr double leastDeviation = 2.5; // of the small image, at which a cubic enlarges it smoothly
    const double shrink = deviation / leastDeviation;
    if (shrink < 1.5)
        return blurred(heights, deviation, edges);
    const QSize size(heights.width(), heights.height());
    const Image small = resampledField(heights, (size / shrink).expandedTo({1, 1}), edges);
    return resampledField(blurred(small, leastDeviation, edges), size, edges);
}

Image resampled(const Image& image, QSize size, Averaging averaging, Edges edges) {
    if (image.channels() == 1 && image.depth() == Depth::Float)
        return resampledField(image, size, edges);
    const bool isSrgb = averaging == Averaging::Srgb && image.depth() != Depth::Float;
    const auto columns = tapsFor(image.width(), size.width(), edges);
    const auto rows = tapsFor(image.height(), size.height(), edges);
    return generateImage(
        size.width(), size.height(), image.channels(), image.depth(), [&](int y, std::span<Rgba> pixels) {
            std::vector<Rgba> source(image.width());
            std::vector<Rgba> merged(image.width(), Rgba{});
            for (const auto [index, weight] : rows[y]) {
                image.readRow(index, source);
                if (isSrgb)
                    decodeSrgb(source);
                addScaled(samplesOf(merged), samplesOf(source).data(), weight);
            }
            for (int x = 0; x < size.width(); ++x) {
                Rgba sum{};
                for (const auto [index, weight] : columns[x])
                    addScaled(samplesOf({&sum, 1}), &merged[index].r, weight);
                pixels[x] = averaging == Averaging::Normals ? encoded(unit(decoded(sum)), sum.a) : sum;
            }
            if (isSrgb)
                encodeSrgb(pixels);
        });
}

QSize sizeWithLongestSide(const Image& image, int side) {
    return (QSizeF(image.width(), image.height()) * side / std::max(image.width(), image.height()))
        .toSize()
        .expandedTo({1, 1});
}

} // namespace relievo
