#pragma once

#include "materials/exchange/common/Portable.h"

#include <QJsonObject>

#include <functional>

namespace relievo {

/// Stores an image under a name such as "normal". Gives a reference to its texture, with the set of its
/// tiling.
using TextureAdder =
    std::function<QJsonObject(const QString& role, const PackedImage& image, const Tiling& tiling)>;

/// A PBR or unlit material as an element of glTF's `materials`. Appends to `extensions` those it uses.
QJsonObject gltfMaterial(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions,
                         ExportFiles& output);

} // namespace relievo
