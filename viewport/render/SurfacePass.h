#pragma once

#include "viewport/render/Antialiasing.h"
#include "viewport/render/ShadowPass.h"

namespace relievo {

/// Whether any part shows the background through it, so that the background is part of its light.
bool hasGlass(const Scene& scene);

/// Draws the backdrop, the mesh and its overlays into a floating-point target: light before exposure,
/// premultiplied by coverage in alpha.
class SurfacePass {
public:
    /// The work can be cut into slices, which are drawn in turn with no other scene in between. Of three or
    /// more, the first and the last have no solid triangles.
    struct Slice {
        int index;
        int count;
    };
    void draw(const Frame& frame, gl::RenderTarget& target, Slice slice = {0, 1});

private:
    /// A translucent part is drawn twice: where it is solid, hiding what is behind, and then the rest.
    enum class Coverage { Solid, Blended };
    /// Glass shows a picture of the rest, so it is left out of that one. Its backs then go into a second.
    enum class Glass { None, Backs, All };

    void drawBehindGlass(const Frame& frame);
    void drawScene(const Frame& frame, gl::RenderTarget& target, Glass glass, Slice slice = {0, 1});
    void drawSeeThrough(const Frame& frame, Glass glass);
    void drawGround(const Frame& frame);
    void drawBackdrop(const Frame& frame);
    void drawSubmesh(const Frame& frame, const Submesh& submesh, Coverage coverage, bool isBackOnly = false);
    void useProgram(const Frame& frame, const Submesh& submesh, Coverage coverage);
    void drawOverlays(const Frame& frame);

    gl::ProgramVariants m_surfaces{{"surface.vert"},
                                   {"maps.glsl", "normals.glsl", "parallax.glsl", "shadow.glsl",
                                    "environment.glsl", "classic.glsl", "brdf.glsl", "iridescence.glsl",
                                    "transmission.glsl", "pbr.glsl", "data_views.glsl", "surface.frag"}};
    gl::ProgramVariants m_backdrops{{"fullscreen.vert"}, {"environment.glsl", "backdrop.frag"}};
    gl::ProgramVariants m_grounds{{"fullscreen.vert"}, {"shadow.glsl", "environment.glsl", "ground.frag"}};
    gl::ProgramVariants m_lines{{"lines.vert"}, {"lines.frag"}};
    gl::ScreenTriangle m_screen;
    ShadowPass m_shadows;
    Antialiasing m_antialiasing;
    /// One for each quality, because a window switches between them all the time.
    gl::RenderTarget m_behindTargets[3][2];
    const gl::RenderTarget* m_behind = nullptr;
};

} // namespace relievo
