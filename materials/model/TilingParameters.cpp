#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"
#include "materials/model/Tiling.h"

namespace relievo {

void addTilingRows(ParameterRows& rows) {
    constexpr Range pairRange{.min = -10000, .max = 10000};
    std::vector<Choice> wraps{{"repeat", tr("Repeat")}, {"clamp", tr("Clamp")}, {"mirror", tr("Mirror")}};
    rows.startGroup(Group::Tiling);
    rows.add("uv_scale", &Material::uvScale, tr("Scale"), tr("How often the maps repeat along U and V."))
        .range(pairRange);
    rows.add("uv_offset", &Material::uvOffset, tr("Offset"),
             tr("Added to U and V, after scaling and turning."))
        .range(pairRange);
    rows.add("uv_rotation", &Material::uvRotation, tr("Rotation"),
             tr("Turns the coordinates anticlockwise about the texture's bottom left corner, in degrees."))
        .angle();
    rows.add("uv_wrap", &Material::uvWrap, tr("Edges"), tr("What lies beyond the maps' edges."))
        .choices(wraps);
    wraps.insert(wraps.begin(), {"same", tr("As the other edges")});
    rows.add("uv_wrap_v", &Material::uvWrapV, tr("Top, bottom"), tr("What lies above and below the maps."))
        .choices(wraps)
        .sparse()
        .usedWhen([](const Preset& preset) {
            return preset.material.uvWrap != Wrap::Repeat || preset.material.uvWrapV != WrapV::LikeU;
        });
    rows.add("uv_filter", &Material::uvFilter, tr("Filter"),
             tr("Nearest keeps texels square when they are enlarged, for pixel art and palettes."))
        .choices({{"smooth", tr("Smooth")}, {"nearest", tr("Nearest")}, {"no_mips", tr("No mip levels")}})
        .sparse();
    rows.add("uv_set", &Material::uvSet, tr("UV set"),
             tr("The main set is the one that the tangents follow. It also stands in for a set that the mesh "
                "lacks."))
        .choices({{"main", tr("Main")},
                  {"uv0", tr("First (UV0)")},
                  {"uv1", tr("Second (UV1)")},
                  {"uv2", tr("Third (UV2)")},
                  {"uv3", tr("Fourth (UV3)")}})
        .sparse();
    rows.add("uv_turns_normals", &Material::uvTurnsNormals, tr("Turn normals"),
             tr("Normals turn and mirror with their map, so the relief stays right. Most engines do not do "
                "this."))
        .sparse()
        .usedWhen([](const Preset& preset) {
            return !preset.material.uvTurnsNormals || tilingOf(preset.material, Slot::Normal).isTurned();
        });

    rows.add("udim", &Material::joinsUdimTiles, tr("UDIM tiles"),
             tr("A map whose file has a tile's number, such as body.1001.png, stands for all the tiles "
                "beside it."))
        .sparse()
        .usedWhen([](const Preset& preset) { return !preset.material.joinsUdimTiles; });

    for (const Slot slot : allSlots) {
        if (slot == Slot::DetailNormal) // it has `detail_normal_scale`
            continue;
        rows.addOwn("uv_scale", slot, &OwnTiling::scale, &Material::uvScale);
        rows.addOwn("uv_offset", slot, &OwnTiling::offset, &Material::uvOffset);
        rows.addOwn("uv_rotation", slot, &OwnTiling::rotation, &Material::uvRotation);
        rows.addOwn("uv_wrap", slot, &OwnTiling::wrap, &Material::uvWrap);
        rows.addOwn("uv_wrap_v", slot, &OwnTiling::wrapV, &Material::uvWrapV);
        rows.addOwn("uv_filter", slot, &OwnTiling::filter, &Material::uvFilter);
        rows.addOwn("uv_set", slot, &OwnTiling::set, &Material::uvSet);
    }
}

} // namespace relievo
