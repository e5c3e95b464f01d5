#pragma once

#include "materials/model/NormalSettings.h"
#include "materials/normalmap/Sampling.h"

namespace relievo {

enum class MapKind { TangentNormals, ObjectNormals, Height, Color };

/// What an image holds, and how.
struct Encoding {
    MapKind kind = MapKind::TangentNormals;
    /// The gamma, X in alpha and Z repairs that make tangent-space normals of it.
    NormalRepairs unpacking;
    /// Red and green are normals, but blue holds something else, such as height.
    bool hasOtherBlue = false;
};

/// Tries each known way of storing normals on the samples, and keeps the one that explains them.
Encoding recognizeEncoding(const Texels& samples);

/// Whether red and green are near the middle on the whole, as those of normals are.
bool isCentered(const Texels& samples);

} // namespace relievo
