#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"
#include "viewport/mesh/Model.h"

#include <glm/mat3x3.hpp>

namespace relievo {

/// The model in its own size, place and hierarchy, as a .glb or a .gltf by the ending of `path`. It has the
/// parts that `materials` name, which must be the model's. `upright` turns the whole.
/// Fails if a GLB would be too large. Throws std::bad_alloc.
Status writeGltf(std::span<Portable> materials, const Model& model, const glm::dmat3& upright,
                 const QString& path, ExportFiles& output);

} // namespace relievo
