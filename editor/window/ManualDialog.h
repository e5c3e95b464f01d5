#pragma once

class QWidget;

namespace relievo {

/// The README and its pages, as they ship with the program.
void showManual(QWidget& window);

} // namespace relievo
