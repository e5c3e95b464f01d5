// ViewportWidget's mouse.

#include "viewport/scene/OrbitCamera.h"
#include "viewport/widget/ViewportMarks.h"
#include "viewport/widget/ViewportWidget.h"

#include <QMouseEvent>

#include <glm/matrix.hpp>

namespace relievo {

bool ViewportWidget::isOnSplit(const QPointF& position) const {
    return m_other.mesh && std::abs(position.x() - m_split * width()) < 12;
}

void ViewportWidget::moveSplit(double fraction) {
    m_split = std::clamp(fraction, 0.01, 0.99);
    m_marks->showSplit(m_split, m_otherLabel);
    unsettle();
    update();
}

std::optional<MeshHit> ViewportWidget::pick(const QPointF& position) {
    if (!m_scene.mesh)
        return std::nullopt;
    if (!m_picker)
        m_picker.emplace(m_scene.mesh);
    const PickRay ray = OrbitCamera(m_scene.preview, double(width()) / height())
                            .rayThrough({2 * position.x() / width() - 1, 1 - 2 * position.y() / height()});
    const glm::mat3 toMesh = glm::transpose(meshRotation(m_scene.preview));
    return m_picker->pick({toMesh * ray.origin, toMesh * ray.direction}, m_scene.hidden);
}

void ViewportWidget::mousePressEvent(QMouseEvent* event) {
    m_drag = event->button() == Qt::LeftButton && isOnSplit(event->position())
                 ? Drag::MoveSplit
                 : dragFor(event->button(), event->modifiers());
    m_pressPosition = m_lastPosition = event->position();
    m_hasDragged = false;
}

void ViewportWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::None) {
        setCursor(isOnSplit(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
        Q_EMIT pointed(pick(event->position()));
        return;
    }
    m_hasDragged = m_hasDragged || (event->position() - m_pressPosition).manhattanLength() > 3;
    if (!m_hasDragged)
        return;
    if (m_drag == Drag::MoveSplit)
        return moveSplit(event->position().x() / width());
    Preview preview = m_scene.preview;
    applyDrag(dragIn(m_scene, m_drag),
              (event->position() - std::exchange(m_lastPosition, event->position())) / height(), preview);
    Q_EMIT viewpointMoved(preview);
}

void ViewportWidget::mouseReleaseEvent(QMouseEvent* event) {
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag != Drag::None && drag != Drag::MoveSplit && !m_hasDragged && event->button() == Qt::LeftButton)
        Q_EMIT clicked(pick(event->position()), drag != Drag::Orbit);
}

void ViewportWidget::zoomBy(double factor) {
    Preview preview = m_scene.preview;
    zoom(factor, preview);
    Q_EMIT viewpointMoved(preview);
}

void ViewportWidget::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.12, event->angleDelta().y() / 120.0));
}

bool ViewportWidget::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        Q_EMIT pointed(std::nullopt);
    if (event->type() == QEvent::KeyPress && m_other.mesh) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Comma || key == Qt::Key_Period) {
            moveSplit(m_split + (key == Qt::Key_Comma ? -0.05 : 0.05));
            return true;
        }
    }
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(std::exp(gesture->value()));
            return true;
        }
    }
    return QOpenGLWidget::event(event);
}

} // namespace relievo
