#pragma once

namespace relievo {

class Dialogs;
class Messages;
class ViewportWidget;

/// A small window that renders the 3D view at any size, to a file or the clipboard.
void showScreenshotDialog(ViewportWidget& viewport, const Dialogs& dialogs, const Messages& messages);

/// At the view's own size.
void copyRender(ViewportWidget& viewport, const Messages& messages);

} // namespace relievo
