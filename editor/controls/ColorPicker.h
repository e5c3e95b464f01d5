#pragma once

#include <QFrame>

class QLineEdit;
class QSlider;

namespace relievo {

/// A small pop-up that leaves the picture in view and reports every move. It deletes itself when it closes.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    ColorPicker(const QColor& color, QWidget* parent);
    void popUpBelow(const QWidget& anchor);

Q_SIGNALS:
    void picked(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void showColor(const QColor& color);
    void pick(float saturation, float brightness);

    QColor m_color;
    QSlider* m_hue;
    QLineEdit* m_hex;
    bool m_isPressedInSquare = false;
};

} // namespace relievo
