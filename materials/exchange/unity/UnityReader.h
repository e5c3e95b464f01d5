#pragma once

#include "materials/exchange/common/ImportedMaterial.h"

namespace relievo {

/// A Unity text .mat whose bytes came from `path`, as a project in linear colour space shows it. Textures and
/// a variant's parents are sought by GUID in the project round `path`.
Result<ImportedMaterial> readUnityMaterial(const QByteArray& bytes, const QString& path,
                                           const ImportOptions& options = {});

} // namespace relievo
