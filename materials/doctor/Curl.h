#pragma once

#include "materials/normalmap/Repair.h"

namespace relievo {

/// What a square of four texels says of the convention: positive for green up.
struct Vote {
    /// From -1 to 1, so that the edge of a UV island weighs no more than a faint scratch.
    float forOpenGl;
    /// How much the slopes change here, squared.
    float energy;
    /// Which of the two diagonals the pattern here lies nearer to.
    bool isRising;
};

/// A normal map's x/z and y/z. They are not numbers between UV islands.
class SlopeField {
public:
    /// `step` is the smallest change in a channel that is more than rounding.
    SlopeField(const Image& image, const Repairer& repairer, float step);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] SlopeField halved() const;
    [[nodiscard]] const float* across(int y) const { return &m_across[std::size_t(y) * m_width]; }
    [[nodiscard]] const float* upwards(int y) const { return &m_upwards[std::size_t(y) * m_width]; }

    /// For the square whose top left texel this is. On a surface, the slope across changes upwards exactly as
    /// the slope upwards changes across; flipping green gives the two changes opposite signs.
    [[nodiscard]] Vote vote(int x, int y) const {
        const float* p = across(y) + x;
        const float* q = upwards(y) + x;
        const float pUp = p[0] + p[1] - p[m_width] - p[m_width + 1];
        const float qUp = q[0] + q[1] - q[m_width] - q[m_width + 1];
        const float pAcross = p[1] + p[m_width + 1] - p[0] - p[m_width];
        const float qAcross = q[1] + q[m_width + 1] - q[0] - q[m_width];
        const float energy = pUp * pUp + qAcross * qAcross;
        const float match = 2 * pUp * qAcross / (energy + m_roundingNoise);
        // Squared, because a true match is close and a chance one seldom is.
        return {energy > 0 ? match * std::abs(match) : 0, energy > 0 ? energy : 0,
                pUp * pAcross + qUp * qAcross > 0};
    }

private:
    SlopeField(int width, int height, float roundingNoise);

    int m_width;
    int m_height;
    /// A squared slope.
    float m_roundingNoise;
    std::vector<float> m_across;
    std::vector<float> m_upwards;
};

/// The `step` that suits an image as its file stores it.
float roundingStep(const Image& image);

/// Of the map shrunk to at most `largestSide`.
SlopeField overviewSlopes(const Image& image, const Repairer& repairer, int largestSide);

} // namespace relievo
