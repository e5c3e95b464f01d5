#include "materials/core/Limits.h"
#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"

namespace relievo {

void addBakeRows(ParameterRows& rows) {
    constexpr Range distanceRange{.max = 1e30, .sliderMax = 1};
    rows.startGroup(Group::Bake);
    rows.add("bake", &BakeRecipe::isOn, tr("Bake"), tr("Whether the mesh has a recipe for baking its maps."));
    rows.add("bake_high", &BakeRecipe::sculpts, tr("Sculpts"),
             tr("The high meshes. With none, the mesh is baked from itself."))
        .files();
    rows.add("bake_cage", &BakeRecipe::cage, tr("Cage"),
             tr("A copy of the low mesh, pushed out past the sculpt. Rays start on it."))
        .file();
    rows.add("bake_output", &BakeRecipe::output, tr("Output"),
             tr("The maps' folder and the start of their names. Empty is the preset's own."))
        .file();
    for (std::size_t index = 0; index < bakeMapCount; ++index) {
        const BakeMapInfo& info = bakeMapInfo(BakeMap(index));
        rows.addField<bool>(
            "bake_" + info.key, info.label,
            info.help, [index](auto& preset) -> auto& { return preset.preview.bake.bakes[index]; });
    }
    rows.add("bake_size", &BakeRecipe::size, tr("Size"), tr("The maps' width and height, in texels."))
        .range({.min = 1, .max = limits::imageSide, .isWhole = true});
    rows.add("bake_samples", &BakeRecipe::samples, tr("Samples"),
             tr("Positions that are averaged in each texel."))
        .range({.min = 1, .max = 256, .sliderMax = 16, .isWhole = true});
    rows.add("bake_rays", &BakeRecipe::rays, tr("Rays"),
             tr("Of each texel, for occlusion, thickness and bent normals."))
        .range(
            {.min = 1, .max = 16384, .sliderMin = 8, .sliderMax = 512, .logarithmic = true, .isWhole = true})
        .usedWhen([](const Preset& preset) { return preset.preview.bake.castsRays(); });
    rows.add("bake_distance", &BakeRecipe::distance, tr("Distance"),
             tr("How far rays reach on each side of the low mesh, in its units. 0 finds it from the meshes."))
        .range(distanceRange);
    rows.add("bake_engine", &BakeRecipe::engine, tr("Engine"),
             tr("The program whose tangent frame the normal map is made for."))
        .choices(engineChoices());
    rows.add("bake_convention", &BakeRecipe::convention, tr("Green"),
             tr("Which way green points in the baked normals."))
        .choices({{"opengl", tr("OpenGL (up)")}, {"directx", tr("DirectX (down)")}});
    rows.add("bake_match", &BakeRecipe::match, tr("Match"),
             tr("By names, lid_low sees only lid_high, so that neighbours do not print on each other."))
        .choices({{"names", tr("By names")}, {"all", tr("All with all")}});
    rows.add("bake_occlusion_distance", &BakeRecipe::occlusionDistance, tr("Occluders"),
             tr("How far the rays of occlusion and thickness reach, in the mesh's units. 0 is no limit."))
        .range(distanceRange);
    rows.add("bake_padding", &BakeRecipe::padding, tr("Padding"),
             tr("How many texels the islands are extended by. The default fills the whole map."))
        .range({.max = limits::imageSide, .sliderMax = 64, .isWhole = true});
    rows.add("bake_depth", &BakeRecipe::depth, tr("Bit depth"),
             tr("Bits in each channel. Automatic is 16 for height, and 8 with dithering for the rest."))
        .choices({{"auto", tr("Automatic")}, {"8", tr("8 bits")}, {"16", tr("16 bits")}});
    rows.add("bake_udim", &BakeRecipe::udim, tr("UDIM"),
             tr("Whether UVs outside the first square are tiles with maps of their own, or stacked copies."))
        .choices({{"auto", tr("Automatic")}, {"on", tr("A map for each tile")}, {"off", tr("One map")}});
}

} // namespace relievo
