#include "materials/doctor/Verdict.h"

#include "materials/core/Parallel.h"
#include "materials/doctor/Curl.h"

#include <array>
#include <cstring>

namespace relievo {
namespace {

/// Neighbouring votes are not independent, so whole blocks are the witnesses.
constexpr int blocksAcross = 16;
constexpr int patchSide = 32;
/// Chance passes this in fewer than 1 in 1000 tries at one scale, by the bound in `significance`.
constexpr double scoreToDecide = 4;

/// One block's votes, apart for patterns along each diagonal.
struct Tally {
    std::array<double, 2> net{};
    std::array<double, 2> turnout{};
};
using Tallies = std::array<Tally, std::size_t(blocksAcross) * blocksAcross>;

/// A `patch` above 0 is the side of the unrelated squares that make up the field.
Tallies tallyVotes(const SlopeField& field, int patch) {
    Tallies tallies{};
    const auto range = [patch](int block, int size) {
        return patch > 0
                   ? std::pair(block * patch, std::min((block + 1) * patch, size) - 1)
                   : std::pair(block * (size - 1) / blocksAcross, (block + 1) * (size - 1) / blocksAcross);
    };
    parallelRanges(tallies.size(), blocksAcross, [&](std::size_t begin, std::size_t end) {
        for (std::size_t block = begin; block < end; ++block) {
            const auto [left, right] = range(int(block % blocksAcross), field.width());
            const auto [top, bottom] = range(int(block / blocksAcross), field.height());
            Tally tally;
            for (int y = top; y < bottom; ++y) {
                for (int x = left; x < right; ++x) {
                    const Vote vote = field.vote(x, y);
                    tally.net[int(vote.isRising)] += vote.forOpenGl;
                    tally.turnout[int(vote.isRising)] += std::abs(vote.forOpenGl);
                }
            }
            tallies[block] = tally;
        }
    });
    return tallies;
}

/// The sum over the root of the sum of squares. If each block's sign is a coin toss, this exceeds t with a
/// chance below exp(-t^2 / 2), whatever the blocks' sizes (Hoeffding's inequality). One whole vote in the
/// root keeps many traces of a vote from adding up to a verdict.
double significance(const Tallies& tallies, double fallingWeight, double risingWeight) {
    double sum = 0;
    double squares = 1;
    for (const Tally& tally : tallies) {
        const double net = fallingWeight * tally.net[0] + risingWeight * tally.net[1];
        sum += net;
        squares += net * net;
    }
    return sum / std::sqrt(squares);
}

/// A surface votes alike along both diagonals. Whatever moves red and green together, as a codec's brightness
/// channel does, votes by the diagonal. So where the diagonals disagree, the result must also hold with both
/// given equal weight, which cancels that.
double scoreOf(const SlopeField& field, int patch) {
    const Tallies tallies = tallyVotes(field, patch);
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

void addScores(SlopeField field, int scales, int patch, std::vector<double>& scores) {
    constexpr int minSide = 6;
    for (int scale = 0; scale < scales && std::min(field.width(), field.height()) >= minSide; ++scale) {
        scores.push_back(scoreOf(field, patch >> scale));
        field = field.halved();
    }
}

/// Squares from all over a large map, side by side at full size. They hold the detail that shrinking loses.
Image patchesOf(const Image& image) {
    const int columns = std::min(blocksAcross, image.width() / patchSide);
    const int rows = std::min(blocksAcross, image.height() / patchSide);
    const std::size_t bytes = image.pixelBytes();
    Image patches(columns * patchSide, rows * patchSide, image.channels(), image.depth());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            // Staggered, or a regular pattern would show the same spot in each.
            const int cellWidth = image.width() / columns;
            const int cellHeight = image.height() / rows;
            const int left = column * cellWidth + (row * 7 + column * 3) % 16 * (cellWidth - patchSide) / 15;
            const int top = row * cellHeight + (column * 7 + row * 5) % 16 * (cellHeight - patchSide) / 15;
            for (int y = 0; y < patchSide; ++y)
                std::memcpy(patches.row(row * patchSide + y) + bytes * column * patchSide,
                            image.row(top + y) + bytes * left, bytes * patchSide);
        }
    }
    return patches;
}

} // namespace

Verdict judgeConvention(const Image& image, const Repairer& repairer) {
    constexpr int scales = 6;
    const float step = roundingStep(image);
    const int factor = overviewFactor(image);
    std::vector<double> scores;
    if (factor == 1) {
        addScores({image, repairer, step}, scales, 0, scores);
    } else {
        addScores({shrink(image, factor), repairer, step / std::sqrt(float(factor))}, scales, 0, scores);
        if (std::min(image.width(), image.height()) >= patchSide)
            addScores({patchesOf(image), repairer, step}, factor > 2 ? 2 : 1, patchSide, scores);
    }
    if (scores.empty())
        return {};

    // The best scale for one side, less the best for the other.
    const auto [min, max] = std::minmax_element(scores.begin(), scores.end());
    const double score = std::max(*max, 0.0) + std::min(*min, 0.0);
    if (std::abs(score) < scoreToDecide)
        return {.score = score};
    const double chance = double(scores.size()) * std::exp(-score * score / 2);
    return {score > 0 ? Convention::OpenGl : Convention::DirectX, 1 - std::max(chance, 0.001), score};
}

} // namespace relievo
