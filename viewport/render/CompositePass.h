#pragma once

#include "viewport/render/BloomPass.h"
#include "viewport/render/Frame.h"

namespace relievo {

/// Adds the glow, exposes, tone-maps, lays the result over the background and encodes it, into the bound
/// framebuffer.
class CompositePass {
public:
    /// `bloom` is null for no glow. `onTransparency` writes straight alpha in place of the background.
    void draw(const Frame& frame, const gl::RenderTarget& surface, const BloomPass* bloom,
              bool onTransparency, int fromX);

private:
    void use(const QByteArrayList& defines, const Frame& frame, const gl::RenderTarget& surface,
             const BloomPass* bloom);

    gl::ProgramVariants m_programs{{"fullscreen.vert"}, {"tone_map.glsl", "composite.frag"}};
    gl::ScreenTriangle m_screen;
};

} // namespace relievo
