#pragma once

#include "editor/controls/ValueEditor.h"

class QSlider;

namespace relievo {

class NumberField;

/// A slider over the useful range and a field over the whole.
class ScalarEditor : public ValueEditor {
public:
    explicit ScalarEditor(const Parameter& row);
    void showValue(const Value& value) override;

protected:
    /// For an editor whose number is one aspect of a larger value; `leading` goes before the slider.
    ScalarEditor(const Parameter& row, QWidget* leading);
    [[nodiscard]] virtual Value valueFor(double number) const { return number; }

    void showMixed(bool isMixed) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double numberAt(int position) const;
    [[nodiscard]] int positionOf(double number) const;

    QSlider* m_slider;
    NumberField* m_field;
    int m_gesture = newGesture();
};

} // namespace relievo
