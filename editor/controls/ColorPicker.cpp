#include "editor/controls/ColorPicker.h"

#include "editor/controls/Widgets.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QVBoxLayout>

namespace relievo {
namespace {

/// Saturation across, brightness up.
constexpr QRectF square(10, 10, 200, 140);

} // namespace

ColorPicker::ColorPicker(const QColor& color, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_hue(makeSlider(359)), m_hex(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    setFixedWidth(int(square.right() + square.left()));
    m_hue->setProperty("role", "hue");
    m_hue->setAccessibleName(tr("Hue"));
    m_hex->setAccessibleName(tr("Colour as #rrggbb"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, int(square.bottom()) + 8, 9, 9);
    layout->addWidget(m_hue);
    layout->addWidget(m_hex);
    showColor(color);
    m_hex->setText(color.name());

    connect(m_hue, &QSlider::valueChanged, this,
            [this] { pick(m_color.hsvSaturationF(), m_color.valueF()); });
    connect(m_hex, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QString digits = text.trimmed().remove('#');
        if (const QColor typed('#' + digits); typed.isValid() && digits.size() == 6) {
            showColor(typed);
            Q_EMIT picked(typed);
        }
    });
    connect(m_hex, &QLineEdit::returnPressed, this, &QWidget::close);
}

void ColorPicker::popUpBelow(const QWidget& anchor) {
    adjustSize();
    const QRect room = anchor.screen()->availableGeometry();
    const QPoint below = anchor.mapToGlobal(QPoint(0, anchor.height() + 4));
    move(std::min(below.x(), room.right() - width()),
         below.y() + height() > room.bottom() ? below.y() - anchor.height() - height() - 8 : below.y());
    show();
    m_hex->setFocus();
    m_hex->selectAll();
}

void ColorPicker::showColor(const QColor& color) {
    m_color = color;
    const QSignalBlocker blocker(m_hue);
    if (color.hsvHue() >= 0) // grey has none
        m_hue->setValue(color.hsvHue());
    update();
}

void ColorPicker::pick(float saturation, float brightness) {
    m_color = QColor::fromHsvF(float(m_hue->value()) / 360, std::clamp(saturation, 0.0F, 1.0F),
                               std::clamp(brightness, 0.0F, 1.0F));
    m_hex->setText(m_color.name());
    update();
    Q_EMIT picked(m_color);
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    m_isPressedInSquare = square.contains(event->position());
    if (m_isPressedInSquare)
        mouseMoveEvent(event);
    else
        QFrame::mousePressEvent(event); // closes the pop-up on a click outside it
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position() - square.topLeft();
    if (m_isPressedInSquare && event->buttons() != Qt::NoButton)
        pick(float(at.x() / square.width()), float(1 - at.y() / square.height()));
}

void ColorPicker::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    QLinearGradient across(square.topLeft(), square.topRight());
    across.setStops({{0, Qt::white}, {1, QColor::fromHsv(m_hue->value(), 255, 255)}});
    QLinearGradient down(square.topLeft(), square.bottomLeft());
    down.setStops({{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    painter.fillRect(square, across);
    painter.fillRect(square, down);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF at = square.bottomLeft() + QPointF(m_color.hsvSaturationF() * square.width(),
                                                     -m_color.valueF() * square.height());
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 5, 5);
    }
}

} // namespace relievo
