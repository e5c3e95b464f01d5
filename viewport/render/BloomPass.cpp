#include "viewport/render/BloomPass.h"

#include "viewport/render/Frame.h"

namespace relievo {
namespace {

constexpr int workingHeight = 256;
constexpr double widestWorkingPicture = 4096;

} // namespace

void BloomPass::draw(const Frame& frame, const gl::RenderTarget& surface) {
    const Preview& preview = frame.preview;
    const glm::dvec2 picture(surface.size());
    const double texelsPerPixel = std::min(workingHeight / picture.y, widestWorkingPicture / picture.x);
    constexpr int coarsestTexel = 1 << (levelCount - 1);
    const glm::ivec2 size(int(std::ceil(picture.x * texelsPerPixel / coarsestTexel)) * coarsestTexel,
                          workingHeight);
    m_pictureFraction = picture * texelsPerPixel / glm::dvec2(size);
    const auto bindLevel = [&](int level) { m_levels[level].bind({.size = size >> level}); };

    // On the way down, light reaches only a few texels beyond what was drawn.
    const glm::dvec2 firstPixel = (picture - glm::dvec2(size) / texelsPerPixel) / 2.0;
    const glm::dvec4 drawn = frame.drawnRectangle();
    const auto bindLitPart = [&](int level) {
        constexpr int reach = 4;
        const double scale = texelsPerPixel / (1 << level);
        const glm::ivec2 corner((glm::dvec2(drawn) - firstPixel) * scale);
        bindLevel(level);
        glDisable(GL_SCISSOR_TEST);
        glClear(GL_COLOR_BUFFER_BIT);
        glEnable(GL_SCISSOR_TEST);
        glScissor(corner.x - reach, corner.y - reach, int(drawn.z * scale) + 2 * reach + 2,
                  int(drawn.w * scale) + 2 * reach + 2);
    };
    glClearColor(0, 0, 0, 0);
    bindLitPart(0);
    gl::Program& threshold = m_threshold.use();
    threshold.setTexture("surface", surface.texture());
    threshold.set("threshold", float(preview.bloomThreshold));
    threshold.set("pixelsPerTexel", float(1 / texelsPerPixel));
    threshold.set("firstPixel", glm::vec2(firstPixel));
    m_screen.draw();

    for (int level = 1; level < levelCount; ++level) {
        bindLitPart(level);
        m_down.use().setTexture("source", m_levels[level - 1].texture());
        m_screen.draw();
    }
    glDisable(GL_SCISSOR_TEST);

    // Each level weighs `ratio` times the finer one. Level 0 weighs nothing: it would show its texels when
    // enlarged. On the way up, a level becomes the weighted mean of itself and all the coarser ones.
    const double ratio = 0.1 + 1.2 * preview.bloomRadius;
    double coarserWeight = 1;
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int level = levelCount - 2; level >= 0; --level) {
        const double ownWeight = std::pow(ratio, level - (levelCount - 1));
        if (level == 0)
            glDisable(GL_BLEND);
        glBlendColor(0, 0, 0, float(coarserWeight / (coarserWeight + ownWeight)));
        coarserWeight += ownWeight;
        bindLevel(level);
        m_up.use().setTexture("source", m_levels[level + 1].texture(), m_clamped);
        m_screen.draw();
    }
}

} // namespace relievo
