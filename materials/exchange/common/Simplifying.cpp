#include "materials/exchange/common/Simplifying.h"

#include "materials/core/Text.h"
#include "materials/model/Parameter.h"
#include "materials/model/PbrLayers.h"

namespace relievo {
namespace {

void dropLayers(Portable& portable, ExportFiles& output) {
    QStringList names;
    for (const PbrLayer layer : allPbrLayers)
        if (hasLayer(portable.material, layer))
            names << layerName(layer);
    if (names.isEmpty())
        return;
    QStringList keys;
    for (const Parameter& row : parameters())
        if (row.group == Group::Layers || (row.slot && layerOfSlot(*row.slot)))
            keys << row.key;
    output.drop(keys, tr("These are left out, and only glTF keeps them: %1.").arg(names.join("; ")));
    removeLayers(portable.material);
    for (const Slot slot : allSlots)
        if (layerOfSlot(slot))
            portable.images[slot] = nullptr;
}

void keepOneTiling(Portable& portable, const TargetFeatures& features, ExportFiles& output) {
    Material& material = portable.material;
    Tiling shared = tilingOf(material);
    for (const Slot slot : allSlots) {
        const Tiling own = tilingOf(material, slot);
        if (!portable.has(slot) || own == shared || slot == Slot::DetailNormal)
            continue;
        if (own.set != shared.set)
            portable.images[slot] = nullptr;
        output.drop(ownTilingKeys(slot),
                    (own.set != shared.set ? tr("The %1 map is left out, because it lies on another UV set.")
                                           : tr("The %1 map loses its own tiling and takes the material's."))
                        .arg(slotInfo(slot).label));
    }
    material.ownTilings.clear();
    if (!portable.hasImages())
        return;
    if (std::exchange(shared.set, UvSet::Main) != UvSet::Main)
        output.drop({"uv_set"}, tr("The choice of UV set is left out."));
    if (std::exchange(shared.wrapV, shared.wrapU) != shared.wrapU)
        output.drop({"uv_wrap_v"}, tr("The maps' top and bottom edges behave like the other two."));
    if (shared.filter != TextureFilter::Smooth && !features.filters)
        output.drop({"uv_filter"}, tr("The filter is left out. Set it on the textures by hand."));
    setTiling(material, shared);
}

void unlitAsEmission(Portable& portable, ExportFiles& output) {
    Material& material = portable.material;
    output.drop({"shading"}, tr("Unlit becomes a black surface that emits the colour."));
    material.shading = Shading::Pbr;
    material.emissive = std::exchange(material.diffuse, {});
    material.emissiveStrength = material.roughness = 1;
    material.metallic = 0;
    material.ambient = {};
    portable.images[Slot::Emissive] = std::exchange(portable.images[Slot::Base], nullptr);
}

} // namespace

void simplify(Portable& portable, const TargetFeatures& features, ExportFiles& output) {
    dropLayers(portable, output);
    keepOneTiling(portable, features, output);
    keepStrengthAs(features.strength, portable);
    if (portable.material.shading == Shading::Unlit && !features.unlit)
        unlitAsEmission(portable, output);
    if (!features.vertexColors &&
        std::exchange(portable.material.vertexColors, VertexColors::None) != VertexColors::None)
        output.drop({"vertex_colors"}, tr("The material no longer uses vertex colours."));
}

QStringList ownTilingKeys(Slot slot) {
    QStringList keys;
    for (const Parameter& row : parameters())
        if (row.slot == slot && !row.followedKey.isEmpty())
            keys << row.key;
    return keys;
}

} // namespace relievo
