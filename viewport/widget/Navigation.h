#pragma once

#include "materials/model/Preset.h"

#include <QPointF>

namespace relievo {

enum class Drag { None, Orbit, Pan, Zoom, MoveLight, TurnMesh, TurnEnvironment, MoveSplit };

Drag dragFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

/// `motion` is in picture heights, y down.
void applyDrag(Drag drag, const QPointF& motion, Preview& preview);

/// Above 1 comes closer.
void zoom(double factor, Preview& preview);

} // namespace relievo
