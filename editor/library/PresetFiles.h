#pragma once

#include "materials/core/Result.h"

namespace relievo {

class Scratch;

// These give the new file's path, and never replace another file.
Result<QString> renamePreset(const QString& path, const QString& name);
/// The copy lies beside the original, or in `userFolder` if the original is built in or its folder read-only.
Result<QString> duplicatePreset(const QString& path, const QString& userFolder, const Scratch& scratch);

/// The .mat alone, since other presets may share its textures.
Status trashPreset(const QString& path);

} // namespace relievo
