#include "materials/make/SeamCut.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"
#include "materials/make/PhotoRelief.h"
#include "materials/normalmap/Bilinear.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Filters.h"

namespace relievo {
namespace {

/// A border stays this far from the image's edge, and no farther than that, in widths.
constexpr double nearestBorder = 0.02;
constexpr double farthestBorder = 0.17;
constexpr int smallestCutSide = 16;

Image transposed(const Image& image) {
    return reorient(image, false, false, true);
}

struct Border {
    std::vector<int> columns;
    float cost = 0;
};

/// The cheapest way down through `costs`, a column at most to the side in each row. With `end`, from that
/// column to the same.
Border cheapestBorder(std::vector<float> costs, int width, std::optional<int> end) {
    const int height = int(costs.size()) / width;
    for (int x = 0; end && x < width; ++x)
        costs[x] += x == *end ? 0 : 1e9F;
    const auto cheapestNear = [&](int y, int x) {
        const auto row = costs.begin() + std::ptrdiff_t(y) * width;
        return int(std::min_element(row + std::max(0, x - 1), row + std::min(width, x + 2)) - row);
    };
    for (int y = 1; y < height; ++y)
        for (int x = 0; x < width; ++x)
            costs[y * width + x] += costs[(y - 1) * width + cheapestNear(y - 1, x)];
    const auto lastRow = costs.end() - width;
    Border border{
        std::vector<int>(height, end.value_or(int(std::min_element(lastRow, costs.end()) - lastRow)))};
    border.cost = lastRow[border.columns.back()];
    for (int y = height - 2; y >= 0; --y)
        border.columns[y] = cheapestNear(y, border.columns[y + 1]);
    return border;
}

class StripSearch {
public:
    explicit StripSearch(const Image& guide)
        : m_width(guide.width()), m_height(guide.height()), m_detail(std::size_t(m_width) * m_height) {
        // Slow changes of colour are evened out when the strip is laid, so only detail must match.
        const Image slow =
            resampled(guide, QSize(12, 12).boundedTo({m_width, m_height}), Averaging::Plain, Edges::Clamp);
        std::vector<Rgba> slowRow(m_width);
        for (int y = 0; y < m_height; ++y) {
            const std::span<Rgba> row = std::span(m_detail).subspan(std::size_t(y) * m_width, m_width);
            guide.readRow(y, row);
            readResizedRow(slow, y, m_height, Wrap::Clamp, slowRow);
            for (int x = 0; x < m_width; ++x)
                row[x] = {row[x].r - slowRow[x].r, row[x].g - slowRow[x].g, row[x].b - slowRow[x].b};
        }
    }

    /// It ends where it starts, since the image tiles downwards too.
    [[nodiscard]] Border border(int shift, bool isRight, bool closes) const {
        const int count = int((farthestBorder - nearestBorder) * m_width) + 1;
        const int first =
            isRight ? int((1 - farthestBorder) * m_width) - 1 : int(nearestBorder * m_width) + 1;
        std::vector<float> costs;
        costs.reserve(std::size_t(count) * m_height);
        for (int y = 0; y < m_height; ++y) {
            for (int x = first; x < first + count; ++x) {
                const Rgba& a = m_detail[std::size_t(y) * m_width + x];
                const Rgba& b = m_detail[std::size_t(y) * m_width + (x + shift) % m_width];
                const float cost =
                    (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
                costs.push_back(cost < 1e3F ? cost : 1e3F);
            }
        }
        Border found = cheapestBorder(costs, count, std::nullopt);
        if (closes)
            found = cheapestBorder(costs, count, found.columns[m_height / 2]);
        for (int& column : found.columns)
            column += first;
        return found;
    }

private:
    int m_width;
    int m_height;
    std::vector<Rgba> m_detail;
};

Rgba operator*(const Rgba& color, float factor) {
    return {color.r * factor, color.g * factor, color.b * factor, color.a * factor};
}

Rgba operator+(const Rgba& a, const Rgba& b) {
    return {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

/// For each of a few rows, what must be added to the strip on the left and on the right, for its colour to
/// agree on the whole with what it covers.
Image slowDifference(const Image& image, int shift) {
    constexpr int rowCount = 8;
    const int width = image.width();
    const int first = int(nearestBorder * width);
    const int count = int(farthestBorder * width) - first + 1;
    const Image rows = generateImage(2, image.height(), 3, Depth::Float, [&](int y, std::span<Rgba> sides) {
        std::vector<Rgba> own(width);
        image.readRow(y, own);
        for (const bool isRight : {false, true}) {
            Rgba sum{};
            for (int step = first; step < first + count; ++step) {
                const int x = isRight ? width - 1 - step : step;
                sum = sum + own[x] + own[(x + shift) % width] * -1;
            }
            sides[isRight] = std::isfinite(sum.r + sum.g + sum.b) ? sum * (1 / float(count)) : Rgba{};
        }
    });
    return resampled(resampled(rows, {2, rowCount}, Averaging::Plain), {2, image.height()}, Averaging::Plain);
}

} // namespace

SeamCut::SeamCut(const Image& guide) {
    if (std::min(guide.width(), guide.height()) < smallestCutSide)
        return;
    constexpr int largestSide = 512;
    const Image small = resampled(
        guide, QSize(guide.width(), guide.height()).boundedTo({largestSide, largestSide}), Averaging::Plain);
    // A cut could only harm edges that meet already.
    constexpr double faintestSeam = 1.4;
    if (seamStrength(guide, Qt::Horizontal) > faintestSeam)
        m_strips[0] = findStrip(small);
    if (seamStrength(guide, Qt::Vertical) > faintestSeam)
        m_strips[1] = findStrip(transposed(withStrip(small, m_strips[0], Averaging::Plain)));
}

SeamCut::Strip SeamCut::findStrip(const Image& guide) {
    const int width = guide.width();
    const StripSearch search(guide);
    // The strip must not hold the old seam. Within that, the best shift is the one that a pattern repeats at.
    const int first = int(0.27 * width) + 1;
    std::vector<float> costs(width - 2 * first + 1);
    parallelRanges(costs.size(), 8, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index)
            costs[index] = search.border(first + int(index), false, false).cost +
                           search.border(first + int(index), true, false).cost;
    });
    const int shift = first + int(std::ranges::min_element(costs) - costs.begin());
    Strip strip{double(shift) / width};
    for (const bool isRight : {false, true})
        for (const int column : search.border(shift, isRight, true).columns)
            strip.borders[isRight].push_back((float(column) + 0.5F) / float(width));
    return strip;
}

Image SeamCut::withStrip(const Image& image, const Strip& strip, Averaging averaging) {
    if (strip.borders[0].empty())
        return convertImage(image, image.channels(), image.depth());
    const int width = image.width();
    const int shift = int(std::lround(strip.shift * width));
    const float feather = std::max(1.0F, float(width) / 512);
    const Image slow = slowDifference(image, shift);
    return convertImage(image, image.channels(), image.depth(), [&](int y, std::span<Rgba> pixels) {
        const std::vector<Rgba> own(pixels.begin(), pixels.end());
        const auto rows = int(strip.borders[0].size());
        const Neighbours between((y + 0.5) * rows / image.height(), rows, Wrap::Repeat);
        for (const bool isRight : {false, true}) {
            const std::vector<float>& border = strip.borders[isRight];
            const float place = std::lerp(border[between.first], border[between.second], between.fraction);
            const float depth = (isRight ? 1 - place : place) * float(width);
            Rgba toOwn = slow.pixel(isRight, y);
            Rgba toEdge = (slow.pixel(!isRight, y) + toOwn * -1) * 0.5F;
            toOwn.a = toEdge.a = 0;
            for (int step = 0; step < width / 4; ++step) {
                const int x = isRight ? width - 1 - step : step;
                const float share =
                    std::clamp(0.5F + (depth - float(step) - 0.5F) / (2 * feather), 0.0F, 1.0F);
                pixels[x] = own[(x + shift) % width] * share + own[x] * (1 - share);
                if (averaging == Averaging::Normals) {
                    pixels[x] =
                        share > 0 && share < 1 ? encoded(unit(decoded(pixels[x])), pixels[x].a) : pixels[x];
                    continue;
                }
                // The two sides then differ, so each bends half the way, over a quarter of the image.
                pixels[x] =
                    pixels[x] + toOwn * share + toEdge * (1 - (float(step) + 0.5F) / (float(width) / 4));
            }
        }
    });
}

Image SeamCut::applied(const Image& image, Averaging averaging) const {
    if (std::min(image.width(), image.height()) < smallestCutSide)
        return convertImage(image, image.channels(), image.depth());
    return transposed(
        withStrip(transposed(withStrip(image, m_strips[0], averaging)), m_strips[1], averaging));
}

} // namespace relievo
