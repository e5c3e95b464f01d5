#pragma once

#include "viewport/render/SurfacePass.h"

namespace relievo {

/// The light of one scene, shaded in steps that each cost about as much as a draft: slices of the mesh at
/// final quality, and jittered frames, averaged, at the best.
class Refinement {
public:
    /// Without `isSliced`, final quality takes one step.
    void start(const Scene& scene, const Tile& tile, bool isSliced);
    /// Lets go of the scene, and keeps the buffers.
    void forget() { m_scene.reset(); }
    /// Whether it was started for a scene that differs at most in what applies after the surface is shaded.
    [[nodiscard]] bool isOf(const Scene& scene, const Tile& tile) const;
    /// The same, at any size and quality.
    [[nodiscard]] bool isOf(Scene scene) const;

    void step(const Scene& scene, SurfacePass& surface, GpuCache& cache);
    [[nodiscard]] float fraction() const { return float(m_step) / float(m_stepCount); }
    [[nodiscard]] bool isDone() const { return m_step == m_stepCount; }
    /// Whether `light` is a whole picture, if not yet the last.
    [[nodiscard]] bool hasLight() const { return isDone() || (m_isAveraged && m_step > 0); }
    [[nodiscard]] const gl::RenderTarget& light() const { return m_isAveraged ? m_mean : m_frame; }

private:
    void addFrameToMean();

    std::optional<Scene> m_scene;
    Tile m_tile{};
    bool m_isAveraged = false;
    int m_step = 0;
    int m_stepCount = 1;
    gl::RenderTarget m_frame;
    gl::RenderTarget m_mean;
    gl::ProgramVariants m_copy{{"fullscreen.vert"}, {"copy.frag"}};
    gl::ScreenTriangle m_screen;
};

} // namespace relievo
