#pragma once

#include "materials/model/Material.h"

namespace relievo {

class Document;

// Each is one undo step.
void swapMaps(Document& document, Slot a, Slot b);
/// Takes the image in the base or the normal slot for a photograph.
void makeMapsFromSlot(Document& document, Slot slot);
void clearMap(Document& document, Slot slot);
/// Points every use of a missing file at where it is now, and finds the other missing files from there.
/// Factors, channels and everything else stay.
void relinkFile(Document& document, const QString& missing, const QString& found);

/// Gives the picked parts the mesh's own materials again, and removes those that the mesh no longer has.
void revertParts(Document& document);

} // namespace relievo
