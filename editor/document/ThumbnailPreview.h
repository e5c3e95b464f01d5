#pragma once

#include "materials/model/Preset.h"

namespace relievo {

/// The ball on which every thumbnail shows its material, whatever mesh and view the preset was saved with.
inline Preview thumbnailPreview() {
    return {.cameraPitch = 10, .cameraDistance = 4.1};
}

} // namespace relievo
