#include "materials/exchange/unreal/UnrealWriter.h"

#include "materials/core/Text.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/Simplifying.h"

#include <QRegularExpression>

namespace relievo {
namespace {

/// Unreal's materials are binary, so these settings have no file to go in.
void dropSettings(const Portable& portable, ExportFiles& output) {
    const Material& material = portable.material;
    if (portable.isScaledOrOffset())
        output.drop(
            {"uv_scale", "uv_offset"},
            tr("Textures hold no tiling. In the material, multiply the UVs by (%1, %2) and add (%3, %4).")
                .arg(decimal(material.uvScale.x), decimal(material.uvScale.y), decimal(material.uvOffset.x),
                     decimal(1 - material.uvScale.y - material.uvOffset.y))); // V runs down
    if (portable.hasImages() && material.uvWrap != Wrap::Repeat)
        output.drop({"uv_wrap"}, tr("Textures hold no edge mode. Set their tiling method to %1.")
                                     .arg(material.uvWrap == Wrap::Clamp ? "Clamp" : "Mirror"));
    if (portable.isCutout())
        output.drop(
            {"opacity_mode", "opacity_cutoff"},
            tr("Opacity is in the base colour's alpha. Make the material Masked, with a clip value of %1.")
                .arg(decimal(material.opacityCutoff)));
    else if (portable.isSeeThrough())
        output.drop({"opacity_mode"},
                    tr("Opacity is in the base colour's alpha. Make the material Translucent."));
    if (portable.has(Slot::Height) && material.heightDepth > 0)
        output.drop({"height_depth"}, tr("The height map is written without its depth, %1 texture widths.")
                                          .arg(decimal(material.heightDepth)));
}

void addTextures(Portable& portable, ExportFiles& output) {
    simplify(portable, {}, output);
    convertToPbr(portable, output);
    straightenTiling(portable, output);
    dropSettings(portable, output);

    static const QRegularExpression notInAssetNames(R"([^\p{L}\p{N}]+)");
    const Material& material = portable.material;
    const QString name = QString(portable.fileStem).replace(notInAssetNames, "_");
    const auto add = [&](const QString& suffix, const Image& image) {
        output.addPng("T_" + name + '_' + suffix + ".png", image);
    };
    const Layer opacity = layerOf(portable, Slot::Opacity).times(material.opacity);
    add("D", packColor(portable, Slot::Base, material.diffuse,
                       portable.isSeeThrough() ? std::optional(opacity) : std::nullopt));
    if (portable.has(Slot::Normal))
        add("N",
            scaledNormals(*portable.images[Slot::Normal], material.normalStrength, -material.normalStrength));
    add("ORM", packLayers({layerOf(portable, Slot::Occlusion).faded(material.occlusionStrength),
                           layerOf(portable, Slot::Roughness).times(material.roughness),
                           layerOf(portable, Slot::Metallic).times(material.metallic)},
                          material.uvWrap));
    if (portable.emits())
        add("E", packColor(portable, Slot::Emissive, emissionUpToWhite(portable, output)));
    if (portable.has(Slot::Height))
        add("H", packHeight(portable));
}

} // namespace

Status writeUnreal(std::span<Portable> materials, const QString& /*path*/, ExportFiles& output) {
    for (Portable& portable : materials) {
        output.startPart(portable.part);
        addTextures(portable, output);
    }
    return success;
}

} // namespace relievo
