#pragma once

#include "viewport/scene/Scene.h"

#include <QPointF>

namespace relievo {

/// The texel of a slot's map at texture coordinates `uv` (V up, wrapped as the material says): where it is,
/// its stored values, and for a normal map its vector. Empty if the slot has no map.
QString describeTexel(const LoadedMaterial& loaded, Slot slot, QPointF uv, const Tiling& tiling = {});

/// The map that a view shows; the normal map for views of no one map.
Slot slotShownBy(View view);

} // namespace relievo
