#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

enum class GltfLayout { OneBinaryFile, SeparateFiles };

/// Adds the material on those triangles of `mesh` that its `parts` list. Fails if a GLB would be too large.
/// Throws std::bad_alloc.
Status packGltf(Portable portable, Mesh mesh, GltfLayout layout, const QString& fileName,
                ExportFiles& output);

} // namespace relievo
