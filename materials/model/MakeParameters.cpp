#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"

namespace relievo {

void addMakeRows(ParameterRows& rows) {
    const auto addSetting = [&]<class T>(const QString& key, T PhotoSettings::*member, const QString& label,
                                         const QString& help) -> ParameterRows& {
        return rows
            .addField<T>(
                key, label, help, [member](auto& preset) -> auto& { return preset.material.photo.*member; })
            .usedWhen([](const Preset& preset) { return preset.material.makeFrom != PhotoSlot::None; });
    };
    constexpr Range amount{.max = 20, .sliderMax = 4};
    rows.startGroup(Group::Make);
    rows.add(
            "make_from", &Material::makeFrom, tr("Photograph"),
            tr("The slot whose image the empty normal, height, occlusion and roughness slots are made from."))
        .choices(
            {{"none", tr("None")}, {"base", tr("In the base slot")}, {"normal", tr("In the normal slot")}});
    addSetting("make_large", &PhotoSettings::large, tr("Large"),
               tr("How much the photograph's large shapes stand out."))
        .range(amount);
    addSetting("make_medium", &PhotoSettings::medium, tr("Medium"),
               tr("How much its medium shapes stand out."))
        .range(amount);
    addSetting("make_fine", &PhotoSettings::fine, tr("Fine"), tr("How much its grain stands out."))
        .range(amount);
    addSetting("make_invert", &PhotoSettings::invert, tr("Invert"),
               tr("Takes light for deep, as with pale mortar between dark bricks."));
    addSetting("make_even_light", &PhotoSettings::evenLight, tr("Even light"),
               tr("How much of the photograph's uneven lighting is removed, from its colour too."));
    addSetting("make_roughness", &PhotoSettings::roughness, tr("Roughness"),
               tr("The made roughness map's mean. Hollows are rougher."));
    rows.add("make_tileable", &Material::makeTileable, tr("Tileable"),
             tr("Cuts all the maps alike so that they tile. The files stay as they are."));
    rows.add("occlusion_from_normals", &Material::occlusionFromNormals, tr("Occlusion"),
             tr("Computes occlusion from the normal map while the occlusion slot is empty."));
}

} // namespace relievo
