#pragma once

#include "materials/exchange/common/Portable.h"
#include "materials/exchange/templates/PackingTemplate.h"

namespace relievo {

/// Textures alone, with every factor in them, and the settings that they cannot hold among the losses. An
/// image that would only repeat a missing normal, height or emissive map is left out. Throws std::bad_alloc.
Status writeByTemplate(std::span<Portable> materials, const PackingTemplate& packing, ExportFiles& output);

} // namespace relievo
