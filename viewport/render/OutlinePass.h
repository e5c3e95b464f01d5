#pragma once

#include "viewport/render/CompositePass.h"

namespace relievo {

/// Draws a line round the scene's outlined submeshes, over the finished image. It shows through whatever is
/// in front of them, so that a covered part can be found.
class OutlinePass {
public:
    /// The frame has the output's size.
    void draw(const Frame& frame, const CompositePass::Output& output);

private:
    gl::ProgramVariants m_mask{{"lines.vert"}, {"outline_mask.frag"}};
    gl::ProgramVariants m_outline{{"fullscreen.vert"}, {"outline.frag"}};
    gl::ScreenTriangle m_screen;
    gl::RenderTarget m_target;
};

} // namespace relievo
