#pragma once

namespace relievo {

/// Dark and neutral grey, so that nothing round the picture biases the eye. Needs a QApplication.
void applyTheme();

} // namespace relievo
