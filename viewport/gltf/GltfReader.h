#pragma once

#include "materials/core/Result.h"
#include "viewport/mesh/Model.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

class Scratch;

bool isGltfFile(const QString& path);

/// Reads glTF 2.0 from the bytes of `path`. Fills in all of the model but its triangles, which it gives as
/// surfaces. The materials' names may be empty or repeated. Embedded textures go to `scratch`.
Result<std::vector<Surface>> readGltf(const QString& path, QByteArray bytes, Scratch& scratch, Model& model);

} // namespace relievo
