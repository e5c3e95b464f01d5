#pragma once

#include "materials/core/Result.h"
#include "materials/model/Preset.h"

namespace relievo {

inline constexpr int matFormatVersion = 1;

/// Reads a preset and makes its paths absolute. The files that they name need not exist.
Result<Preset> readMatFile(const QString& path, Warnings& warnings);

/// The bytes of a .mat that is to be stored at `path`.
QByteArray matFileBytes(const Preset& preset, const QString& path);

/// Fails if something other than a Relievo preset, whole or damaged, lies at `path`.
Status checkMatReplaceable(const QString& path);

} // namespace relievo
