#include "materials/model/Tiling.h"

#include "materials/model/NormalSettings.h"

#include <algorithm>

namespace relievo {
namespace {

Wrap alongV(WrapV wrapV, Wrap wrapU) {
    return wrapV == WrapV::LikeU ? wrapU : Wrap(int(wrapV) - 1);
}

WrapV storedWrapV(const Tiling& tiling) {
    return tiling.wrapV == tiling.wrapU ? WrapV::LikeU : WrapV(int(tiling.wrapV) + 1);
}

template <class T>
std::optional<T> unlessEqual(const T& value, const T& shared) {
    return value == shared ? std::nullopt : std::optional(value);
}

Tiling combined(const Material& material, const OwnTiling& own) {
    const Wrap wrapU = own.wrap.value_or(material.uvWrap);
    return {own.set.value_or(material.uvSet),
            own.scale.value_or(material.uvScale),
            own.offset.value_or(material.uvOffset),
            own.rotation.value_or(material.uvRotation),
            wrapU,
            alongV(own.wrapV.value_or(material.uvWrapV), wrapU),
            own.filter.value_or(material.uvFilter)};
}

} // namespace

Tiling tilingOf(const Material& material) {
    return combined(material, {});
}

Tiling tilingOf(const Material& material, Slot slot) {
    const auto own = material.ownTilings.find(slot);
    Tiling tiling = combined(material, own == material.ownTilings.end() ? OwnTiling() : own->second);
    if (const Slot source = sourceSlotOf(material, slot); source != slot)
        return tilingOf(material, source);
    if (slot == Slot::DetailNormal) {
        for (double* number : {&tiling.scale.x, &tiling.scale.y, &tiling.offset.x, &tiling.offset.y})
            *number *= material.detailScale;
        tiling.wrapU = tiling.wrapV = Wrap::Repeat;
    }
    return tiling;
}

void setTiling(Material& material, const Tiling& tiling) {
    material.uvSet = tiling.set;
    material.uvScale = tiling.scale;
    material.uvOffset = tiling.offset;
    material.uvRotation = tiling.rotation;
    material.uvWrap = tiling.wrapU;
    material.uvWrapV = storedWrapV(tiling);
    material.uvFilter = tiling.filter;
}

void setTiling(Material& material, Slot slot, const Tiling& tiling) {
    const OwnTiling own{
        unlessEqual(tiling.set, material.uvSet),       unlessEqual(tiling.scale, material.uvScale),
        unlessEqual(tiling.offset, material.uvOffset), unlessEqual(tiling.rotation, material.uvRotation),
        unlessEqual(tiling.wrapU, material.uvWrap),    unlessEqual(storedWrapV(tiling), material.uvWrapV),
        unlessEqual(tiling.filter, material.uvFilter)};
    if (own == OwnTiling())
        material.ownTilings.erase(slot);
    else
        material.ownTilings[slot] = own;
}

void setTilings(Material& material, const PerSlot<Tiling>& tilings) {
    const auto isFilled = [&](Slot slot) { return !material.maps[slot].path.isEmpty(); };
    const auto first = std::ranges::find_if(allSlots, isFilled);
    if (first == allSlots.end())
        return;
    setTiling(material, tilings[*first]);
    for (const Slot slot : allSlots)
        if (isFilled(slot))
            setTiling(material, slot, tilings[slot]);
}

} // namespace relievo
