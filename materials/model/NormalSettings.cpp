#include "materials/model/NormalSettings.h"

namespace relievo {

NormalRepairs repairsOf(const Material& material) {
    return {material.normalUndoGamma, material.normalXInAlpha, material.normalRebuildZ,
            material.normalRenormalize, material.normalRecenter};
}

void setRepairs(Material& material, const NormalRepairs& repairs) {
    material.normalUndoGamma = repairs.undoGamma;
    material.normalXInAlpha = repairs.xInAlpha;
    material.normalRebuildZ = repairs.rebuildZ;
    material.normalRenormalize = repairs.renormalize;
    material.normalRecenter = repairs.recenter;
}

BumpOptions bumpOptionsOf(const Material& material) {
    return {material.bumpDepth, material.bumpBlur, material.bumpFilter, material.bumpEdges};
}

bool derivesHeight(const Material& material) {
    return material.heightFromNormals && material.maps[Slot::Height].path.isEmpty() &&
           !material.maps[Slot::Normal].path.isEmpty();
}

} // namespace relievo
