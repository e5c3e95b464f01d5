#include "materials/make/HeightMaps.h"

#include "materials/image/ImageRows.h"
#include "materials/normalmap/Filters.h"
#include "materials/normalmap/NormalToHeight.h"

#include <numbers>

namespace relievo {
namespace {

/// Raises each of `slopes` to that of the line to the texel `shift` further along the `other` row.
void raiseHorizon(std::span<float> slopes, const float* own, const float* other, int shift, float scale,
                  Edges edges) {
    const int width = int(slopes.size());
    const int first = std::clamp(-shift, 0, width);
    const int end = std::clamp(width - shift, first, width);
    for (int x = first; x < end; ++x)
        slopes[x] = std::max(slopes[x], (other[x + shift] - own[x]) * scale);
    for (int x = first > 0 ? 0 : end; x < (first > 0 ? first : width); ++x)
        slopes[x] = std::max(slopes[x], (other[indexWithin(x + shift, width, edges)] - own[x]) * scale);
}

} // namespace

Image occlusionOfHeights(const Image& heights, double depth, Edges edges) {
    constexpr int directionCount = 12;
    constexpr int stepCount = 6;
    const int width = heights.width();
    // In steps that double, up to a twenty-fourth of the map, whatever its size.
    const double farthest = std::max(width, heights.height()) / 24.0;
    return generateImage(width, heights.height(), 1, Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
        std::vector<float> hidden(width);
        std::vector<float> slopes(width);
        for (int direction = 0; direction < directionCount; ++direction) {
            std::ranges::fill(slopes, 0.0F);
            const double angle = 2 * std::numbers::pi * direction / directionCount;
            for (int step = 0; step < stepCount; ++step) {
                const double reach = std::max(1.0, farthest / std::exp2(step + (direction % 3) / 3.0));
                const auto across = int(std::lround(reach * std::cos(angle)));
                const auto down = int(std::lround(reach * std::sin(angle)));
                raiseHorizon(slopes, heights.row<float>(y),
                             heights.row<float>(indexWithin(y + down, heights.height(), edges)), across,
                             float(depth * width / std::hypot(across, down)), edges);
            }
            for (int x = 0; x < width; ++x)
                hidden[x] += slopes[x] / std::sqrt(1 + slopes[x] * slopes[x]);
        }
        for (int x = 0; x < width; ++x)
            pixels[x].r = 1 - hidden[x] / directionCount;
    });
}

Image occlusionOfNormals(const Image& normals, Convention convention, Edges edges) {
    const DerivedHeight height = normalToHeight(normals, convention, edges, Depth::Float);
    return occlusionOfHeights(height.image, height.depth, edges);
}

Image curvatureOfNormals(const Image& normals, Convention convention, Edges edges) {
    const int width = normals.width();
    const float up = convention == Convention::OpenGl ? 1 : -1;
    const Image divergence =
        generateImage(width, normals.height(), 1, Depth::Float, [&](int y, std::span<Rgba> pixels) {
            std::vector<Rgba> above(width);
            std::vector<Rgba> own(width);
            normals.readRow(indexWithin(y - 1, normals.height(), edges), above);
            normals.readRow(y, own);
            normals.readRow(indexWithin(y + 1, normals.height(), edges), pixels);
            for (int x = 0; x < width; ++x) {
                const float sum = own[indexWithin(x + 1, width, edges)].r -
                                  own[indexWithin(x - 1, width, edges)].r + up * (above[x].g - pixels[x].g);
                pixels[x].r = std::isfinite(sum) ? sum : 0;
            }
        });
    // How far the normal turns over a narrow and over a wide radius, each a fixed share of the map.
    const double narrow = std::max(0.5, width / 1024.0);
    const double wide = 6 * narrow;
    const Image edgesOnly = widelyBlurred(divergence, narrow, edges);
    const Image shapes = widelyBlurred(divergence, wide, edges);
    return generateImage(width, normals.height(), 1, Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < width; ++x)
            pixels[x].r = 0.5F + 0.5F * std::tanh(2 * (edgesOnly.row<float>(y)[x] * float(narrow) +
                                                       shapes.row<float>(y)[x] * float(wide)));
    });
}

} // namespace relievo
