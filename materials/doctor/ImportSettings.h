#pragma once

#include "materials/model/Material.h"

namespace relievo {

/// What Unity's .meta or Godot's .import makes of an image.
struct ImportSettings {
    enum class Importer { None, Unity, Godot };

    Importer importer = Importer::None;
    bool isNormalMap = false;
    /// It is for the interface, a sky or a light.
    bool isPlainlyOther = false;
    /// An sRGB curve is applied to it.
    bool isColor = false;
    /// It will be packed and filtered as a colour image.
    bool refusesNormals = false;
    /// The engine derives normals from its brightness.
    bool isBump = false;
    bool flipsGreen = false;
    bool operator==(const ImportSettings&) const = default;
};

} // namespace relievo
