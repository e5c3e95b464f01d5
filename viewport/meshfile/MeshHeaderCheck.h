#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// Refuses, by cause, the files that Assimp would misread or refuse for an untrue reason, and those that show
/// before parsing that they are past a limit.
Status checkMeshHeader(const QString& path);

} // namespace relievo
