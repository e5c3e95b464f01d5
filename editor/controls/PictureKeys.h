#pragma once

#include <QFrame>

namespace relievo {

/// The keyboard for a picture: it reads the arrows, plus and minus, and draws a ring round the picture when
/// Tab has brought the focus there.
class PictureKeys : public QFrame {
    Q_OBJECT

public:
    explicit PictureKeys(QWidget* picture);

Q_SIGNALS:
    /// What a drag that way would be, in picture heights, y down.
    void nudged(const QPointF& motion, Qt::KeyboardModifiers modifiers);
    /// Above 1 comes closer.
    void zoomed(double factor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool take(const QKeyEvent& key);
};

} // namespace relievo
