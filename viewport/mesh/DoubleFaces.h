#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// SketchUp and CAD programs write a two-sided face as two faces in one place, each with its own material.
/// Drawn from both sides they would fight, so such triangles become one-sided, in submeshes of their own.
void separateDoubleFaces(Mesh& mesh);

} // namespace relievo
