#pragma once

#include "materials/normalmap/Repair.h"

namespace relievo {

/// A normal's x/z and y/z. Not a number between UV islands.
struct Slope {
    float x;
    float y;
};

/// What a square of four texels says of the convention.
struct Vote {
    /// 1 if only green up lets them describe a surface, -1 if only green down does, 0 if they cannot tell.
    float forOpenGl;
    /// Which of the two diagonals the pattern here lies nearer to.
    bool isRising;
};

class SlopeField {
public:
    /// `step` is the smallest change in a channel that is more than rounding.
    SlopeField(const Image& image, const Repairer& repairer, float step);

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] SlopeField halved() const;

    /// For the square whose top left texel this is. On a surface, the slope across changes upwards exactly as
    /// the slope upwards changes across; flipping green gives the two changes opposite signs. The vote is
    /// bounded, so that the edge of a UV island weighs no more than a faint scratch.
    [[nodiscard]] Vote vote(int x, int y) const {
        const Slope* top = &m_slopes[std::size_t(y) * m_width + x];
        const Slope* bottom = top + m_width;
        const Slope up{top[0].x + top[1].x - bottom[0].x - bottom[1].x,
                       top[0].y + top[1].y - bottom[0].y - bottom[1].y};
        const Slope across{top[1].x + bottom[1].x - top[0].x - bottom[0].x,
                           top[1].y + bottom[1].y - top[0].y - bottom[0].y};
        const float match = 2 * up.x * across.y / (up.x * up.x + across.y * across.y + m_roundingNoise);
        // Squared, because a true match is close and a chance one seldom is.
        return {std::isnan(match) ? 0 : match * std::abs(match), up.x * across.x + up.y * across.y > 0};
    }

private:
    SlopeField(int width, int height, float roundingNoise);

    int m_width;
    int m_height;
    /// A squared slope.
    float m_roundingNoise;
    std::vector<Slope> m_slopes;
};

/// The `step` that suits an image as its file stores it.
float roundingStep(const Image& image);

} // namespace relievo
