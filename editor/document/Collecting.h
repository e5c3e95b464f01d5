#pragma once

#include "editor/document/AssetCache.h"
#include "materials/model/Preset.h"

namespace relievo {

/// Writes the preset with copies of its textures, mesh and panorama, so that it opens anywhere. `path` is a
/// .zip, or else a folder, which is made if need be. The preset inside is named after it. Gives the file to
/// open.
Result<QString> collectPreset(const Preset& preset, const QString& path, AssetCache& cache,
                              Progress& progress);

} // namespace relievo
