#pragma once

#include <algorithm>
#include <cmath>

namespace relievo {

/// Where OpenGL is slow, chooses rough frames while things move: draft quality, and then fewer pixels.
class FramePacer {
public:
    /// Whether the full frame is too slow to draw in one go.
    [[nodiscard]] bool wantsRough() const { return m_fullMs > smoothMs; }
    /// `isMoving`: the last frame was a moment ago, or a button is held. One edit need not blur the picture.
    [[nodiscard]] double roughResolution(bool isMoving) const {
        return isMoving || m_fullMs > 4 * smoothMs ? m_resolution : 1;
    }

    /// For a new mesh, which may cost anything.
    void forgetFull() { m_fullMs = INFINITY; }
    void recordFull(double milliseconds) { m_fullMs = milliseconds; }
    /// In steps, because each new size means new render targets.
    void recordRough(double milliseconds) {
        if (milliseconds > 1.5 * smoothMs)
            m_resolution = std::max(0.5, m_resolution - 0.25);
        else if (milliseconds < 0.6 * smoothMs)
            m_resolution = std::min(1.0, m_resolution + 0.25);
    }

private:
    static constexpr double smoothMs = 40;
    /// Until frames have been timed, they may be slow.
    double m_fullMs = INFINITY;
    double m_resolution = 0.5;
};

} // namespace relievo
