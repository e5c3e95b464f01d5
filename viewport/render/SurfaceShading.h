#pragma once

#include "viewport/render/MaterialMaps.h"

namespace relievo {

// What tells `surface.frag` how to light a material, beside its maps.

/// Whether it is drawn from a picture of what lies behind it.
bool isGlass(const Preview& preview, const Material& material);

/// In the clay view, the same relief in matte grey.
LoadedMaterial shownMaterial(const Preview& preview, LoadedMaterial loaded);

/// How many the lighting leaves for the maps.
int samplersForMaps(const Preview& preview, const Material& material);
/// Those that the ground needs too.
QByteArrayList lightingDefines(const Frame& frame, bool isLitByEnvironment);
QByteArrayList shadingDefines(const Frame& frame, const Material& material, const MaterialMaps& maps);
void setFactors(gl::Program& program, const Frame& frame, const Material& material);
/// For the glass of one object.
void setVolume(gl::Program& program, const Frame& frame, const Material& material, const Submesh& submesh);
void setLights(gl::Program& program, const Frame& frame);

} // namespace relievo
