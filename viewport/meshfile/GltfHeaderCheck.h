#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// A .gltf's text, or a .glb's first chunk.
QByteArray gltfJson(const QString& path);

/// The part of `checkMeshHeader` for a .gltf or .glb. It reads the JSON alone.
Status checkGltfHeader(const QString& path);

/// The extensions in a .gltf or .glb that change how it looks and that Relievo does not read.
QStringList unreadGltfExtensions(const QString& path);

} // namespace relievo
