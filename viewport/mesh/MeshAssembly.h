#pragma once

#include "viewport/mesh/MeshRole.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

/// In a file's units. Past it, or below its inverse, floats cannot hold both a mesh and its scale.
inline constexpr double largestMeshSide = 1e36;

/// Computes the normals, UVs and tangents that the surfaces lack, places them, and indexes the whole in
/// vertex cache order. Each surface has a face, and finite numbers only. Empty if all the vertices are one
/// point, or the size is out of range.
Mesh assembleMesh(std::vector<Surface> surfaces, std::vector<MeshObject> objects = {MeshObject()},
                  MeshRole role = MeshRole::Shown);

} // namespace relievo
