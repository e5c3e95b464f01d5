#pragma once

#include "viewport/scene/Scene.h"

#include <QPointF>

namespace relievo {

enum class Drag { None, Orbit, Pan, Zoom, MoveLight, TurnMesh, TurnEnvironment, MoveSplit };

Drag dragFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
/// Moving the light turns the HDRI where the light comes from that.
Drag dragIn(const Scene& scene, Drag drag);

/// `motion` is in picture heights, y down.
void applyDrag(Drag drag, const QPointF& motion, Preview& preview);

/// Above 1 comes closer.
void zoom(double factor, Preview& preview);

} // namespace relievo
