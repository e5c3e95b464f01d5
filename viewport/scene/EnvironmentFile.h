#pragma once

#include "materials/core/Result.h"
#include "viewport/scene/Environment.h"

namespace relievo {

// An environment's cube maps just as the GPU holds them. The build prefilters the
// built-in panoramas into such files, for this build of the program alone.
Status writeCubeMaps(const Environment& environment, const QString& path);
/// The result has no panorama.
Result<Environment> readCubeMaps(const QString& path);

} // namespace relievo
