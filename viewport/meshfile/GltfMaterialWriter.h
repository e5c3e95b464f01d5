#pragma once

#include "materials/exchange/common/Portable.h"

#include <QJsonObject>

#include <functional>

namespace relievo {

/// Stores an image under a name such as "normal", and returns the index of its texture.
using TextureAdder = std::function<int(const QString& role, const Image& image)>;

/// A PBR material without rotation as an element of glTF's `materials`. Appends to `extensions` those it
/// uses.
QJsonObject gltfMaterial(const Portable& portable, const TextureAdder& addTexture, QStringList& extensions);

} // namespace relievo
