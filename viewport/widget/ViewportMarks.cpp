#include "viewport/widget/ViewportMarks.h"

#include "materials/core/Text.h"
#include "viewport/scene/AngleScale.h"
#include "viewport/scene/OrbitCamera.h"

#include <QPainter>

namespace relievo {

ViewportMarks::ViewportMarks(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void ViewportMarks::showLight(const std::optional<Preview>& preview) {
    m_light = preview;
    showSplit(m_split, m_rightLabel);
}

void ViewportMarks::showSplit(double fraction, const QString& rightLabel) {
    m_split = fraction;
    m_rightLabel = rightLabel;
    setVisible(m_light || !m_rightLabel.isEmpty() || !m_scaleTitle.isEmpty());
    update();
}

void ViewportMarks::showAngleScale(const QString& title) {
    m_scaleTitle = title;
    showSplit(m_split, m_rightLabel);
}

void ViewportMarks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_rightLabel.isEmpty())
        paintSplit(painter);
    if (m_light)
        paintLight(painter);
    if (!m_scaleTitle.isEmpty())
        paintAngleScale(painter);
}

void ViewportMarks::paintAngleScale(QPainter& painter) const {
    const int line = fontMetrics().height();
    const QRectF box(12, height() - 3 * line - 28,
                     std::max(220, fontMetrics().horizontalAdvance(m_scaleTitle) + 32), 3 * line + 16);
    const QRectF bar(box.left() + 16, box.top() + line + 10, box.width() - 32, line - 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 20, 20, 200));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(QColor(230, 230, 230));
    painter.drawText(box.adjusted(0, 5, 0, 0), Qt::AlignHCenter | Qt::AlignTop, m_scaleTitle);
    QLinearGradient colors(bar.topLeft(), bar.topRight());
    for (std::size_t stop = 0; stop < std::size(angleScale); ++stop) {
        const auto& [degrees, color] = angleScale[stop];
        const double place = double(stop) / (std::size(angleScale) - 1);
        colors.setColorAt(place, QColor::fromRgbF(float(color.r), float(color.g), float(color.b)));
        painter.drawText(QRectF(bar.left() + place * bar.width() - 20, bar.bottom() + 2, 40, line),
                         Qt::AlignCenter, QString("%1\u00B0").arg(degrees));
    }
    painter.fillRect(bar, colors);
}

/// The light is usually out of the picture, so the marker shows its direction on a ring round the centre.
void ViewportMarks::paintLight(QPainter& painter) const {
    const OrbitCamera camera(*m_light, 1);
    const glm::vec3 towards = directionOf(m_light->lightYaw, m_light->lightPitch);
    const double radius = 0.45 * std::min(width(), height());
    const QPointF centre = QRectF(rect()).center();
    const QPointF at =
        centre + radius * QPointF(glm::dot(towards, camera.right), -glm::dot(towards, camera.up));
    const bool isBehind = glm::dot(towards, camera.back) < 0;

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 45), 1));
    painter.drawEllipse(centre, radius, radius);
    for (const QPen& pen :
         {QPen(QColor(0, 0, 0, 150), 4.5), QPen(QColor(255, 214, 120, isBehind ? 150 : 255), 2)}) {
        painter.setPen(pen);
        painter.setBrush(isBehind ? QBrush() : pen.brush());
        painter.drawEllipse(at, 5, 5);
        for (int ray = 0; ray < 8; ++ray) {
            const QPointF outwards = QLineF::fromPolar(1, 45 * ray).p2();
            painter.drawLine(at + 10 * outwards, at + 13 * outwards);
        }
    }
}

void ViewportMarks::paintSplit(QPainter& painter) const {
    const double x = std::round(m_split * width());
    painter.fillRect(QRectF(x - 1, 0, 2, height()), QColor(235, 235, 235, 210));
    const QPointF grip(x, height() / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(235, 235, 235));
    painter.drawEllipse(grip, 12, 12);
    painter.setBrush(QColor(40, 40, 40));
    for (const int side : {-1, 1}) {
        painter.drawPolygon(QPolygonF({grip + QPointF(side * 8, 0), grip + QPointF(side * 2.5, -4.5),
                                       grip + QPointF(side * 2.5, 4.5)}));
        const QString label =
            side < 0 ? relievo::tr("Current") : fontMetrics().elidedText(m_rightLabel, Qt::ElideMiddle, 260);
        QRectF box(0, height() - 30, fontMetrics().horizontalAdvance(label) + 20, 24);
        box.moveLeft(side < 0 ? x - 10 - box.width() : x + 10);
        painter.save();
        painter.setBrush(QColor(20, 20, 20, 200));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(QColor(230, 230, 230));
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, label);
        painter.restore();
    }
}

} // namespace relievo
