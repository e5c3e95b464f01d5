#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"
#include "materials/model/Preset.h"
#include "viewport/mesh/Model.h"

#include <glm/mat3x3.hpp>

namespace relievo {

/// The model in its own size, place and hierarchy, as a .glb or a .gltf by the ending of `path`. It has the
/// parts that `materials` name, which must be the model's. `preview` gives its up axis and engine.
/// Fails if a GLB would be too large. Throws std::bad_alloc.
Status writeGltf(std::span<Portable> materials, const Model& model, const Preview& preview,
                 const QString& path, ExportFiles& output);

} // namespace relievo
