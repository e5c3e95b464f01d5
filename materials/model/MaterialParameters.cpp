#include "materials/core/Text.h"
#include "materials/model/NormalSettings.h"
#include "materials/model/ParameterRows.h"
#include "materials/model/PbrLayers.h"
#include "materials/model/Slots.h"

namespace relievo {
namespace {

bool isPhong(const Preset& preset) {
    return preset.material.shading == Shading::Phong;
}

auto hasMap(Slot slot) {
    return [slot](const Preset& preset) { return !preset.material.maps[slot].path.isEmpty(); };
}

void addSurfaceRows(ParameterRows& rows) {
    rows.startGroup(Group::Surface);
    rows.add("name", &Material::name, tr("Name"), tr("What the material is called."));
    rows.add("shading", &Material::shading, tr("Shading"),
             tr("The lighting model. Switching keeps every value."))
        .choices(
            {{"phong", tr("Phong")}, {"lambert", tr("Lambert")}, {"pbr", tr("PBR")}, {"unlit", tr("Unlit")}});
    rows.add("ambient", &Material::ambient, tr("Ambient"),
             tr("Light that reaches the surface from everywhere."))
        .usedWhen([](const Preset& preset) { return preset.material.shading <= Shading::Lambert; });
    rows.add("diffuse", &Material::diffuse, tr("Diffuse"),
             tr("Multiplies the base map where light falls. It is the base colour factor of PBR."))
        .labelledUnderPbr(tr("Base colour"));
    rows.add("specular", &Material::specular, tr("Specular"), tr("The colour of the highlight."))
        .usedWhen(isPhong);
    rows.add("specular_power", &Material::specularPower, tr("Power"),
             tr("The Phong exponent: higher gives a smaller, sharper highlight."))
        .range({.min = 1, .max = 1024, .logarithmic = true})
        .usedWhen(isPhong);
    rows.add("roughness", &Material::roughness, tr("Roughness"),
             tr("0 is a mirror and 1 is matte. It multiplies the roughness map."))
        .usedWhen(isPbr);
    rows.add("metallic", &Material::metallic, tr("Metallic"),
             tr("0 is a dielectric and 1 a metal. It multiplies the metallic map."))
        .usedWhen(isPbr);
    rows.add("vertex_colors", &Material::vertexColors, tr("Vertex colours"),
             tr("Whether the mesh's vertex colours multiply the base colour, and their alpha the opacity."))
        .choices({{"none", tr("Not used")}, {"rgb", tr("Colour")}, {"rgba", tr("Colour and opacity")}})
        .sparse();
}

void addMapRows(ParameterRows& rows) {
    rows.startGroup(Group::Maps);
    for (const Slot slot : allSlots) {
        const SlotInfo& info = slotInfo(slot);
        const bool isOfLayer = layerOfSlot(slot).has_value();
        rows.add(info.stem + "_map", slot, &Map::path, tr("%1 map").arg(info.label), info.help)
            .file()
            .sparse(isOfLayer);
        if (info.content != Content::OneValue)
            continue;
        rows.add(info.stem + "_channel", slot, &Map::channel, tr("%1 channel").arg(info.label),
                 tr("The channel that holds the value."))
            .choices({{"r", tr("R")}, {"g", tr("G")}, {"b", tr("B")}, {"a", tr("A")}})
            .sparse(isOfLayer)
            .usedWhen(hasMap(slot));
        rows.add(info.stem + "_invert", slot, &Map::invert, tr("%1 inversion").arg(info.label),
                 tr("Uses 1 minus the map's value."))
            .sparse(isOfLayer)
            .usedWhen(hasMap(slot));
    }
}

void addReliefRows(ParameterRows& rows) {
    rows.startGroup(Group::Relief);
    rows.add("normal_convention", &Material::normalConvention, tr("Green"),
             tr("Which way the normal maps' green points: up in OpenGL, down in DirectX."))
        .choices({{"opengl", tr("OpenGL (up)")}, {"directx", tr("DirectX (down)")}});
    rows.add("normal_strength", &Material::normalStrength, tr("Strength"),
             tr("Multiplies the normal map's x and y before normalising."))
        .range({.max = 100, .sliderMax = 4});
    rows.add("normal_strength_rule", &Material::normalStrengthRule, tr("Strength rule"),
             tr("How the strength is applied, for a material that comes from an engine with a rule of its "
                "own."))
        .choices({{"scale", tr("Scale X and Y")},
                  {"rebuild_z", tr("As Unity Standard")},
                  {"mix", tr("As Godot and Blender")}})
        .sparse()
        .usedWhen(
            [](const Preset& preset) { return preset.material.normalStrengthRule != StrengthRule::Scale; });
    rows.add("detail_normal_strength", &Material::detailStrength, tr("Detail"),
             tr("Multiplies the detail map's x and y before normalising."))
        .range({.max = 100, .sliderMax = 4})
        .usedWhen(hasMap(Slot::DetailNormal));
    rows.add("detail_normal_convention", &Material::detailConvention, tr("Detail green"),
             tr("Which way the detail map's green points."))
        .choices({{"same", tr("As the normal map")},
                  {"opengl", tr("OpenGL (up)")},
                  {"directx", tr("DirectX (down)")}})
        .sparse()
        .usedWhen(hasMap(Slot::DetailNormal));
    rows.add("detail_normal_scale", &Material::detailScale, tr("Detail tiling"),
             tr("How often the detail map repeats across the main maps."))
        .range({.min = 0.01, .max = 1024, .sliderMin = 1, .sliderMax = 64, .logarithmic = true})
        .usedWhen(hasMap(Slot::DetailNormal));
    rows.add("height_depth", &Material::heightDepth, tr("Parallax depth"),
             tr("How far the height map's black lies below its white, in texture widths. 0 turns parallax "
                "off."))
        .range({.max = 0.5, .sliderMax = 0.1})
        .usedWhen(
            [](const Preset& preset) { return hasMap(sourceSlotOf(preset.material, Slot::Height))(preset); });
    rows.add("occlusion_strength", &Material::occlusionStrength, tr("Occlusion"),
             tr("How much of the occlusion map applies."))
        .usedWhen([](const Preset& preset) {
            return hasMap(sourceSlotOf(preset.material, Slot::Occlusion))(preset);
        });
}

/// The Check panel switches a repair on; its row is there to show it and to switch it off.
void addRepairRows(ParameterRows& rows) {
    const auto addRepair = [&](const QString& key, bool Material::*member, const QString& label,
                               const QString& help) {
        rows.add(key, member, label, help).usedWhen([member](const Preset& preset) {
            return preset.material.*member;
        });
    };
    rows.add("normal_undo_gamma", &Material::normalUndoGamma, tr("Undo gamma"),
             tr("Undoes an sRGB curve that brightened the normal map (flat near 188) or darkened it (flat "
                "near 55)."))
        .choices({{"none", tr("None")}, {"brightened", tr("Too bright")}, {"darkened", tr("Too dark")}})
        .usedWhen([](const Preset& preset) { return preset.material.normalUndoGamma != GammaFault::None; });
    addRepair("normal_x_in_alpha", &Material::normalXInAlpha, tr("X in alpha"),
              tr("Takes the normal map's X from alpha, as Unity packs it, and computes Z."));
    addRepair("normal_rebuild_z", &Material::normalRebuildZ, tr("Rebuild Z"),
              tr("Computes the normal map's blue from its red and green."));
    addRepair("normal_renormalize", &Material::normalRenormalize, tr("Renormalise"),
              tr("Gives every vector of the normal map length 1, and turns those outwards that point in."));
    addRepair("normal_recenter", &Material::normalRecenter, tr("Re-centre"),
              tr("Turns all the normals so that their mean points straight out."));
    rows.add("normal_flip_red", &Material::normalFlipRed, tr("Flip red"), tr("Mirrors the normal map's X."))
        .sparse()
        .usedWhen([](const Preset& preset) { return preset.material.normalFlipRed; });
}

void addBumpRows(ParameterRows& rows) {
    const auto hasNormals = hasMap(Slot::Normal);
    rows.add("bump_depth", &Material::bumpDepth, tr("Bump depth"),
             tr("For a greyscale map in the normal slot: how far white stands above black, in texture "
                "widths."))
        .range({.max = 1, .sliderMax = 0.1})
        .usedWhen(hasNormals);
    rows.add("bump_blur", &Material::bumpBlur, tr("Bump blur"),
             tr("Smooths a greyscale map before its normals are derived: the standard deviation, in texels."))
        .range({.max = largestBumpBlur, .sliderMax = 8})
        .usedWhen(hasNormals);
    rows.add("bump_filter", &Material::bumpFilter, tr("Bump filter"),
             tr("How a greyscale map's slopes are measured. Sobel is softer; Scharr keeps diagonals truest."))
        .choices({{"central", tr("Sharp")}, {"sobel", tr("Sobel")}, {"scharr", tr("Scharr")}})
        .usedWhen(hasNormals);
    rows.add("bump_edges", &Material::bumpEdges, tr("Bump edges"),
             tr("Whether the map tiles, for deriving normals from height and height from normals."))
        .choices({{"tile", tr("Tile")}, {"clamp", tr("Clamp")}})
        .usedWhen(hasNormals);
    rows.add("height_from_normals", &Material::heightFromNormals, tr("Derive height"),
             tr("Computes the height map from the normal map while the height slot is empty."))
        .usedWhen([hasNormals](const Preset& preset) {
            return hasNormals(preset) && !hasMap(Slot::Height)(preset);
        });
}

void addEmissionAndOpacityRows(ParameterRows& rows) {
    rows.startGroup(Group::Emission);
    rows.add("emissive", &Material::emissive, tr("Colour"), tr("Light that the surface gives off."));
    rows.add("emissive_strength", &Material::emissiveStrength, tr("Strength"),
             tr("Multiplies the emitted light. Past the bloom threshold it glows."))
        .range({.max = 10000, .sliderMax = 20});

    rows.startGroup(Group::Opacity);
    rows.add("opacity", &Material::opacity, tr("Opacity"), tr("1 is solid. It multiplies the opacity map."));
    rows.add("opacity_mode", &Material::opacityMode, tr("Mode"),
             tr("Blend shows what lies behind; cut-out keeps or drops each pixel."))
        .choices({{"blend", tr("Blend")}, {"cutout", tr("Cut-out")}});
    rows.add("opacity_cutoff", &Material::opacityCutoff, tr("Cut-off"),
             tr("Cut-out drops pixels whose opacity is below this."))
        .usedWhen([](const Preset& preset) { return preset.material.opacityMode == OpacityMode::Cutout; });
}

} // namespace

void addMaterialRows(ParameterRows& rows) {
    addSurfaceRows(rows);
    addMapRows(rows);
    addReliefRows(rows);
    addRepairRows(rows);
    addBumpRows(rows);
    addEmissionAndOpacityRows(rows);
}

} // namespace relievo
