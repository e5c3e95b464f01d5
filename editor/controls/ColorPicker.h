#pragma once

#include <QFrame>

#include <array>

class QGridLayout;
class QLineEdit;
class QSlider;

namespace relievo {

class NumberField;

/// A small pop-up that leaves the picture in view and reports every move. It deletes itself when it closes.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    ColorPicker(const QColor& color, QWidget* parent);
    void popUpBelow(const QWidget& anchor);

Q_SIGNALS:
    void picked(const QColor& color);
    /// Escape was pressed after a pick.
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void addFields(QGridLayout& grid);
    QLayout* swatches();
    void showColor(const QColor& color);
    void choose(const QColor& color);
    void setDropping(bool isDropping);
    void pick(float saturation, float brightness);

    QColor m_color;
    QSlider* m_hue;
    QLineEdit* m_hex;
    /// Red, green and blue, and then hue, saturation and value.
    std::array<NumberField*, 6> m_fields{};
    bool m_isPressedInSquare = false;
    bool m_isDropping = false;
    bool m_hasPicked = false;
};

} // namespace relievo
