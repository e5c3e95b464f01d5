#include "materials/model/NormalSettings.h"

#include "materials/model/Slots.h"

#include <algorithm>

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
    return sourceSlotOf(material, Slot::Height) == Slot::Normal && !isMadeFromPhoto(material, Slot::Height);
}

Slot photoSlotOf(const Material& material) {
    return material.makeFrom == PhotoSlot::Base ? Slot::Base : Slot::Normal;
}

bool isMadeFromPhoto(const Material& material, Slot slot) {
    const Slot source = photoSlotOf(material);
    return material.makeFrom != PhotoSlot::None && !material.maps[source].path.isEmpty() &&
           std::ranges::count(madeSlots, slot) > 0 && (slot == source || material.maps[slot].path.isEmpty());
}

Slot sourceSlotOf(const Material& material, Slot slot) {
    if (isMadeFromPhoto(material, slot))
        return photoSlotOf(material);
    const bool isDerived = slot == Slot::Height ? material.heightFromNormals
                                                : slot == Slot::Occlusion && material.occlusionFromNormals;
    return isDerived && material.maps[slot].path.isEmpty() && !material.maps[Slot::Normal].path.isEmpty()
               ? Slot::Normal
               : slot;
}

void makeMapsFrom(Material& material, PhotoSlot source) {
    for (const Slot slot : madeSlots)
        if (slot != Slot::Normal || source == PhotoSlot::Base)
            clearSlot(material, slot);
    setRepairs(material, {});
    material.makeFrom = source;
    material.shading = Shading::Pbr;
    material.roughness = material.normalStrength = material.occlusionStrength = 1;
}

} // namespace relievo
