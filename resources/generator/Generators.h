#pragma once

#include "materials/core/Result.h"

namespace relievo::generator {

// Each writes its files into an existing folder.
Status writePresets(const QString& folder);
Status writePanoramas(const QString& folder);

} // namespace relievo::generator
