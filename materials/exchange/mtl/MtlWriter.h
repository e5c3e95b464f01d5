#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

/// All the materials, in the .mtl at `path`. Throws std::bad_alloc.
Status writeMtl(std::span<Portable> materials, const QString& path, ExportFiles& output);

} // namespace relievo
