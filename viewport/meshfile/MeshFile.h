#pragma once

#include "materials/core/Progress.h"
#include "viewport/mesh/Model.h"

namespace relievo {

class Scratch;

/// Embedded textures go to `scratch`.
Result<Model> readMeshFile(const QString& path, Scratch& scratch, Progress& progress,
                           MeshRole role = MeshRole::Shown);

/// In lower case, without dots.
const QStringList& meshExtensions();

} // namespace relievo
