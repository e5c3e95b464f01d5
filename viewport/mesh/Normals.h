#pragma once

#include "viewport/mesh/Surface.h"

namespace relievo {

/// Makes the normals that the surface has unit length, and computes those that it lacks. True if there were
/// such.
bool completeNormals(Surface& surface, bool isWelded = false);

/// For each vertex, the number of one vertex that stands for all within a millionth of the whole's size of
/// it.
std::vector<std::uint32_t> sharedPoints(const std::vector<Vertex>& vertices);

} // namespace relievo
