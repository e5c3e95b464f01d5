#pragma once

#include "materials/exchange/common/ClassicMaterial.h"
#include "viewport/meshfile/FbxScene.h"

namespace relievo {

/// What is known of the file and the mesh that a material is in.
struct FbxContext {
    QString creator;
    /// In the mesh's order.
    QStringList uvSets;
    ClassicLocator locate;
};

/// The nearest Relievo material, by what the exporter means. What it cannot show goes into `notShown`.
Material readFbxMaterial(const FbxMaterial& source, const FbxContext& context, QStringList& notShown);

/// A texture's tiling, with the number of its UV set.
Tiling fbxTiling(const FbxTexture& texture, const FbxContext& context);

} // namespace relievo
