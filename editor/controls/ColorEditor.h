#pragma once

#include "editor/controls/ScalarEditor.h"

class QToolButton;

namespace relievo {

/// A swatch that opens a picker, and a slider for the brightness that keeps the hue.
class ColorEditor : public ScalarEditor {
public:
    explicit ColorEditor(const Parameter& row);
    void showValue(const Value& value) override;

private:
    ColorEditor(const Parameter& row, QToolButton* swatch);
    [[nodiscard]] Value valueFor(double brightness) const override;
    void showMixed(bool isMixed) override;
    void paintSwatch();
    void openPicker();

    QToolButton* m_swatch;
    bool m_isMixed = false;
    Color m_shown{-1, -1, -1};
    /// The colour at full brightness, remembered through black.
    Color m_hue = grey(1);
};

} // namespace relievo
