#include "editor/controls/HeldKey.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>

namespace relievo {

HeldKey::HeldKey(QAction& action, Qt::Key key) : QObject(&action), m_action(action), m_key(key) {
    m_release.setSingleShot(true);
    connect(&m_release, &QTimer::timeout, this, [this] { m_action.setChecked(false); });
    connect(&action, &QAction::toggled, this, [this](bool isHeld) {
        if (isHeld) // the key's release goes to whichever widget has the focus
            QCoreApplication::instance()->installEventFilter(this);
        else
            QCoreApplication::instance()->removeEventFilter(this);
    });
}

// X11 repeats a held key as releases and presses, and under load not all are marked as repeats. So a release
// counts only if no press follows at once.
bool HeldKey::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ApplicationDeactivate)
        m_action.setChecked(false);
    if ((type != QEvent::KeyRelease && type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
        static_cast<QKeyEvent*>(event)->key() != m_key)
        return false;
    if (type == QEvent::KeyRelease)
        m_release.start(60);
    else
        m_release.stop();
    event->accept();
    return true;
}

} // namespace relievo
