#pragma once

#include "viewport/mesh/Surface.h"
#include "viewport/meshfile/AssimpObjects.h"

namespace relievo {

/// With Assimp's material number, and the set `mainUvSet` in its vertices if it has that one. Points, lines
/// and faces with unusable numbers are left out.
Surface surfaceOf(const MeshInstance& instance, int mainUvSet);

} // namespace relievo
