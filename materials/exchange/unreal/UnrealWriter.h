#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

/// Each material's textures, for the folder at `path`. Throws std::bad_alloc.
Status writeUnreal(std::span<Portable> materials, const QString& path, ExportFiles& output);

} // namespace relievo
