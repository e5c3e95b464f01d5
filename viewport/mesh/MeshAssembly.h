#pragma once

#include "viewport/mesh/Surface.h"

namespace relievo {

/// Computes the normals, UVs and tangents that the surfaces lack, places them, fits the whole into the
/// standard box, and indexes it in vertex cache order. Each surface has a face, and finite numbers only.
/// Empty if all the vertices are one point.
Mesh assembleMesh(std::vector<Surface> surfaces);

} // namespace relievo
