#pragma once

#include "viewport/render/Frame.h"

namespace relievo {

/// Whether the look lets anything behind it show through, by blending or by cutting out.
bool hasOpacity(const LoadedMaterial& loaded);

/// The defines that tell `maps.glsl` which maps there are and how to filter them.
QByteArrayList mapDefines(const Frame& frame, const LoadedMaterial& loaded);

/// The uniforms of `surface.vert` and `maps.glsl`, but for the camera and lights.
void setMaps(gl::Program& program, const Frame& frame, const LoadedMaterial& loaded);

} // namespace relievo
