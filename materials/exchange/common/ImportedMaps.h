#pragma once

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/textureset/SlotFilling.h"

namespace relievo {

class Scratch;

/// The map's values as the other program reads them, as a new image in `scratch`.
Result<QString> storeRemapped(const Image& image, const Map& map, const Remap& remap, Scratch& scratch);

/// Empties, with a warning, each slot whose image cannot be read, and works the remaps into new images in
/// `scratch`. `read` is called from several threads.
Status loadImportedMaps(ImportedMaterial& imported, const ImageReader& read, Scratch& scratch);

} // namespace relievo
