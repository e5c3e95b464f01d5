#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

/// Of the surface's area, from 0 to 1.
double fractionWithoutUvArea(const Mesh& mesh);

/// Edges whose two faces have different normals and lie side by side in the texture.
std::size_t countHardEdgesWithoutSeam(const Mesh& mesh);
std::size_t countHardEdgesWithoutSeam(const Mesh& mesh, const Submesh& submesh);

/// Of the triangle corners, from 0 to 1: those whose tangent is not the one that MikkTSpace gives.
double fractionOfForeignTangents(const Mesh& mesh);

} // namespace relievo
