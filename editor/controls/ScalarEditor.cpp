#include "editor/controls/ScalarEditor.h"

#include "editor/controls/NumberField.h"

namespace relievo {
namespace {

constexpr int sliderSteps = 1000;

/// A power of ten that is about a hundredth of `span`.
double stepFor(double span) {
    return std::pow(10.0, std::floor(std::log10(span)) - 2);
}

} // namespace

ScalarEditor::ScalarEditor(const Parameter& row) : ScalarEditor(row, nullptr) {}

ScalarEditor::ScalarEditor(const Parameter& row, QWidget* leading)
    : ValueEditor(row), m_slider(makeSlider(sliderSteps)) {
    const Range& range = row.range;
    m_field = new NumberField(std::max(range.min, -1e6), std::min(range.max, 1e6),
                              range.isWhole ? 1 : std::min(1.0, stepFor(range.sliderMax - range.sliderMin)));
    if (leading)
        addPart(leading);
    addPart(m_slider, 1);
    addPart(m_field);
    m_slider->installEventFilter(this);
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_gesture = newGesture(); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { Q_EMIT edited(valueFor(numberAt(position)), m_gesture); });
    connect(m_field, &NumberField::valueChanged, this, [this](double number) {
        Q_EMIT edited(valueFor(m_row.range.isWhole ? std::round(number) : number), 0);
    });
}

// A run of arrow keys is a gesture too, which ends at a press or when the focus leaves.
bool ScalarEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusOut)
        m_gesture = newGesture();
    return false;
}

double ScalarEditor::numberAt(int position) const {
    const Range& range = m_row.range;
    const double fraction = double(position) / sliderSteps;
    const double number = range.logarithmic
                              ? range.sliderMin * std::pow(range.sliderMax / range.sliderMin, fraction)
                              : std::lerp(range.sliderMin, range.sliderMax, fraction);
    const double stepsInOne =
        range.isWhole
            ? 1
            : std::max(1.0, std::round(
                                1 / stepFor(range.logarithmic ? number : range.sliderMax - range.sliderMin)));
    return std::clamp(std::round(number * stepsInOne) / stepsInOne + 0.0, range.sliderMin, range.sliderMax);
}

int ScalarEditor::positionOf(double number) const {
    const Range& range = m_row.range;
    number = std::clamp(number, range.sliderMin, range.sliderMax);
    const double fraction =
        range.logarithmic ? std::log(number / range.sliderMin) / std::log(range.sliderMax / range.sliderMin)
                          : (number - range.sliderMin) / (range.sliderMax - range.sliderMin);
    return int(std::lround(fraction * sliderSteps));
}

void ScalarEditor::showValue(const Value& value) {
    const double number =
        m_row.range.wraps ? std::remainder(std::get<double>(value), 360.0) : std::get<double>(value);
    m_field->showNumber(number);
    const QSignalBlocker blocker(m_slider);
    if (!m_slider->isSliderDown() && numberAt(m_slider->value()) != number)
        m_slider->setValue(positionOf(number));
}

void ScalarEditor::showMixed(bool isMixed) {
    m_field->showMixed(isMixed);
}

} // namespace relievo
