#pragma once

#include "viewport/mesh/Model.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

/// Reads the bytes of the PLY at `path`. Assimp would merge UVs at their seams, make up what a short file
/// lacks, and hang on a short header. Fills in all of the model but its triangles, which it gives as
/// surfaces.
Result<std::vector<Surface>> readPly(const QString& path, const QByteArray& bytes, Model& model);

} // namespace relievo
