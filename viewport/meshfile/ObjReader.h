#pragma once

#include "materials/core/Progress.h"
#include "viewport/mesh/Model.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

/// An OBJ with its .mtl files. Fills in all of the model but its triangles, which it gives as surfaces.
Result<std::vector<Surface>> readObj(const QString& path, Progress& progress, Model& model);

} // namespace relievo
