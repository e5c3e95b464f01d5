#include "editor/controls/ColorEditor.h"

#include "editor/controls/ColorPicker.h"

#include <QPainter>
#include <QToolButton>

namespace relievo {
namespace {

double rounded(double channel) {
    return std::round(channel * 1e4) / 1e4;
}

QColor toQt(const Color& color) {
    return QColor::fromRgbF(float(color.r), float(color.g), float(color.b));
}

} // namespace

ColorEditor::ColorEditor(const Parameter& row) : ColorEditor(row, new QToolButton) {}

ColorEditor::ColorEditor(const Parameter& row, QToolButton* swatch)
    : ScalarEditor(row, swatch), m_swatch(swatch) {
    m_swatch->setProperty("role", "swatch");
    m_swatch->setAccessibleName(tr("Pick a colour for %1").arg(row.label));
    m_swatch->setFixedSize(32, 20);
    m_swatch->setIconSize({28, 16});
    connect(m_swatch, &QToolButton::clicked, this, &ColorEditor::openPicker);
}

Value ColorEditor::valueFor(double brightness) const {
    return Color{rounded(m_hue.r * brightness), rounded(m_hue.g * brightness), rounded(m_hue.b * brightness)};
}

void ColorEditor::showValue(const Value& value) {
    const auto& color = std::get<Color>(value);
    const double brightness = std::max({color.r, color.g, color.b});
    if (std::exchange(m_shown, color) == color)
        return;
    // Not taken again from the slider's own rounded colours, or the hue would drift.
    if (brightness > 0 && valueFor(brightness) != value)
        m_hue = {color.r / brightness, color.g / brightness, color.b / brightness};
    ScalarEditor::showValue(brightness);
    paintSwatch();
}

void ColorEditor::showMixed(bool isMixed) {
    ScalarEditor::showMixed(isMixed);
    if (std::exchange(m_isMixed, isMixed) != isMixed)
        paintSwatch();
}

void ColorEditor::paintSwatch() {
    QPixmap patch(m_swatch->iconSize() * 3);
    patch.fill(toQt(m_shown));
    if (m_isMixed) { // stripes
        QPainter painter(&patch);
        painter.setPen(QPen(QColor(70, 70, 70), 8));
        for (int x = -patch.height(); x < patch.width(); x += 22)
            painter.drawLine(x, patch.height(), x + patch.height(), 0);
    }
    m_swatch->setIcon(patch);
}

void ColorEditor::openPicker() {
    auto* picker = new ColorPicker(toQt(m_shown), this);
    const int gesture = newGesture();
    if (!m_isMixed) // one colour cannot bring several back; Undo can
        connect(picker, &ColorPicker::cancelled, this,
                [this, gesture, before = m_shown] { Q_EMIT edited(before, gesture); });
    connect(picker, &ColorPicker::picked, this, [this, gesture](const QColor& color) {
        Q_EMIT edited(Color{rounded(color.redF()), rounded(color.greenF()), rounded(color.blueF())}, gesture);
    });
    picker->popUpBelow(*m_swatch);
}

} // namespace relievo
