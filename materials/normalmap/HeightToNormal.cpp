#include "materials/normalmap/HeightToNormal.h"

#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Filters.h"

#include <vector>

namespace relievo {
namespace {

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
