#pragma once

namespace relievo {

struct Workspace;

/// A small window that takes a picture of the 3D view at any size, to a file or the clipboard.
void showScreenshotDialog(Workspace& workspace);

/// At the view's own size.
void copyPicture(Workspace& workspace);

} // namespace relievo
