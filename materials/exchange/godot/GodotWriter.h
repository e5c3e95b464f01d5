#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

/// The first material is the .tres at `path`. The others lie beside it, with their names added to its own.
/// Fails if one of those would replace a file that is not an earlier export. Throws std::bad_alloc.
Status writeGodot(std::span<Portable> materials, const QString& path, ExportFiles& output);

} // namespace relievo
