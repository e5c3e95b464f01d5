#pragma once

#include "viewport/gl/Handle.h"
#include "viewport/scene/Environment.h"

namespace relievo::gl {

/// An environment's cube maps.
struct GpuEnvironment {
    explicit GpuEnvironment(const Environment& environment);

    Texture cubes;
};

/// A float image of three channels, whose first two count.
struct GpuTable : Texture {
    explicit GpuTable(const Image& table);
};

} // namespace relievo::gl
