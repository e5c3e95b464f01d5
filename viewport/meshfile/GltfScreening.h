#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// The part of `screenMeshFile` for a .gltf or .glb. It reads the JSON alone.
Status screenGltf(const QString& path);

} // namespace relievo
