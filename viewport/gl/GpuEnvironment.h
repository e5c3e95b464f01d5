#pragma once

#include "viewport/gl/Handle.h"
#include "viewport/scene/Environment.h"

namespace relievo::gl {

/// An environment's cube maps, and the table that goes with them.
struct GpuEnvironment {
    explicit GpuEnvironment(const Environment& environment);

    Texture cubes;
    Texture ggxAlbedo;
};

} // namespace relievo::gl
