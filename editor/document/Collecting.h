#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"

namespace relievo {

/// Writes the document with copies of its textures, mesh and HDRI, so that it opens anywhere. `path` is a
/// .zip, or else a folder, which is made if need be. The preset inside is named after it. Gives the file to
/// open. Fails if a map in use is missing or is no image.
Result<QString> collectDocument(DocumentState state, const QString& path, AssetCache& cache,
                                Progress& progress);

} // namespace relievo
