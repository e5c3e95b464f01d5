#pragma once

#include "viewport/meshfile/FbxMaterialReader.h"

namespace relievo {

/// Lays over `material` what Maya and 3ds Max write under their own names: Stingray PBS, Standard Surface,
/// Physical, PBR, glTF, OpenPBR and V-Ray. Gives the properties whose textures the material itself does not
/// use.
QStringList applyVendorMaterial(const FbxMaterial& source, const FbxContext& context, Material& material,
                                QStringList& notShown);

} // namespace relievo
