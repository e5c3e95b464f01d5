#pragma once

#include "materials/doctor/Curl.h"

namespace relievo {

/// How well a map describes a surface with green up (positive) or down (negative). Flipped red looks the same
/// as flipped green. docs/doctor.md explains the test.
struct SurfaceScores {
    /// With each texel counting alike, in standard deviations. Fine grain decides this one.
    double grain = 0;
    /// The same with all scales taken together, which hears a faint signal that they share.
    double pooled = 0;
    /// With each texel counting by its strength, from -1 to 1. It is 0 where too little of the map backs it.
    double shapes = 0;
    /// The same at the one scale where it is strongest.
    double strongestShapes = 0;
    /// Of the blocks of the map that are clear about their convention, the share on the smaller side.
    double minority = 0;
    /// The blocks of one side hold only faint grain.
    bool isOneSideFaint = false;
};

/// Stops after a quick look if that leaves no doubt. `quickLook` is `overviewSlopes` at `quickLookSide`.
SurfaceScores testSurface(const Image& image, const Repairer& repairer, const SlopeField& quickLook);

inline constexpr int quickLookSide = 256;

/// Sums over the blocks of a map. Neighbouring texels are not independent, so whole blocks are the witnesses.
class Significance {
public:
    /// `floor` keeps many traces of a vote from adding up to a verdict.
    explicit Significance(double floor) : m_squares(floor) {}
    void add(double blockSum) {
        m_sum += blockSum;
        m_squares += blockSum * blockSum;
    }
    [[nodiscard]] double sum() const { return m_sum; }
    /// If each block's sign is a coin toss, this exceeds t with a chance below exp(-t^2 / 2), whatever the
    /// blocks' sizes (Hoeffding's inequality).
    [[nodiscard]] double score() const { return m_sum / std::sqrt(m_squares); }

private:
    double m_sum = 0;
    double m_squares;
};

} // namespace relievo
