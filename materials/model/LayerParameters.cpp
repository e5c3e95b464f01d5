#include "materials/core/Text.h"
#include "materials/model/ParameterRows.h"
#include "materials/model/PbrLayers.h"

namespace relievo {
namespace {

auto whileOn(PbrLayer layer) {
    return [layer](const Preset& preset) { return hasLayer(preset.material, layer); };
}

void addReflectionRows(ParameterRows& rows) {
    rows.add("ior", &Material::ior, tr("IOR"),
             tr("The index of refraction: how much a non-metal reflects, and how far glass bends light. "
                "Water is 1.33."))
        .range({.min = 1, .max = 1000, .sliderMax = 3})
        .usedWhen(isPbr);
    rows.add("specular_level", &Material::specularLevel, tr("Specular"),
             tr("Multiplies a non-metal's reflection at every angle. 0 is wholly matte."))
        .usedWhen(isPbr);
    rows.add("specular_tint", &Material::specularTint, tr("Specular tint"),
             tr("The colour of a non-metal's reflection, seen head-on."))
        .usedWhen(isPbr);
    rows.add("specular_tint_strength", &Material::specularTintStrength, tr("Tint strength"),
             tr("Multiplies the tint. At 25, the tint is the specular colour of a specular-glossiness "
                "material."))
        .range({.max = 1000, .sliderMax = 25})
        .usedWhen(whileOn(PbrLayer::Specular));
}

void addCoatAndSheenRows(ParameterRows& rows) {
    rows.add("clearcoat", &Material::clearcoat, tr("Clear coat"),
             tr("A varnish over the surface, as on car paint."))
        .usedWhen(isPbr);
    rows.add("clearcoat_roughness", &Material::clearcoatRoughness, tr("Roughness"),
             tr("The clear coat's own roughness."))
        .usedWhen(whileOn(PbrLayer::Clearcoat));
    rows.add("clearcoat_normal_strength", &Material::clearcoatNormalStrength, tr("Relief"),
             tr("The strength of the clear coat's normal map."))
        .range({.max = 100, .sliderMax = 4})
        .usedWhen([](const Preset& preset) {
            return hasLayer(preset.material, PbrLayer::Clearcoat) &&
                   !preset.material.maps[Slot::ClearcoatNormal].path.isEmpty();
        });
    rows.add("sheen", &Material::sheen, tr("Sheen"),
             tr("The soft rim of light on velvet and other cloth. Black is off."))
        .usedWhen(isPbr);
    rows.add("sheen_roughness", &Material::sheenRoughness, tr("Roughness"),
             tr("How far the sheen spreads from the rim."))
        .usedWhen(whileOn(PbrLayer::Sheen));
}

void addGlassRows(ParameterRows& rows) {
    const auto hasVolume = [](const Preset& preset) {
        return hasLayer(preset.material, PbrLayer::Transmission) && preset.material.thickness > 0;
    };
    rows.add("transmission", &Material::transmission, tr("Transmission"),
             tr("Lets light through, as glass does. The base colour tints it, and roughness blurs it."))
        .usedWhen(isPbr);
    rows.add("thickness", &Material::thickness, tr("Thickness"),
             tr("How far light travels inside, in the object's own units. 0 is a thin wall, which does not "
                "bend it."))
        .range({.max = 1e6, .sliderMax = 2})
        .usedWhen(whileOn(PbrLayer::Transmission));
    rows.add("volume_color", &Material::volumeColor, tr("Colour"),
             tr("What white light turns into inside, over the volume's distance."))
        .usedWhen(hasVolume);
    rows.add("volume_distance", &Material::volumeDistance, tr("Distance"),
             tr("How far light travels inside to take the volume's colour, in metres."))
        .range({.min = 1e-6, .max = 1e6, .sliderMin = 0.01, .sliderMax = 10, .logarithmic = true})
        .usedWhen(hasVolume);
}

void addGrainAndFilmRows(ParameterRows& rows) {
    constexpr Range filmRange{.max = 10000, .sliderMax = 1200};
    rows.add("anisotropy", &Material::anisotropy, tr("Anisotropy"),
             tr("Stretches highlights, as on brushed metal."))
        .usedWhen(isPbr);
    rows.add("anisotropy_rotation", &Material::anisotropyRotation, tr("Direction"),
             tr("Along which highlights stretch, in degrees from U towards V."))
        .angle()
        .usedWhen(whileOn(PbrLayer::Anisotropy));
    rows.add("iridescence", &Material::iridescence, tr("Iridescence"),
             tr("The colours of a thin film, as on a soap bubble."))
        .usedWhen(isPbr);
    rows.add("iridescence_ior", &Material::iridescenceIor, tr("Film IOR"),
             tr("The film's index of refraction."))
        .range({.min = 1, .max = 100, .sliderMax = 3})
        .usedWhen(whileOn(PbrLayer::Iridescence));
    rows.add("iridescence_thickness", &Material::iridescenceThickness, tr("Thickness"),
             tr("The film's thickness in nanometres, where its map is white."))
        .range(filmRange)
        .usedWhen(whileOn(PbrLayer::Iridescence));
    rows.add("iridescence_thickness_min", &Material::iridescenceThicknessMin, tr("Thinnest"),
             tr("The film's thickness in nanometres, where its map is black."))
        .range(filmRange)
        .usedWhen([](const Preset& preset) {
            return hasLayer(preset.material, PbrLayer::Iridescence) &&
                   !preset.material.maps[Slot::IridescenceThickness].path.isEmpty();
        });
}

} // namespace

void addLayerRows(ParameterRows& rows) {
    rows.startGroup(Group::Layers);
    addReflectionRows(rows);
    addCoatAndSheenRows(rows);
    addGlassRows(rows);
    addGrainAndFilmRows(rows);
}

} // namespace relievo
