#include "viewport/gl/RenderTarget.h"

#include "viewport/gl/DriverMemory.h"

namespace relievo::gl {
namespace {

std::size_t byteCountOf(const RenderTarget::Format& format) {
    const std::size_t colorBytes = format.color == GL_RGBA32F ? 16 : format.color == GL_RGBA16F ? 8 : 4;
    return (colorBytes + (format.hasDepth ? 4 : 0)) * format.size.x * format.size.y *
           std::max(format.samples, 1);
}

} // namespace

void RenderTarget::allocate(const Format& format) {
    const GLenum kind = format.samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    glBindTexture(kind, m_texture);
    if (format.samples > 0) {
        glTexImage2DMultisample(kind, format.samples, format.color, format.size.x, format.size.y, GL_TRUE);
    } else {
        glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
        glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_BORDER);
        glTexImage2D(kind, 0, GLint(format.color), format.size.x, format.size.y, 0, GL_RGBA, GL_FLOAT,
                     nullptr);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, kind, m_texture, 0);
    if (format.hasDepth) {
        glBindRenderbuffer(GL_RENDERBUFFER, m_depth);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples, GL_DEPTH_COMPONENT24, format.size.x,
                                         format.size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_depth);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Failure("no room for an image of " + std::to_string(format.size.x) + " x " +
                      std::to_string(format.size.y));
    m_format = format;
}

void RenderTarget::bind(const Format& format) {
    if (format != m_format) {
        *this = RenderTarget();
        ReadyMemory memory = driverMemory(byteCountOf(format));
        memory.prepare(QDeadlineTimer::Forever);
        memory.handOver([&] { allocate(format); });
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glViewport(0, 0, format.size.x, format.size.y);
}

void RenderTarget::makeMipLevels() const {
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

} // namespace relievo::gl
