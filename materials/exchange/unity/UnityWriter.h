#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

// For each material a .mat, its images and their .meta files, for the folder at `path`. Assets that are there
// already keep their GUIDs. Each fails if a .mat would replace one that is not an earlier export, and throws
// std::bad_alloc.

Status writeUnityStandard(std::span<Portable> materials, const QString& path, ExportFiles& output);
Status writeUnityUrp(std::span<Portable> materials, const QString& path, ExportFiles& output);

} // namespace relievo
