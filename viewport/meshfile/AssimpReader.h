#pragma once

#include "materials/core/Progress.h"
#include "viewport/mesh/Model.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

class Scratch;

/// FBX, Collada, STL and the rest. Fills in all of the model but its triangles, which it gives as surfaces.
Result<std::vector<Surface>> readWithAssimp(const QString& path, Scratch& scratch, Progress& progress,
                                            Model& model);

Error importFailure(const QString& path, const QString& detail);

} // namespace relievo
