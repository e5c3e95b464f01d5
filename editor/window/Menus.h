#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace relievo {

/// Makes the window's actions. Each has an object name, and acts for as long as this lives.
class Menus : public QObject {
public:
    explicit Menus(QMainWindow& window) : m_window(window) {}

    QMenu& addMenu(const QString& title);
    QAction* add(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void(bool)>& run);
    /// One that has been added.
    [[nodiscard]] QAction* named(const char* name) const;

private:
    QMainWindow& m_window;
};

} // namespace relievo
