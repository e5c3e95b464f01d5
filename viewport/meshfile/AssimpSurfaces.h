#pragma once

#include "materials/core/Result.h"
#include "viewport/mesh/Surface.h"
#include "viewport/meshfile/AssimpObjects.h"

namespace relievo {

/// One surface for each instance, with Assimp's material numbers.
/// Points, lines and faces with unusable numbers are left out.
Result<std::vector<Surface>> surfacesOf(const aiScene& scene, const std::vector<MeshInstance>& instances,
                                        bool isGltf);

} // namespace relievo
