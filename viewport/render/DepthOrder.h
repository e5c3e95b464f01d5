#pragma once

#include "viewport/mesh/Mesh.h"

namespace relievo {

// The order in which translucent surfaces are drawn. `eye` is in the mesh's own axes, at the scene's scale.

/// By their centres, as engines sort objects. Of two round one centre, the inner comes first.
void sortFarToNear(std::vector<Submesh>& submeshes, const glm::vec3& eye);

/// The indices of the submesh's triangles.
std::vector<std::uint32_t> trianglesFarToNear(const Mesh& mesh, const Submesh& submesh, const glm::vec3& eye);

} // namespace relievo
