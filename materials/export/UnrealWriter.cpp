#include "materials/core/Text.h"
#include "materials/export/Baking.h"
#include "materials/export/Writers.h"

#include <QRegularExpression>

namespace relievo {
namespace {

/// Unreal's materials are binary, so these settings have no file to go in.
void dropSettings(const Portable& portable, Parcel& parcel) {
    const Material& material = portable.material;
    if (portable.isScaledOrOffset())
        parcel.drop(
            {"uv_scale", "uv_offset"},
            tr("Textures hold no tiling. In the material, multiply the UVs by (%1, %2) and add (%3, %4).")
                .arg(decimal(material.uvScale.x), decimal(material.uvScale.y), decimal(material.uvOffset.x),
                     decimal(1 - material.uvScale.y - material.uvOffset.y))); // V runs down
    if (portable.hasImages() && material.uvWrap != Wrap::Repeat)
        parcel.drop({"uv_wrap"}, tr("Textures hold no edge mode. Set their tiling method to %1.")
                                     .arg(material.uvWrap == Wrap::Clamp ? "Clamp" : "Mirror"));
    if (portable.isCutout())
        parcel.drop(
            {"opacity_mode", "opacity_cutoff"},
            tr("Opacity is in the base colour's alpha. Make the material Masked, with a clip value of %1.")
                .arg(decimal(material.opacityCutoff)));
    else if (portable.isSeeThrough())
        parcel.drop({"opacity_mode"},
                    tr("Opacity is in the base colour's alpha. Make the material Translucent."));
    if (portable.has(Slot::Height) && material.heightDepth > 0)
        parcel.drop({"height_depth"}, tr("The height map is written without its depth, %1 texture widths.")
                                          .arg(decimal(material.heightDepth)));
}

} // namespace

void packUnreal(Portable portable, Parcel& parcel) {
    convertToPbr(portable, parcel);
    straightenTiling(portable, parcel);
    dropSettings(portable, parcel);

    static const QRegularExpression notInAssetNames(R"([^\p{L}\p{N}]+)");
    const Material& material = portable.material;
    const QString name =
        plainName(material.name.isEmpty() ? "Material" : material.name).replace(notInAssetNames, "_");
    const auto add = [&](const QString& suffix, const Image& image) {
        parcel.addPng("T_" + name + '_' + suffix + ".png", image);
    };
    const Layer opacity = layerOf(portable, Slot::Opacity).times(material.opacity);
    add("D", bakeColor(portable, Slot::Base, material.diffuse,
                       portable.isSeeThrough() ? std::optional(opacity) : std::nullopt));
    if (portable.has(Slot::Normal))
        add("N",
            scaledNormals(*portable.images[Slot::Normal], material.normalStrength, -material.normalStrength));
    add("ORM", packLayers({layerOf(portable, Slot::Occlusion).faded(material.occlusionStrength),
                           layerOf(portable, Slot::Roughness).times(material.roughness),
                           layerOf(portable, Slot::Metallic).times(material.metallic)},
                          material.uvWrap));
    if (portable.emits())
        add("E", bakeColor(portable, Slot::Emissive, emissionUpToWhite(portable, parcel)));
    if (portable.has(Slot::Height))
        add("H", bakeHeight(portable));
}

} // namespace relievo
