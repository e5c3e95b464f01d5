#pragma once

#include "materials/exchange/common/ImportedMaterial.h"

namespace relievo {

/// A Godot 4 StandardMaterial3D or ORMMaterial3D, in a .tres whose bytes came from `path`.
Result<ImportedMaterial> readGodotMaterial(const QByteArray& bytes, const QString& path,
                                           const ImportOptions& options = {});

} // namespace relievo
