#pragma once

class QString;
class QWidget;

namespace relievo {

/// The mouse's gestures, every shortcut in the menus, the version and the OpenGL driver.
void showHelp(QWidget& window, const QString& driver);

} // namespace relievo
