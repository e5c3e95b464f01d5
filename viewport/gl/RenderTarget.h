#pragma once

#include "viewport/gl/Handle.h"

#include <glm/vec2.hpp>

namespace relievo::gl {

/// A texture to draw into. It samples bilinearly and is zero beyond its edges.
class RenderTarget {
public:
    struct Format {
        glm::ivec2 size{};
        GLenum color = GL_RGBA16F;
        bool hasDepth = false;
        /// Above 0, the texture is a multisample one.
        int samples = 0;
        bool operator==(const Format&) const = default;
    };

    /// Binds the target and sets the viewport, first making it anew if the format changed. Throws `Failure`.
    void bind(const Format& format);
    void makeMipLevels() const;

    [[nodiscard]] GLuint texture() const { return m_texture; }
    [[nodiscard]] GLuint framebuffer() const { return m_framebuffer; }
    [[nodiscard]] glm::ivec2 size() const { return m_format.size; }

private:
    void allocate(const Format& format);

    Format m_format;
    Texture m_texture;
    Framebuffer m_framebuffer;
    Renderbuffer m_depth;
};

/// Samples a target bilinearly, with its edge texels repeated beyond it.
struct ClampedSampler : Sampler {
    ClampedSampler() {
        glSamplerParameteri(*this, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(*this, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(*this, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
};

/// Draws one triangle over the whole viewport, for `fullscreen.vert`.
class ScreenTriangle {
public:
    void draw() const {
        glBindVertexArray(m_noAttributes);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    VertexArray m_noAttributes;
};

} // namespace relievo::gl
