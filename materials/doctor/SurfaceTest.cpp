#include "materials/doctor/SurfaceTest.h"

#include "materials/core/Parallel.h"

#include <array>
#include <cstring>

namespace relievo {
namespace {

constexpr int blocksAcross = 16;
constexpr std::size_t blockCount = std::size_t(blocksAcross) * blocksAcross;

/// One block's votes. The pairs are for patterns along the falling and the rising diagonal.
struct Tally {
    std::array<double, 2> net{};
    std::array<double, 2> turnout{};
    double weightedNet = 0;
    double energy = 0;
    int size = 0;

    [[nodiscard]] double netOfBoth() const { return net[0] + net[1]; }
};
using Tallies = std::array<Tally, blockCount>;

/// Sums down the columns first, which the compiler turns into vector code.
template <class Range>
void tallyBlockRow(const SlopeField& field, int blockRow, Range range, Tallies& tallies) {
    constexpr int strip = 64;
    const auto [top, bottom] = range(blockRow, field.height());
    for (int column = 0; column < blocksAcross; ++column) {
        Tally& tally = tallies[blockRow * blocksAcross + column];
        for (auto [left, right] = range(column, field.width()); left < right; left += strip) {
            const int count = std::min(strip, right - left);
            std::array<std::array<float, strip>, 6> sums{};
            for (int y = top; y < bottom; ++y) {
                for (int x = 0; x < count; ++x) {
                    const Vote vote = field.vote(left + x, y);
                    const float rising = vote.isRising ? vote.forOpenGl : 0;
                    sums[0][x] += vote.forOpenGl - rising;
                    sums[1][x] += rising;
                    sums[2][x] += std::abs(vote.forOpenGl - rising);
                    sums[3][x] += std::abs(rising);
                    sums[4][x] += vote.forOpenGl * vote.energy;
                    sums[5][x] += vote.energy;
                }
            }
            for (int x = 0; x < count; ++x) {
                for (const int diagonal : {0, 1}) {
                    tally.net[diagonal] += sums[diagonal][x];
                    tally.turnout[diagonal] += sums[2 + diagonal][x];
                }
                tally.weightedNet += sums[4][x];
                tally.energy += sums[5][x];
            }
            tally.size += count * std::max(0, bottom - top);
        }
    }
}

/// A `patch` above 0 is the side of the unrelated squares that make up the field.
Tallies tallyVotes(const SlopeField& field, int patch) {
    Tallies tallies{};
    const auto range = [patch](int block, int size) {
        return patch > 0
                   ? std::pair(block * patch, std::min((block + 1) * patch, size) - 1)
                   : std::pair(block * (size - 1) / blocksAcross, (block + 1) * (size - 1) / blocksAcross);
    };
    parallelRanges(blocksAcross, field.width() > quickLookSide ? 2 : blocksAcross,
                   [&](std::size_t begin, std::size_t end) {
                       for (std::size_t row = begin; row < end; ++row)
                           tallyBlockRow(field, int(row), range, tallies);
                   });
    return tallies;
}

double significance(const Tallies& tallies, double fallingWeight, double risingWeight) {
    Significance blocks(1);
    for (const Tally& tally : tallies)
        blocks.add(fallingWeight * tally.net[0] + risingWeight * tally.net[1]);
    return blocks.score();
}

/// A surface votes alike along both diagonals. Whatever moves red and green together, as a codec's brightness
/// channel does, votes by the diagonal. So where the diagonals disagree, the result must also hold with both
/// given equal weight, which cancels that.
double scoreOf(const Tallies& tallies) {
    const double overall = significance(tallies, 1, 1);
    if (overall * significance(tallies, 1, 0) > 0 && overall * significance(tallies, 0, 1) > 0)
        return overall;
    double falling = 1;
    double rising = 1;
    for (const Tally& tally : tallies) {
        falling += tally.turnout[0];
        rising += tally.turnout[1];
    }
    const double mean = (falling + rising) / 2;
    const double balanced = significance(tallies, mean / falling, mean / rising);
    return std::clamp(balanced, std::min(overall, 0.0), std::max(overall, 0.0));
}

double shapesOf(const Tallies& tallies) {
    constexpr double minScore = 1.7; // three blocks
    Significance blocks(1e-6);
    double energy = 1e-6;
    for (const Tally& tally : tallies) {
        blocks.add(tally.weightedNet);
        energy += tally.energy;
    }
    return std::abs(blocks.score()) < minScore ? 0 : blocks.sum() / energy;
}

/// A block is clear if both diagonals agree, in most of many votes. One long edge does not do that.
void scoreRegions(const Tallies& tallies, SurfaceScores& scores) {
    constexpr int fewestBlocks = 6;
    std::array<int, 2> clear{};
    std::array<double, 2> energy{};
    for (const Tally& tally : tallies) {
        const auto isFor = [&](int sign) {
            return std::ranges::all_of(std::array{0, 1}, [&](int diagonal) {
                return sign * tally.net[diagonal] >
                       std::max({0.6 * tally.turnout[diagonal], 0.02 * tally.size, 3.0});
            });
        };
        if (const bool isForOpenGl = isFor(1); isForOpenGl || isFor(-1)) {
            ++clear[int(isForOpenGl)];
            energy[int(isForOpenGl)] += tally.energy;
        }
    }
    const int fewer = std::min(clear[0], clear[1]);
    if (fewer < fewestBlocks)
        return;
    scores.minority = double(fewer) / (clear[0] + clear[1]);
    scores.isOneSideFaint = std::abs(std::log10(energy[0] / clear[0] * clear[1] / energy[1])) > 1;
}

void addScales(const SlopeField& field, int count, int patch, std::vector<Tallies>& scales) {
    constexpr int minSide = 6;
    if (std::min(field.width(), field.height()) < minSide)
        return;
    scales.push_back(tallyVotes(field, patch));
    if (count > 1)
        addScales(field.halved(), count - 1, patch / 2, scales);
}

/// Squares from all over a large map, side by side at full size. They hold the detail that shrinking loses.
Image patchesOf(const Image& image, int side) {
    const int columns = std::min(blocksAcross, image.width() / side);
    const int rows = std::min(blocksAcross, image.height() / side);
    const std::size_t bytes = image.pixelBytes();
    Image patches(columns * side, rows * side, image.channels(), image.depth());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            // Staggered, or a regular pattern would show the same spot in each.
            const int cellWidth = image.width() / columns;
            const int cellHeight = image.height() / rows;
            const int left = column * cellWidth + (row * 7 + column * 3) % 16 * (cellWidth - side) / 15;
            const int top = row * cellHeight + (column * 7 + row * 5) % 16 * (cellHeight - side) / 15;
            for (int y = 0; y < side; ++y)
                std::memcpy(patches.row(row * side + y) + bytes * column * side,
                            image.row(top + y) + bytes * left, bytes * side);
        }
    }
    return patches;
}

void addPatches(const Image& image, const Repairer& repairer, int side, int count,
                std::vector<Tallies>& scales) {
    if (std::min(image.width(), image.height()) >= side)
        addScales({patchesOf(image, side), repairer, roundingStep(image)}, count, side, scales);
}

/// `scales` run from fine to coarse. Those before `firstWhole` see only patches of the map.
SurfaceScores scoresOf(const std::vector<Tallies>& scales, std::size_t firstWhole) {
    // Coarser scales mistake a fine regular pattern for another, so only these weigh shapes and regions.
    constexpr std::size_t shapeScales = 3;
    SurfaceScores scores;
    double most = 0;
    double least = 0;
    Tallies pooled{};
    for (std::size_t scale = 0; scale < scales.size(); ++scale) {
        const double score = scoreOf(scales[scale]);
        most = std::max(most, score);
        least = std::min(least, score);
        const double weight = std::pow(2.0, double(scale)) / 4;
        for (std::size_t block = 0; block < blockCount && scale <= firstWhole + shapeScales; ++block) {
            for (const int diagonal : {0, 1}) {
                pooled[block].net[diagonal] += weight * scales[scale][block].net[diagonal];
                pooled[block].turnout[diagonal] += weight * scales[scale][block].turnout[diagonal];
            }
        }
        if (scale < firstWhole || scale >= firstWhole + shapeScales)
            continue;
        const double shapes = shapesOf(scales[scale]);
        scores.shapes += shapes / double(std::min(shapeScales, scales.size() - firstWhole));
        if (std::abs(shapes) > std::abs(scores.strongestShapes))
            scores.strongestShapes = shapes;
    }
    scores.grain = most + least;
    scores.pooled = scoreOf(pooled);
    if (!scales.empty())
        scoreRegions(scales[std::min(firstWhole, scales.size() - 1)], scores);
    return scores;
}

bool leavesNoDoubt(const std::vector<Tallies>& scales, const SurfaceScores& scores) {
    const double sign = std::copysign(1.0, scores.grain);
    return std::abs(scores.grain) > 7 && scores.minority == 0 && sign * scores.strongestShapes >= 0 &&
           std::ranges::all_of(scales, [&](const Tallies& tallies) { return sign * scoreOf(tallies) > -2; });
}

} // namespace

SurfaceScores testSurface(const Image& image, const Repairer& repairer, const SlopeField& quickLook) {
    constexpr int allScales = 6;
    constexpr int largestSide = 1024;
    std::vector<Tallies> scales;
    if (overviewFactor(image, quickLookSide) == 1) {
        addScales(quickLook, allScales, 0, scales);
        return scoresOf(scales, 0);
    }
    addPatches(image, repairer, 12, 1, scales);
    std::size_t firstWhole = scales.size();
    addScales(quickLook, 2, 0, scales);
    if (const SurfaceScores scores = scoresOf(scales, firstWhole); leavesNoDoubt(scales, scores))
        return scores;

    scales.clear();
    if (const int factor = overviewFactor(image, largestSide); factor > 1)
        addPatches(image, repairer, 32, factor > 2 ? 2 : 1, scales);
    firstWhole = scales.size();
    addScales(overviewSlopes(image, repairer, largestSide), allScales, 0, scales);
    return scoresOf(scales, firstWhole);
}

} // namespace relievo
