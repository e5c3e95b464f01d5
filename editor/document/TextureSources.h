#pragma once

#include "editor/document/FileSorting.h"
#include "editor/document/Sources.h"

namespace relievo {

/// The last step of `readSources`, once the preset and meshes are known: gives the images their slots and
/// parts. `read` is called from several threads.
Status readTextureSources(const SortedFiles& files, const ImageReader& read, Sources& sources);

} // namespace relievo
