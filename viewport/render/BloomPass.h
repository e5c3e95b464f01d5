#pragma once

#include "viewport/gl/Program.h"
#include "viewport/gl/RenderTarget.h"

#include <array>

namespace relievo {

struct Frame;

/// Spreads the light above the threshold, at a fixed working height so that the glow is the same fraction of
/// any picture. Every step conserves energy and every level is exactly half the one before, so a moving
/// highlight does not flicker.
class BloomPass {
public:
    /// `surface` holds the whole picture, at any resolution.
    void draw(const Frame& frame, const gl::RenderTarget& surface);

    [[nodiscard]] GLuint glow() const { return m_levels.front().texture(); }
    [[nodiscard]] glm::ivec2 glowSize() const { return m_levels.front().size(); }
    [[nodiscard]] GLuint glowSampler() const { return m_clamped; }
    /// The fraction of the glow's width and height that the picture covers, about their common centre.
    [[nodiscard]] glm::vec2 pictureFraction() const { return m_pictureFraction; }

private:
    static constexpr int levelCount = 7;

    gl::ProgramVariants m_threshold{{"fullscreen.vert"}, {"bloom_threshold.frag"}};
    gl::ProgramVariants m_down{{"fullscreen.vert"}, {"bloom_down.frag"}};
    gl::ProgramVariants m_up{{"fullscreen.vert"}, {"bloom_up.frag"}};
    gl::ScreenTriangle m_screen;
    /// For the way up: no light lies beyond the picture, but its glow does, and must not fade at the edges.
    gl::ClampedSampler m_clamped;
    std::array<gl::RenderTarget, levelCount> m_levels;
    glm::vec2 m_pictureFraction{1};
};

} // namespace relievo
