#pragma once

#include "viewport/bake/BakeScene.h"

namespace relievo {

/// For each vertex of the scene's low mesh, the way to its place on the cage. Both models must have been read
/// with `MeshRole::Cage`; `low` is the scene's own file.
Result<std::vector<glm::vec3>> cageOffsets(const BakeScene& scene, const Model& low, const Model& cage);

} // namespace relievo
