#pragma once

#include "materials/exchange/common/ImportedMaterial.h"

namespace relievo {

/// One material of a Wavefront .mtl whose bytes came from `path`.
Result<ImportedMaterial> readMtl(const QByteArray& bytes, const QString& path,
                                 const ImportOptions& options = {});

/// Gives each material what the .mtl files among `files` say under its name, so that an OBJ uses what its
/// .mtl gives alone. Assimp's own reading loses tiling and channels, and cannot tell an absent value.
void takeMtlMaterials(std::vector<Material>& materials, const QStringList& files,
                      const ImportOptions& options, Warnings& warnings);

} // namespace relievo
