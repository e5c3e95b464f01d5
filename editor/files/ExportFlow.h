#pragma once

#include <QString>

namespace relievo {

struct ExportTarget;
struct Workspace;

// Each asks where to write, writes in the background and then says how it went.

/// The current material, for another program.
void exportWork(Workspace& workspace, const ExportTarget& target);

/// The current material and scene, with copies of all their files.
void collectWork(Workspace& workspace, bool intoZip);
void collectFile(Workspace& workspace, const QString& presetPath);

} // namespace relievo
