#pragma once

#include "materials/exchange/common/Portable.h"
#include "viewport/scene/Scene.h"

namespace relievo {

/// An export as the engine will have it: at its sizes, through its compression and with its mips.
struct ShippedLook {
    /// By part.
    std::map<QString, LoadedMaterial> materials;
    /// Between the shipped normals and the full ones, in degrees: the mean, and what 99% stay within. Of the
    /// worst map; none without normal maps.
    std::optional<Pair> normalError;
};

/// `materials` are as their writer left them, and `output` has decoded its images. Throws std::bad_alloc.
ShippedLook shippedLook(std::span<const Portable> materials, const ExportFiles& output);

} // namespace relievo
