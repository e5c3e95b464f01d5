#pragma once

#include "materials/doctor/Finding.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

/// What about a mesh would spoil a normal map on it. `hasProjectedUvs` says that the file had no UVs. No
/// setting fixes these, and they have no heat map. Safe on any thread; throws std::bad_alloc.
Findings checkMesh(const Mesh& mesh, bool hasProjectedUvs);

} // namespace relievo
