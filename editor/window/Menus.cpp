#include "editor/window/Menus.h"

#include <QMainWindow>
#include <QMenuBar>

namespace relievo {

QMenu& Menus::addMenu(const QString& title) {
    return *m_window.menuBar()->addMenu(title);
}

QAction* Menus::add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void(bool)>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    if (!shortcut.isEmpty()) {
        action->setToolTip(action->iconText() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
        m_window.addAction(action); // the help lists these
    }
    return action;
}

QAction* Menus::named(const char* name) const {
    return m_window.findChild<QAction*>(name);
}

} // namespace relievo
