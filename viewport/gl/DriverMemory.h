#pragma once

#include "materials/core/LargeMemory.h"

#include <QByteArray>

#include <epoxy/gl.h>

namespace relievo::gl {

/// For a texture of the current context. Only a software driver keeps those on our heap.
inline ReadyMemory driverMemory(std::size_t bytes) {
    return ReadyMemory(
        QByteArray(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).startsWith("llvmpipe") ? bytes
                                                                                                   : 0);
}

} // namespace relievo::gl
