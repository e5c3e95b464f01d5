#include "editor/controls/PictureKeys.h"

#include <QKeyEvent>

namespace relievo {

PictureKeys::PictureKeys(QWidget* picture) : QFrame(picture) {
    setProperty("role", "focus");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    picture->installEventFilter(this);
}

bool PictureKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize) {
        resize(parentWidget()->size());
    } else if (type == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
    } else if (type == QEvent::FocusOut || type == QEvent::MouseButtonPress) {
        hide();
    }
    return type == QEvent::KeyPress && take(*static_cast<QKeyEvent*>(event));
}

bool PictureKeys::take(const QKeyEvent& key) {
    constexpr double step = 0.025;
    constexpr double zoomStep = 1.2;
    const auto is = [&key](Qt::Key which) { return key.key() == which; };
    const QPointF way(int(is(Qt::Key_Right)) - int(is(Qt::Key_Left)),
                      int(is(Qt::Key_Down)) - int(is(Qt::Key_Up)));
    if (!way.isNull())
        Q_EMIT nudged(way * step, key.modifiers());
    else if (is(Qt::Key_Plus) || is(Qt::Key_Equal) || is(Qt::Key_Minus))
        Q_EMIT zoomed(is(Qt::Key_Minus) ? 1 / zoomStep : zoomStep);
    else
        return false;
    return true;
}

} // namespace relievo
