#pragma once

#include "viewport/gl/RenderTarget.h"
#include "viewport/render/Frame.h"

namespace relievo {

/// Final quality's four samples a pixel. They cover only the part of the tile where something is drawn.
class Antialiasing {
public:
    /// Binds the buffers to draw the tile into, with depth.
    void bind(const Frame& frame);
    /// Not by a blit, whose shader Mesa compiles anew at every start.
    void resolve(const Frame& frame, gl::RenderTarget& target);

private:
    gl::RenderTarget m_samples;
    gl::ProgramVariants m_programs{{"fullscreen.vert"}, {"resolve.frag"}};
    gl::ScreenTriangle m_screen;
};

} // namespace relievo
