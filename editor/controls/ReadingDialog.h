#pragma once

class QDialog;
class QString;
class QWidget;

namespace relievo {

/// An empty dialog to read beside the work, for the caller to fill and show. Null if the window has one of
/// that name already, which is then brought to the front.
QDialog* makeReadingDialog(QWidget& window, const char* name, const QString& title);

} // namespace relievo
