#pragma once

#include "materials/exchange/common/Portable.h"

namespace relievo {

/// What a target other than glTF has of the things that few have.
struct TargetFeatures {
    bool unlit = false;
    bool vertexColors = false;
    bool filters = false;
    StrengthRule strength = StrengthRule::Scale;
};

/// Leaves a material without layers, with one tiling, and with no more than `features`. Notes in `output`
/// what it gives up. Throws std::bad_alloc.
void simplify(Portable& portable, const TargetFeatures& features, ExportFiles& output);

/// The keys of one map's own tiling.
QStringList ownTilingKeys(Slot slot);

} // namespace relievo
