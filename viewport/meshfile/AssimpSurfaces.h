#pragma once

#include "materials/core/Result.h"
#include "viewport/mesh/Surface.h"

struct aiScene;

namespace relievo {

/// One surface for each place where the scene's nodes show a mesh, with Y up and Assimp's material numbers.
/// Points, lines and faces with unusable numbers are left out.
Result<std::vector<Surface>> surfacesOf(const aiScene& scene, bool isGltf);

} // namespace relievo
