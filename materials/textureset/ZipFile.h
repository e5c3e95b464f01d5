#pragma once

#include "materials/core/Progress.h"
#include "materials/core/Result.h"

namespace relievo {

/// Unpacks a zip into an existing folder. Refuses, before writing anything, one that names a place outside
/// the folder or would expand past the limits. Links come out as ordinary files.
Status extractZip(const QString& path, const QString& folder, Progress& progress);

/// Packs the files beneath `folder`, and replaces `path` whole or not at all.
Status writeZip(const QString& folder, const QString& path);

} // namespace relievo
