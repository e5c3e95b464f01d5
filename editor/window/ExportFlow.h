#pragma once

#include <QString>

namespace relievo {

struct Workspace;

// Each asks where to write, writes in the background and then says how it went.

/// The current material and scene, with copies of all their files.
void collectWork(Workspace& workspace, bool intoZip);
void collectFile(Workspace& workspace, const QString& presetPath);

} // namespace relievo
