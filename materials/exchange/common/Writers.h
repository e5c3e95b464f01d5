#pragma once

#include "materials/exchange/common/Portable.h"

namespace relievo {

// Each adds a target's files and losses to the parcel, and throws std::bad_alloc. `fileName` is the main
// file's. glTF needs a mesh, so it is in viewport/meshfile.

void packMtl(Portable portable, const QString& fileName, ExportFiles& output);
void packGodot(Portable portable, const QString& fileName, ExportFiles& output);
void packUnreal(Portable portable, ExportFiles& output);

} // namespace relievo
