#include "materials/model/Slots.h"

#include "materials/core/Text.h"
#include "materials/model/NormalSettings.h"

#include <algorithm>

namespace relievo {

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
    }}};
    return table[slot];
}

bool shadesWith(Shading shading, Slot slot) {
    if (slot == Slot::Specular)
        return shading == Shading::Phong;
    if (slot == Slot::Roughness || slot == Slot::Metallic)
        return shading == Shading::Pbr;
    return true;
}

void fillSlot(Material& material, Slot slot, const Map& map) {
    material.maps[slot] = map;
    switch (slot) {
    case Slot::Base:
        material.diffuse = grey(1);
        break;
    case Slot::Normal:
        material.normalStrength = 1;
        setRepairs(material, {}); // they belong to the old file
        break;
    case Slot::Specular:
        material.specular = grey(1);
        break;
    case Slot::Roughness:
        material.roughness = 1;
        break;
    case Slot::Metallic:
        material.metallic = 1;
        break;
    case Slot::Occlusion:
        material.occlusionStrength = 1;
        break;
    case Slot::Height:
        break; // parallax is costly and few engines have it on, so the artist asks for it
    case Slot::Emissive:
        material.emissive = grey(1);
        material.emissiveStrength = 1;
        break;
    case Slot::Opacity:
        material.opacity = 1;
        break;
    case Slot::DetailNormal:
        material.detailStrength = 1;
        break;
    }
}

void clearSlot(Material& material, Slot slot) {
    if (slot == Slot::Normal)
        setRepairs(material, {});
    if (std::exchange(material.maps[slot], {}).path.isEmpty())
        return;
    const Material defaults;
    if (slot == Slot::Emissive)
        material.emissive = defaults.emissive;
    else if (slot == Slot::Metallic)
        material.metallic = defaults.metallic;
    else if (slot == Slot::Roughness)
        material.roughness = defaults.roughness;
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
