#pragma once

#include "viewport/mesh/MeshRole.h"

namespace relievo {

/// Refuses, by cause, the files that Assimp would misread or refuse for an untrue reason, and those that show
/// before parsing that they are past a limit.
Status checkMeshHeader(const QString& path, MeshRole role);

} // namespace relievo
