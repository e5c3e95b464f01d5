#pragma once

#include "materials/exchange/common/ClassicMaterial.h"

#include <QStringList>

struct aiMaterial;

namespace relievo {

struct AssimpContext {
    bool isCollada = false;
    /// As Blender writes them.
    bool hasLinearColors = false;
    ClassicLocator locate;
};

/// The nearest Relievo material: PBR wherever there are roughness or metal maps. What it cannot show goes
/// into `notShown`.
Material materialOf(const aiMaterial& source, const AssimpContext& context, QStringList& notShown);

} // namespace relievo
