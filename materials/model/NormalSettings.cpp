#include "materials/model/NormalSettings.h"

namespace relievo {

Convention conventionOf(const Material& material, Slot slot) {
    if (slot != Slot::DetailNormal || material.detailConvention == DetailConvention::LikeNormalMap)
        return material.normalConvention;
    return material.detailConvention == DetailConvention::OpenGl ? Convention::OpenGl : Convention::DirectX;
}

void setConvention(Material& material, Slot slot, Convention convention) {
    if (slot != Slot::DetailNormal)
        material.normalConvention = convention;
    else
        material.detailConvention =
            convention == Convention::OpenGl ? DetailConvention::OpenGl : DetailConvention::DirectX;
}

NormalRepairs repairsOf(const Material& material) {
    return {material.normalUndoGamma,   material.normalXInAlpha, material.normalRebuildZ,
            material.normalRenormalize, material.normalRecenter, material.normalFlipRed};
}

void setRepairs(Material& material, const NormalRepairs& repairs) {
    material.normalUndoGamma = repairs.undoGamma;
    material.normalXInAlpha = repairs.xInAlpha;
    material.normalRebuildZ = repairs.rebuildZ;
    material.normalRenormalize = repairs.renormalize;
    material.normalRecenter = repairs.recenter;
    material.normalFlipRed = repairs.flipRed;
}

BumpOptions bumpOptionsOf(const Material& material) {
    return {material.bumpDepth, material.bumpBlur, material.bumpFilter, material.bumpEdges};
}

bool derivesHeight(const Material& material) {
    return material.heightFromNormals && material.maps[Slot::Height].path.isEmpty() &&
           !material.maps[Slot::Normal].path.isEmpty();
}

} // namespace relievo
