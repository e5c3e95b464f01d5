#pragma once

namespace relievo {

/// Dark and neutral grey, so that nothing round the picture biases the eye. Needs a QApplication.
void applyTheme();
/// The rest of the theme, which the window applies once it has its widgets.
void applyStyleSheet();

} // namespace relievo
