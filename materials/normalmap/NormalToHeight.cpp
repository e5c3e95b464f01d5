#include "materials/normalmap/NormalToHeight.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/LineTransform.h"

#include <utility>

namespace relievo {
namespace {

/// Lines that share one transform's set-up.
constexpr std::size_t linesInBand = 64;

/// How much the surface rises in a texel, rightwards and downwards.
struct Rises {
    std::vector<float> right;
    std::vector<float> down;
};

Rises risesOf(const Image& normals, int y, Convention convention) {
    // Near the horizon, rounding alone would make cliffs.
    const float minZ = normals.depth() == Depth::Bits8 ? 0.05F : 0.01F;
    const float downSign = convention == Convention::OpenGl ? 1 : -1;
    std::vector<Rgba> texels(normals.width());
    normals.readRow(y, texels);
    Rises rises{std::vector<float>(texels.size()), std::vector<float>(texels.size())};
    for (std::size_t x = 0; x < texels.size(); ++x) {
        // Unlike a grey that is a unit vector, the greys between UV islands are no slopes.
        const Direction d = decoded(texels[x]);
        if (!std::isfinite(length(d)) ||
            (isBackground(texels[x]) && (d.z < 0 || std::abs(length(d) - 1) > 0.1F)))
            continue;
        const float z = std::max(std::abs(d.z), minZ);
        rises.right[x] = -d.x / z;
        rises.down[x] = downSign * d.y / z;
    }
    return rises;
}

/// Beyond a clamped edge lies the surface's mirror image, which slopes the other way.
Image divergenceOf(const Image& normals, Convention convention, Edges edges) {
    const int width = normals.width();
    const int height = normals.height();
    const bool tiles = edges == Edges::Tile;
    const auto risesAt = [&](int y) {
        const int row = tiles ? (y + height) % height : std::clamp(y, 0, height - 1);
        Rises rises = risesOf(normals, row, convention);
        if (!tiles && row != y)
            std::transform(rises.down.begin(), rises.down.end(), rises.down.begin(), std::negate<>());
        return rises;
    };
    Image divergence(width, height, 1, Depth::Float);
    parallelRows(height, [&](int begin, int end) {
        Rises above = risesAt(begin - 1);
        Rises own = risesAt(begin);
        for (int y = begin; y < end; ++y) {
            Rises below = risesAt(y + 1);
            auto* row = divergence.row<float>(y);
            for (int x = 0; x < width; ++x) {
                const float left = x > 0 ? own.right[x - 1] : tiles ? own.right.back() : -own.right[x];
                const float right = x + 1 < width ? own.right[x + 1]
                                    : tiles       ? own.right.front()
                                                  : -own.right[x];
                row[x] = (right - left + below.down[x] - above.down[x]) / 2;
            }
            above = std::exchange(own, std::move(below));
        }
    });
    return divergence;
}

/// What differencing twice multiplies a wave by, negated. The first term undoes central differences exactly.
/// They are blind to a chequerboard, so the second keeps noise from growing into one.
float curvatureOf(double frequency) {
    return float(std::pow(std::sin(frequency), 2) + std::pow(std::sin(frequency / 2), 4));
}

void transformRows(Image& field, Edges edges, void (LineTransform::*step)(std::span<float>)) {
    parallelRanges(field.height(), linesInBand, [&](std::size_t begin, std::size_t end) {
        LineTransform transform(field.width(), edges);
        for (std::size_t y = begin; y < end; ++y)
            (transform.*step)({field.row<float>(int(y)), std::size_t(field.width())});
    });
}

/// Takes each column to waves, divides out their curvature, and takes it back.
void solveColumns(Image& field, Edges edges) {
    const int height = field.height();
    const LineTransform across(field.width(), edges);
    parallelRanges(field.width(), linesInBand, [&](std::size_t begin, std::size_t end) {
        LineTransform transform(height, edges);
        std::vector<float> curvatures(height);
        // The band is copied row by row: a column at a time would miss the cache at every texel.
        std::vector<std::vector<float>> columns(end - begin, std::vector<float>(height));
        for (int y = 0; y < height; ++y) {
            curvatures[y] = curvatureOf(transform.frequency(y));
            for (std::size_t x = begin; x < end; ++x)
                columns[x - begin][y] = field.row<float>(y)[x];
        }
        for (std::size_t x = begin; x < end; ++x) {
            std::vector<float>& column = columns[x - begin];
            const float curvatureAcross = curvatureOf(across.frequency(int(x)));
            transform.forward(column);
            for (int y = 0; y < height; ++y)
                column[y] = x == 0 && y == 0 ? 0 : -column[y] / (curvatureAcross + curvatures[y]);
            transform.inverse(column);
        }
        for (int y = 0; y < height; ++y)
            for (std::size_t x = begin; x < end; ++x)
                field.row<float>(y)[x] = columns[x - begin][y];
    });
}

} // namespace

DerivedHeight normalToHeight(const Image& normals, Convention convention, Edges edges, Depth depth) {
    Image field = divergenceOf(normals, convention, edges);
    transformRows(field, edges, &LineTransform::forward);
    solveColumns(field, edges);
    transformRows(field, edges, &LineTransform::inverse);

    const auto extremes = std::minmax_element(field.row<float>(0), field.row<float>(field.height()));
    const float lowest = *extremes.first;
    const float range = *extremes.second - lowest; // in texels
    const bool isFlat = range < 1e-4F;
    Image heights = convertImage(field, 1, depth, [&](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels)
            pixel.r = isFlat ? 0.5F : (pixel.r - lowest) / range;
    });
    return {std::move(heights), isFlat ? 0 : double(range) / field.width()};
}

} // namespace relievo
