#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

/// All the materials, in the .mtl at `path`. Throws std::bad_alloc.
/// MTL has no convention of its own, so the normal map gets `green`, which its name then says.
Status writeMtl(std::span<Portable> materials, const QString& path, Convention green, ExportFiles& output);

} // namespace relievo
