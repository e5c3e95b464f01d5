#include "materials/model/Slots.h"

#include "materials/core/Text.h"
#include "materials/model/NormalSettings.h"
#include "materials/model/PbrLayers.h"

#include <algorithm>

namespace relievo {
namespace {

/// What multiplies a slot's map.
struct SlotFactor {
    double Material::*number = nullptr;
    Color Material::*color = nullptr;
};

/// None for height, since parallax is costly and few engines have it on, and for lengths.
SlotFactor factorOf(Slot slot) {
    static const std::map<Slot, SlotFactor> factors{
        {Slot::Base, {.color = &Material::diffuse}},
        {Slot::Normal, {&Material::normalStrength}},
        {Slot::Specular, {.color = &Material::specular}},
        {Slot::Roughness, {&Material::roughness}},
        {Slot::Metallic, {&Material::metallic}},
        {Slot::Occlusion, {&Material::occlusionStrength}},
        {Slot::Emissive, {&Material::emissiveStrength, &Material::emissive}},
        {Slot::Opacity, {&Material::opacity}},
        {Slot::DetailNormal, {&Material::detailStrength}},
        {Slot::SpecularLevel, {&Material::specularLevel}},
        {Slot::SpecularTint, {.color = &Material::specularTint}},
        {Slot::Clearcoat, {&Material::clearcoat}},
        {Slot::ClearcoatRoughness, {&Material::clearcoatRoughness}},
        {Slot::ClearcoatNormal, {&Material::clearcoatNormalStrength}},
        {Slot::Sheen, {.color = &Material::sheen}},
        {Slot::SheenRoughness, {&Material::sheenRoughness}},
        {Slot::Transmission, {&Material::transmission}},
        {Slot::Anisotropy, {&Material::anisotropy}},
        {Slot::Iridescence, {&Material::iridescence}}};
    const auto found = factors.find(slot);
    return found == factors.end() ? SlotFactor() : found->second;
}

} // namespace

const SlotInfo& slotInfo(Slot slot) {
    static const PerSlot<SlotInfo> table{{{
        {"base", tr("Base"), tr("The surface's colour. Empty means white."), Content::Color},
        {"normal", tr("Normal"), tr("A tangent-space normal map, or a greyscale bump map. Empty means flat."),
         Content::Normal},
        {"specular", tr("Specular"), tr("Multiplies the Phong highlight's colour."), Content::Color},
        {"roughness", tr("Roughness"), tr("Multiplies roughness. Invert it for a gloss map."),
         Content::OneValue},
        {"metallic", tr("Metallic"), tr("Multiplies metallic."), Content::OneValue},
        {"occlusion", tr("Occlusion"), tr("Darkens ambient and environment light in crevices."),
         Content::OneValue},
        {"height", tr("Height"), tr("White is high. It gives parallax once the depth is raised."),
         Content::OneValue},
        {"emissive", tr("Emissive"), tr("Multiplies the emitted colour."), Content::Color},
        {"opacity", tr("Opacity"), tr("Multiplies opacity. White is solid."), Content::OneValue},
        {"detail_normal", tr("Detail normal"), tr("A finer normal map, tiled on top of the main one."),
         Content::Normal},
        {"specular_level", tr("Specular level"), tr("Multiplies how much a non-metal reflects."),
         Content::OneValue},
        {"specular_tint", tr("Specular tint"), tr("Multiplies the colour of a non-metal's reflection."),
         Content::Color},
        {"clearcoat", tr("Coat"), tr("Multiplies the clear coat's amount."), Content::OneValue},
        {"clearcoat_roughness", tr("Coat roughness"), tr("Multiplies the clear coat's roughness."),
         Content::OneValue},
        {"clearcoat_normal", tr("Coat normal"), tr("The clear coat's own normal map. Empty means smooth."),
         Content::Normal},
        {"sheen", tr("Sheen"), tr("Multiplies the sheen's colour."), Content::Color},
        {"sheen_roughness", tr("Sheen roughness"), tr("Multiplies the sheen's roughness."),
         Content::OneValue},
        {"transmission", tr("Transmission"), tr("Multiplies transmission."), Content::OneValue},
        {"thickness", tr("Thickness"), tr("Multiplies the volume's thickness."), Content::OneValue},
        {"anisotropy", tr("Anisotropy"),
         tr("Red and green give the direction, and blue multiplies the amount."), Content::SeveralValues},
        {"iridescence", tr("Iridescence"), tr("Multiplies iridescence."), Content::OneValue},
        {"iridescence_thickness", tr("Film thickness"),
         tr("Runs from the thinnest film at black to the thickest at white."), Content::OneValue},
    }}};
    return table[slot];
}

bool shadesWith(Shading shading, Slot slot) {
    if (shading == Shading::Unlit)
        return slot == Slot::Base || slot == Slot::Opacity;
    if (slot == Slot::Specular)
        return shading == Shading::Phong;
    if (slot == Slot::Roughness || slot == Slot::Metallic || layerOfSlot(slot))
        return shading == Shading::Pbr;
    return true;
}

bool shadesWith(const Material& material, Slot slot) {
    const std::optional<PbrLayer> layer = layerOfSlot(slot);
    return layer ? hasLayer(material, *layer) : shadesWith(material.shading, slot);
}

void fillSlot(Material& material, Slot slot, const Map& map) {
    material.maps[slot] = map;
    const SlotFactor factor = factorOf(slot);
    if (factor.number)
        material.*factor.number = 1;
    if (factor.color)
        material.*factor.color = grey(1);
    if (slot == Slot::Normal) { // these belong to the old file
        setRepairs(material, {});
        material.makeFrom = material.makeFrom == PhotoSlot::Normal ? PhotoSlot::None : material.makeFrom;
    }
    if (const std::optional<PbrLayer> layer = layerOfSlot(slot); layer && !hasLayer(material, *layer)) {
        const SlotFactor amount = factorOf(*std::ranges::find(allSlots, layer, layerOfSlot));
        if (amount.number && material.*amount.number == 0)
            material.*amount.number = 1;
        if (amount.color && material.*amount.color == Color())
            material.*amount.color = grey(1);
    }
}

void clearSlot(Material& material, Slot slot) {
    if (slot == Slot::DetailNormal)
        material.detailConvention = DetailConvention::LikeNormalMap;
    if (slot == Slot::Normal)
        setRepairs(material, {});
    material.ownTilings.erase(slot);
    const bool takesFactor =
        slot == Slot::Emissive || slot == Slot::Metallic || slot == Slot::Roughness || layerOfSlot(slot);
    if (std::exchange(material.maps[slot], {}).path.isEmpty() || !takesFactor)
        return;
    const Material defaults;
    if (const SlotFactor factor = factorOf(slot); factor.color)
        material.*factor.color = defaults.*factor.color;
    else if (factor.number)
        material.*factor.number = defaults.*factor.number;
}

bool hasMaps(const Material& material) {
    return std::any_of(allSlots.begin(), allSlots.end(),
                       [&](Slot slot) { return !material.maps[slot].path.isEmpty(); });
}

QStringList mapPaths(const Material& material) {
    QStringList paths;
    for (const Map& map : material.maps.values)
        if (!map.path.isEmpty())
            paths << map.path;
    return paths;
}

} // namespace relievo
