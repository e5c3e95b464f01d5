#pragma once

#include "materials/exchange/common/ExportFiles.h"
#include "materials/model/Material.h"

namespace relievo {

enum class UnityTextureKind { Color, ColorWithOpacity, Normal, Data };

/// The GUID in the .meta of the asset at `path`, or else a new one.
QString lastingGuid(const QString& path);

QByteArray materialMeta(const QString& guid);
QByteArray textureMeta(const QString& guid, UnityTextureKind kind, const ExportFiles::WrittenImage& image,
                       Wrap wrap);

} // namespace relievo
