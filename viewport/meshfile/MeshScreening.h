#pragma once

#include "materials/core/Result.h"

namespace relievo {

bool isGltfFile(const QString& path);

/// Refuses, by cause, the files on which Assimp hangs, or reports success and returns garbage.
Status screenMeshFile(const QString& path);

} // namespace relievo
