#include "viewport/render/Refinement.h"

namespace relievo {
namespace {

/// Without a GPU, a final frame costs up to five drafts, and the triangles that face away cost almost
/// nothing.
constexpr int finalSlices = 14;

/// The scene without the settings that apply only after the surface is shaded.
Scene unprocessed(Scene scene) {
    Preview& preview = scene.preview;
    const Preview plain;
    scene.outlined = {};
    preview.part = plain.part;
    preview.bloom = plain.bloom;
    preview.bloomThreshold = plain.bloomThreshold;
    preview.bloomIntensity = plain.bloomIntensity;
    preview.bloomRadius = plain.bloomRadius;
    preview.toneMap = plain.toneMap;
    if (hasGlass(scene))
        return scene;
    preview.background = plain.background;
    if (!hasOverlays(scene)) // their lines are drawn to cancel the exposure
        preview.exposure = plain.exposure;
    return scene;
}

} // namespace

void Refinement::start(const Scene& scene, const Tile& tile, bool isSliced) {
    const Quality quality = scene.preview.quality;
    m_scene = unprocessed(scene);
    m_tile = tile;
    m_isAveraged = quality == Quality::Best;
    m_step = 0;
    m_stepCount = m_isAveraged ? bestFrameCount : isSliced && quality == Quality::Final ? finalSlices : 1;
}

bool Refinement::isOf(const Scene& scene, const Tile& tile) const {
    return m_tile == tile && m_scene == unprocessed(scene);
}

bool Refinement::isOf(Scene scene) const {
    if (m_scene)
        scene.preview.quality = m_scene->preview.quality;
    return isOf(scene, m_tile);
}

void Refinement::step(const Scene& scene, SurfacePass& surface, GpuCache& cache) {
    if (m_isAveraged) {
        surface.draw({scene, m_tile, cache, m_step}, m_frame);
        addFrameToMean();
    } else {
        surface.draw({scene, m_tile, cache}, m_frame, {m_step, m_stepCount});
    }
    ++m_step;
}

void Refinement::addFrameToMean() {
    m_mean.bind({.size = m_tile.size, .color = GL_RGBA32F});
    if (m_step > 0)
        glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 1 / float(m_step + 1));
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    m_copy.use().setTexture("picture", m_frame.texture());
    m_screen.draw();
    glDisable(GL_BLEND);
}

} // namespace relievo
