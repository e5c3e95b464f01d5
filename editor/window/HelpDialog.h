#pragma once

namespace relievo {

struct Workspace;

/// The mouse's gestures, every shortcut in the menus, the version and the OpenGL driver.
void showHelp(Workspace& workspace);

} // namespace relievo
