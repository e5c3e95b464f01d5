#pragma once

#include <QString>

namespace relievo {

struct Workspace;

/// So that a number that has been typed counts, with or without Enter.
void takeTypedNumber(const Workspace& workspace);

// Saving, with its questions. Each gives false if it was cancelled or failed.
bool save(Workspace& workspace);
bool saveAs(Workspace& workspace);
/// Without asking for a name.
bool saveTo(Workspace& workspace, const QString& path);
/// To a new file, which becomes the work's own only if that has none.
bool saveCopy(Workspace& workspace, const QString& path);
/// Offers to save whatever is unsaved; true if the work may now be dropped.
bool confirmDiscard(Workspace& workspace);
/// The same, but while files are being written it is false, and the window closes once they are.
bool mayClose(Workspace& workspace);

} // namespace relievo
