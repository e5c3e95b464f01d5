#pragma once

#include "viewport/render/BloomPass.h"
#include "viewport/render/Frame.h"

class QRegion;

namespace relievo {

/// Adds the glow, exposes, tone-maps, lays the result over the background and encodes it.
class CompositePass {
public:
    struct Output {
        GLuint framebuffer;
        /// If it is not the surface's size, the picture is stretched.
        glm::ivec2 size;
        /// The columns left of this one stay as they are.
        int fromX = 0;
        /// Straight alpha in place of the background.
        bool onTransparency = false;
    };

    /// `bloom` is null for no glow.
    void draw(const Frame& frame, const gl::RenderTarget& surface, const BloomPass* bloom,
              const Output& output);

private:
    void drawOver(const QRegion& region) const;
    void use(const QByteArrayList& defines, const Frame& frame, const gl::RenderTarget& surface,
             const BloomPass* bloom);

    gl::ProgramVariants m_programs{{"fullscreen.vert"}, {"tone_map.glsl", "composite.frag"}};
    gl::ProgramVariants m_stretch{{"fullscreen.vert"}, {"stretch.frag"}};
    gl::ClampedSampler m_clamped;
    gl::ScreenTriangle m_screen;
    gl::RenderTarget m_unstretched;
};

} // namespace relievo
