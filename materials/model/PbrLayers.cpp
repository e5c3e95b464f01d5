#include "materials/model/PbrLayers.h"

#include "materials/core/Text.h"

namespace relievo {

std::optional<PbrLayer> layerOfSlot(Slot slot) {
    constexpr std::pair<Slot, PbrLayer> firstSlots[] = {
        {Slot::Iridescence, PbrLayer::Iridescence},   {Slot::Anisotropy, PbrLayer::Anisotropy},
        {Slot::Transmission, PbrLayer::Transmission}, {Slot::Sheen, PbrLayer::Sheen},
        {Slot::Clearcoat, PbrLayer::Clearcoat},       {Slot::SpecularLevel, PbrLayer::Specular}};
    for (const auto& [first, layer] : firstSlots)
        if (slot >= first)
            return layer;
    return std::nullopt;
}

bool hasLayer(const Material& material, PbrLayer layer) {
    if (material.shading != Shading::Pbr)
        return false;
    switch (layer) {
    case PbrLayer::Specular:
        return material.ior != 1.5 || material.specularLevel != 1 || material.specularTint != grey(1) ||
               material.specularTintStrength != 1 || !material.maps[Slot::SpecularLevel].path.isEmpty() ||
               !material.maps[Slot::SpecularTint].path.isEmpty();
    case PbrLayer::Clearcoat:
        return material.clearcoat > 0;
    case PbrLayer::Sheen:
        return material.sheen != Color();
    case PbrLayer::Transmission:
        return material.transmission > 0;
    case PbrLayer::Anisotropy:
        return material.anisotropy > 0;
    case PbrLayer::Iridescence:
        return material.iridescence > 0;
    }
    return false;
}

void removeLayers(Material& material) {
    material.ior = Material().ior;
    material.specularLevel = material.specularTintStrength = 1;
    material.specularTint = grey(1);
    material.clearcoat = material.transmission = material.anisotropy = material.iridescence = 0;
    material.sheen = {};
    for (const Slot slot : allSlots)
        if (layerOfSlot(slot))
            material.maps[slot] = {};
}

QString layerName(PbrLayer layer) {
    const QString names[] = {tr("specular level, tint and IOR"),
                             tr("clear coat"),
                             tr("sheen"),
                             tr("transmission"),
                             tr("anisotropy"),
                             tr("iridescence")};
    return names[int(layer)];
}

} // namespace relievo
