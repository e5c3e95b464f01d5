#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// A .gltf's text, or a .glb's first chunk.
QByteArray gltfJson(const QString& path);

/// The part of `screenMeshFile` for a .gltf or .glb. It reads the JSON alone.
Status screenGltf(const QString& path);

} // namespace relievo
