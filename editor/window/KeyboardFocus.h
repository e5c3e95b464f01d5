#pragma once

class QKeyEvent;
class QWidget;

namespace relievo {

class ViewportPanel;

/// Tab, in reading order. Qt's own order is that in which controls were made, which puts banners last and
/// goes through the panels behind other tabs.
bool moveFocus(QWidget& window, bool isForward);

/// Null if nothing in `panel` takes the focus.
QWidget* firstTabStop(const QWidget& panel);

/// Enter and Escape, when the control with the focus has no use for them. False for other keys.
bool takeSpareKey(ViewportPanel& view, const QKeyEvent& key);

} // namespace relievo
