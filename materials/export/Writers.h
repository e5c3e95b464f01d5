#pragma once

#include "materials/export/Portable.h"

namespace relievo {

// Each adds a target's files and losses to the parcel, and throws std::bad_alloc. `fileName` is the main
// file's. glTF needs a mesh, so it is in viewport/meshfile.

void packMtl(Portable portable, const QString& fileName, Parcel& parcel);
void packGodot(Portable portable, const QString& fileName, Parcel& parcel);
void packUnreal(Portable portable, Parcel& parcel);

} // namespace relievo
