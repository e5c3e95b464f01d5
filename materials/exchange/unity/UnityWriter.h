#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/Portable.h"

namespace relievo {

enum class UnityPipeline { Standard, Urp };

/// Adds a .mat, its images and their .meta files. Assets that are in `folder` already keep their GUIDs. Fails
/// if the .mat would replace one that is not an earlier export. Throws std::bad_alloc.
Status packUnity(Portable portable, UnityPipeline pipeline, const QString& folder, ExportFiles& output);

} // namespace relievo
