#pragma once

#include <epoxy/gl.h>

#include <stdexcept>
#include <utility>

namespace relievo::gl {

/// The driver refused something. `Renderer` turns it into an `Error`.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Owns one OpenGL object. Its context must be current when it is made and destroyed.
template <class Kind>
class Handle {
public:
    Handle() : m_name(Kind::create()) {}
    Handle(Handle&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~Handle() { Kind::destroy(m_name); }

    operator GLuint() const { return m_name; }

private:
    GLuint m_name;
};

/// The kinds of object that are made and deleted in lists. Epoxy's entry points are variables.
template <auto* Generate, auto* Delete>
struct Listed {
    static GLuint create() {
        GLuint name = 0;
        (*Generate)(1, &name);
        return name;
    }
    static void destroy(GLuint name) { (*Delete)(1, &name); }
};

struct ProgramKind {
    static GLuint create() { return glCreateProgram(); }
    static void destroy(GLuint name) { glDeleteProgram(name); }
};

using Buffer = Handle<Listed<&glGenBuffers, &glDeleteBuffers>>;
using Framebuffer = Handle<Listed<&glGenFramebuffers, &glDeleteFramebuffers>>;
using Renderbuffer = Handle<Listed<&glGenRenderbuffers, &glDeleteRenderbuffers>>;
using Sampler = Handle<Listed<&glGenSamplers, &glDeleteSamplers>>;
using Texture = Handle<Listed<&glGenTextures, &glDeleteTextures>>;
using VertexArray = Handle<Listed<&glGenVertexArrays, &glDeleteVertexArrays>>;

} // namespace relievo::gl
