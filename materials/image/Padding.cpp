#include "materials/image/Padding.h"

#include "materials/core/Parallel.h"

#include <cstring>

namespace relievo {
namespace {

constexpr std::int16_t noRow = -1;

/// For each texel, the row of the nearest covered one in its column.
std::vector<std::int16_t> nearestInColumns(const std::vector<std::uint8_t>& isCovered, int width,
                                           int height) {
    std::vector<std::int16_t> rows(isCovered.size());
    parallelRanges(width, 512, [&](std::size_t begin, std::size_t end) {
        std::vector<std::int16_t> last(end, noRow);
        for (int y = 0; y < height; ++y)
            for (std::size_t x = begin, start = std::size_t(y) * width; x < end; ++x)
                rows[start + x] = last[x] = isCovered[start + x] ? std::int16_t(y) : last[x];
        for (int y = height - 2; y >= 0; --y) {
            std::int16_t* row = &rows[std::size_t(y) * width];
            for (std::size_t x = begin; x < end; ++x) {
                const std::int16_t below = row[x + width];
                row[x] = row[x] == noRow || std::abs(below - y) < y - row[x] ? below : row[x];
            }
        }
    });
    return rows;
}

} // namespace

// An exact distance transform (Felzenszwalb and Huttenlocher, 2012): along a row, the nearest column is the
// lowest of a set of parabolas.
void padIslands(const std::vector<Image*>& images, const std::vector<std::uint8_t>& isCovered, int reach) {
    if (images.empty() || reach == 0)
        return;
    const int width = images.front()->width();
    const std::vector<std::int16_t> rows = nearestInColumns(isCovered, width, images.front()->height());
    parallelRows(images.front()->height(), [&](int begin, int end) {
        struct Parabola {
            int column;
            std::int64_t height;
            double start;
        };
        std::vector<Parabola> lowest;
        for (int y = begin; y < end; ++y) {
            const std::int16_t* row = &rows[std::size_t(y) * width];
            lowest.clear();
            for (int x = 0; x < width; ++x) {
                // Within a covered run, only the ends can be nearest to anything else.
                if (row[x] == noRow ||
                    (row[x] == y && x > 0 && x + 1 < width && row[x - 1] == y && row[x + 1] == y))
                    continue;
                Parabola next{x, std::int64_t(row[x] - y) * (row[x] - y) + std::int64_t(x) * x, -1};
                for (; !lowest.empty(); lowest.pop_back())
                    if (next.start =
                            double(next.height - lowest.back().height) / (2 * (x - lowest.back().column));
                        next.start > lowest.back().start)
                        break;
                lowest.push_back(next);
            }
            std::size_t at = 0;
            for (int x = 0; x < width && !lowest.empty(); ++x) {
                if (row[x] == y)
                    continue;
                while (at + 1 < lowest.size() && lowest[at + 1].start < x)
                    ++at;
                const int column = lowest[at].column;
                if (std::max(std::abs(column - x), std::abs(row[column] - y)) > reach)
                    continue;
                for (Image* image : images)
                    std::memcpy(image->row(y) + x * image->pixelBytes(),
                                image->row(row[column]) + column * image->pixelBytes(), image->pixelBytes());
            }
        }
    });
}

} // namespace relievo
