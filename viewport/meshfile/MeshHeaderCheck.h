#pragma once

#include "materials/core/Result.h"

namespace relievo {

bool isGltfFile(const QString& path);

/// Refuses, by cause, the files on which Assimp hangs, or reports success and returns garbage, and those that
/// show before parsing that they are past a limit.
Status checkMeshHeader(const QString& path);

Status checkTriangleCount(double count);

} // namespace relievo
