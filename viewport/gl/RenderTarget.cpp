#include "viewport/gl/RenderTarget.h"

#include "viewport/gl/Program.h"

namespace relievo::gl {
namespace {

void attach(GLuint renderbuffer, GLenum attachment, GLenum storage, const RenderTarget::Format& format) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples, storage, format.size.x, format.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

} // namespace

void RenderTarget::allocate(const Format& format) {
    *this = RenderTarget();
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(format.color), format.size.x, format.size.y, 0, GL_RGBA, GL_FLOAT,
                 nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture, 0);
    if (format.samples > 0) {
        glBindFramebuffer(GL_FRAMEBUFFER, m_sampledFramebuffer);
        attach(m_samples, GL_COLOR_ATTACHMENT0, format.color, format);
    }
    if (format.hasDepth)
        attach(m_depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, format);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Failure("no room for an image of " + std::to_string(format.size.x) + " x " +
                      std::to_string(format.size.y));
    m_format = format;
}

void RenderTarget::bind(const Format& format) {
    if (format != m_format)
        allocate(format);
    glBindFramebuffer(GL_FRAMEBUFFER, format.samples > 0 ? m_sampledFramebuffer : m_framebuffer);
    glViewport(0, 0, format.size.x, format.size.y);
}

void RenderTarget::resolve() const {
    if (m_format.samples == 0)
        return;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_sampledFramebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer);
    glBlitFramebuffer(0, 0, size().x, size().y, 0, 0, size().x, size().y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void RenderTarget::makeMipLevels() const {
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

} // namespace relievo::gl
