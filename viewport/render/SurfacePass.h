#pragma once

#include "viewport/render/ShadowPass.h"

namespace relievo {

inline bool hasOverlays(const Preview& preview) {
    return preview.wireframe || preview.uvSeams || preview.tangentFrames;
}

/// Draws the backdrop, the mesh and its overlays into a floating-point target: light before exposure,
/// premultiplied by coverage in alpha.
class SurfacePass {
public:
    const gl::RenderTarget& draw(const Frame& frame);

private:
    /// A translucent part is drawn twice: where it is solid, hiding what is behind, and then the rest.
    enum class Coverage { Solid, Blended };

    void drawBackdrop(const Frame& frame);
    void drawSubmesh(const Frame& frame, const Submesh& submesh, Coverage coverage);
    void drawOverlays(const Frame& frame);

    gl::ProgramVariants m_surfaces{{"surface.vert"},
                                   {"maps.glsl", "parallax.glsl", "shadow.glsl", "environment.glsl",
                                    "classic.glsl", "pbr.glsl", "data_views.glsl", "surface.frag"}};
    gl::ProgramVariants m_backdrops{{"fullscreen.vert"}, {"environment.glsl", "backdrop.frag"}};
    gl::ProgramVariants m_lines{{"lines.vert"}, {"lines.frag"}};
    gl::ScreenTriangle m_screen;
    ShadowPass m_shadows;
    /// One for each quality, because a window switches between them all the time.
    gl::RenderTarget m_targets[2];
};

} // namespace relievo
