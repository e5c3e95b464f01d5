#pragma once

#include "editor/document/Sources.h"

namespace relievo {

/// Those sets of one folder's images that are worth a tile: a base or normal map, and at least one more.
std::vector<TextureSet> librarySets(const QStringList& images);

/// The file that stands for the set in the library.
QString leadingFile(const TextureSet& set);

/// Gives the material of the request's one file as a preset. That may be a preset, a zip, another program's
/// material, or the leading file of a set.
Result<Sources> readAsPreset(const OpenRequest& request, AssetCache& cache, Progress& progress);

} // namespace relievo
