#pragma once

#include "editor/controls/Widgets.h"

#include <QDoubleSpinBox>

namespace relievo {

/// A typed number. It takes a decimal point or comma, and brings a value that is out of range to the nearest
/// end.
class NumberField : public WheelFree<QDoubleSpinBox> {
public:
    NumberField(double min, double max, double step);
    /// Without a signal, which would write the rounded number back.
    void showNumber(double number);
    /// Shows a word in place of the number, which then stands for several.
    void showMixed(bool isMixed);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] QString textFromValue(double number) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

protected:
    bool event(QEvent* event) override;

private:
    bool m_isMixed = false;
    bool m_hasTypedNumber = false;
};

/// So that a number that has been typed in the window counts, with or without Enter.
void takeTypedNumber(const QWidget& window);

} // namespace relievo
