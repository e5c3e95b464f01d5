#include "viewport/widget/Navigation.h"

#include "viewport/scene/OrbitCamera.h"

#include <algorithm>

namespace relievo {
namespace {

constexpr double degreesPerHeight = 220;

// Rounded, so that a saved preset reads well.
double rounded(double value, double steps) {
    return std::round(value * steps) / steps;
}

void turn(double& yaw, double degrees) {
    yaw = rounded(wrapDegrees(wrapDegrees(yaw) + degrees), 100);
}

void tilt(double& pitch, double degrees) {
    pitch = rounded(std::clamp(pitch + degrees, -90.0, 90.0), 100);
}

void pan(const QPointF& motion, Preview& preview) {
    const OrbitCamera camera(preview, 1);
    const auto height = float(2 * camera.halfExtent.y * preview.cameraDistance);
    const glm::vec3 shift = (camera.up * float(motion.y()) - camera.right * float(motion.x())) * height;
    int axis = 0;
    for (double* target : {&preview.cameraTargetX, &preview.cameraTargetY, &preview.cameraTargetZ})
        *target = rounded(std::clamp(*target + shift[axis++], -100.0, 100.0), 1e5);
}

} // namespace

Drag dragFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const bool shift = modifiers & Qt::ShiftModifier;
    const bool control = modifiers & Qt::ControlModifier;
    const bool alt = modifiers & Qt::AltModifier;
    if (button == Qt::MiddleButton)
        return shift || alt ? Drag::Pan : Drag::Orbit;
    if (button != Qt::LeftButton && button != Qt::RightButton)
        return Drag::None;
    if (shift)
        return control ? Drag::TurnEnvironment : Drag::MoveLight;
    if (button == Qt::LeftButton)
        return control ? Drag::Pan : Drag::Orbit;
    return alt ? Drag::Zoom : control ? Drag::TurnMesh : Drag::MoveLight;
}

Drag dragIn(const Scene& scene, Drag drag) {
    return drag == Drag::MoveLight && scene.environment && scene.preview.lightsByEnvironment()
               ? Drag::TurnEnvironment
               : drag;
}

void applyDrag(Drag drag, const QPointF& motion, Preview& preview) {
    const QPointF degrees = motion * degreesPerHeight;
    switch (drag) {
    case Drag::Orbit:
        turn(preview.cameraYaw, -degrees.x());
        tilt(preview.cameraPitch, degrees.y());
        break;
    case Drag::MoveLight:
        turn(preview.lightYaw, degrees.x());
        tilt(preview.lightPitch, -degrees.y());
        break;
    case Drag::Pan:
        pan(motion, preview);
        break;
    case Drag::Zoom:
        zoom(std::exp(2 * (motion.x() + motion.y())), preview);
        break;
    case Drag::TurnMesh:
        turn(preview.meshYaw, degrees.x());
        break;
    case Drag::TurnEnvironment:
        turn(preview.environmentYaw, degrees.x());
        break;
    default:
        break;
    }
}

void zoom(double factor, Preview& preview) {
    preview.cameraDistance = rounded(
        std::clamp(preview.cameraDistance / factor, 0.05, std::max(100.0, preview.cameraDistance)), 1e4);
}

} // namespace relievo
