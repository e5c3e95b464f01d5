#include "materials/normalmap/HeightToNormal.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"

#include <numeric>
#include <vector>

namespace relievo {
namespace {

int indexWithin(int index, int size, Edges edges) {
    return edges == Edges::Tile ? (index % size + size) % size : std::clamp(index, 0, size - 1);
}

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

/// A texel's two neighbours on one axis. At a clamped edge it is one of them itself.
struct NeighbourIndices {
    NeighbourIndices(int index, int size, Edges edges)
        : before(indexWithin(index - 1, size, edges)), after(indexWithin(index + 1, size, edges)),
          distance(edges == Edges::Tile ? 2 : float(std::max(1, after - before))) {}
    int before;
    int after;
    float distance;
};

/// The fraction of a slope that comes from each of the two lines beside the texel's own.
float sideWeight(SlopeFilter filter) {
    return filter == SlopeFilter::Sobel ? 1.0F / 4 : filter == SlopeFilter::Scharr ? 3.0F / 16 : 0;
}

} // namespace

Image heightToNormal(const Image& height, const BumpOptions& options, Depth depth) {
    Image heights = convertImage(height, 1, Depth::Float, [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels)
            pixel.r = std::isfinite(pixel.r) ? pixel.r : 0;
    });
    if (options.blur > 0)
        heights = blurred(heights, std::min(options.blur, largestBumpBlur), options.edges);

    const int width = heights.width();
    const float texelsOfWhite = float(options.depth) * float(width);
    const float side = sideWeight(options.filter);
    const auto filtered = [side](float own, float one, float other) {
        return (1 - 2 * side) * own + side * (one + other);
    };
    std::vector<NeighbourIndices> columns;
    columns.reserve(width);
    for (int x = 0; x < width; ++x)
        columns.emplace_back(x, width, options.edges);
    return generateImage(width, heights.height(), 3, depth, [&](int y, std::span<Rgba> normals) {
        const NeighbourIndices rows(y, heights.height(), options.edges);
        const float* above = heights.row<float>(rows.before);
        const float* own = heights.row<float>(y);
        const float* below = heights.row<float>(rows.after);
        for (int x = 0; x < width; ++x) {
            const auto [left, right, across] = columns[x];
            const float fallRight =
                filtered(own[left] - own[right], above[left] - above[right], below[left] - below[right]);
            const float fallUp =
                filtered(below[x] - above[x], below[left] - above[left], below[right] - above[right]);
            normals[x] = encoded(
                unit({fallRight * texelsOfWhite / across, fallUp * texelsOfWhite / rows.distance, 1}));
        }
    });
}

} // namespace relievo
