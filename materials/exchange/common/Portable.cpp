#include "materials/exchange/common/Portable.h"

#include "materials/core/Text.h"
#include "materials/exchange/common/ChannelPacking.h"
#include "materials/exchange/common/ShadingRule.h"
#include "materials/image/ImageRows.h"
#include "materials/model/PbrLayers.h"
#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Repair.h"

namespace relievo {
namespace {

SharedImage shared(Image image) {
    return std::make_shared<Image>(std::move(image));
}

SharedImage greenUp(const Texture& texture, Convention convention) {
    const bool isDown = convention == Convention::DirectX && texture.normals != Texture::Normals::FromHeight;
    return isDown ? shared(withGreenFlipped(*texture.levels.front())) : texture.levels.front();
}

/// Only a small normal map grows unasked to hold the repeated detail.
void blendDetail(Portable& portable, ExportFiles& output) {
    const double largestGrownSide = output.options.size > 0 ? output.options.size : 1024;
    Material& material = portable.material;
    const SharedImage detail = std::exchange(portable.images[Slot::DetailNormal], nullptr);
    keepStrengthAs(StrengthRule::Scale, portable);
    SharedImage& normals = portable.images[Slot::Normal];
    if (!normals)
        normals = flatNormals();
    const double wantedWidth = std::ceil(detail->width() * material.detailScale);
    const double wantedHeight = std::ceil(detail->height() * material.detailScale);
    const int width = std::max(normals->width(), int(std::min(wantedWidth, largestGrownSide)));
    const int height = std::max(normals->height(), int(std::min(wantedHeight, largestGrownSide)));
    if (width < wantedWidth || height < wantedHeight)
        output.drop({"detail_normal_scale"}, tr("The detail map is blended into a normal map of %1 x %2, "
                                                "which blurs its finest grain. A larger size keeps more.")
                                                 .arg(width)
                                                 .arg(height));
    if (material.detailScale != std::round(material.detailScale) || material.uvWrap != Wrap::Repeat)
        output.drop({"detail_normal_scale"},
                    tr("The detail map is blended into the normal map, so it no longer runs on evenly past "
                       "that map's edges."));
    normals = shared(blendNormals(*resized(normals, width, height, material.uvWrap), *detail,
                                  {material.detailScale, material.detailStrength, material.normalStrength}));
    material.normalStrength = 1;
}

/// Makes the first image's tiling the material's, so that a target with only one takes that.
void settleTilings(Portable& portable, const PerSlot<SharedTexture>& textures) {
    PerSlot<Tiling> tilings;
    for (const Slot slot : allSlots)
        tilings[slot] = tilingOf(portable.material, slot, textures[slot].get());
    portable.material.ownTilings.clear();
    portable.material.heightFromNormals = portable.material.occlusionFromNormals = false;
    portable.material.makeFrom = PhotoSlot::None;
    portable.material.makeTileable = false;
    if (const auto first = std::ranges::find_if(
            allSlots, [&](Slot slot) { return portable.has(slot) && slot != Slot::DetailNormal; });
        first != allSlots.end())
        setTiling(portable.material, tilings[*first]);
    for (const Slot slot : allSlots)
        if (portable.has(slot) && slot != Slot::DetailNormal)
            setTiling(portable.material, slot, tilings[slot]);
}

/// Sheets with different numbers of tiles could not share a tiling or an image, so the smaller ones repeat.
PerSlot<SharedTexture> onOneUdimGrid(PerSlot<SharedTexture> textures) {
    const QSize one(1, 1);
    QSize grid = one;
    for (const SharedTexture& texture : textures.values)
        grid = grid.expandedTo(texture ? texture->tiles : one);
    for (SharedTexture& texture : textures.values) {
        if (!texture || texture->tiles == one || texture->tiles == grid)
            continue;
        const Image& sheet = *texture->levels.front();
        const int width = sheet.width() / texture->tiles.width() * grid.width();
        const int height = sheet.height() / texture->tiles.height() * grid.height();
        const auto repeat = [&](int y, std::span<Rgba> texels) {
            for (int x = 0; x < width; ++x)
                texels[x] =
                    sheet.pixel(x % sheet.width(), sheet.height() - 1 - (height - 1 - y) % sheet.height());
        };
        Texture wider = *texture;
        wider.levels = {shared(generateImage(width, height, sheet.channels(), sheet.depth(), repeat))};
        wider.tiles = grid;
        texture = std::make_shared<Texture>(std::move(wider));
    }
    return textures;
}

/// The factor goes into the map, or the target would scale the added roughness down with the rest.
void prepareRoughening(Portable& portable, ExportFiles& output) {
    Material& material = portable.material;
    output.spread = {};
    if (!output.options.roughensMips || !portable.has(Slot::Normal))
        return;
    if (output.options.format != ShippedFormat::Dds)
        output.drop({}, tr("Only DDS holds mips, so roughness rises only where the maps are made smaller."));
    const SharedImage normals = portable.images[Slot::Normal];
    output.spread = {mipChain(normals, Averaging::Normals), material.normalStrength};
    const SharedImage roughness =
        shared(packLayers({layerOf(portable, Slot::Roughness).times(std::exchange(material.roughness, 1))},
                          material.uvWrap)
                   .image);
    if (!portable.has(Slot::Roughness))
        setTiling(material, Slot::Roughness, tilingOf(material, Slot::Normal));
    portable.images[Slot::Roughness] =
        portable.has(Slot::Roughness)
            ? roughness
            : resized(roughness, normals->width(), normals->height(), material.uvWrap);
    material.maps[Slot::Roughness] = {};
}

bool leavesUnitRange(const Image& image) {
    return image.depth() == Depth::Float &&
           std::any_of(image.row<float>(0), image.row<float>(image.height()),
                       [](float sample) { return sample < -byteStep || sample > 1 + byteStep; });
}

} // namespace

Portable makePortable(const Material& material, const PerSlot<SharedTexture>& loaded, bool hasDetailSlot,
                      ExportFiles& output) {
    const PerSlot<SharedTexture> textures = onOneUdimGrid(loaded);
    Portable portable{material};
    for (const Slot slot : allSlots) {
        if (!textures[slot] || !shadesWith(material, slot))
            continue;
        const SlotInfo& info = slotInfo(slot);
        portable.images[slot] = info.content == Content::Normal
                                    ? greenUp(*textures[slot], conventionOf(material, slot))
                                    : textures[slot]->levels.front();
        if (textures[slot]->tiles != QSize(1, 1))
            output.drop(
                {},
                tr("The UDIM tiles of each map are joined in one image, and the tiling is set to match."));
        if (info.content != Content::Normal && leavesUnitRange(*portable.images[slot]))
            output.drop(
                {info.stem + "_map"},
                tr("%1 map: values outside 0 to 1 are clipped, because it is written in whole numbers.")
                    .arg(info.label));
    }
    if (portable.has(Slot::DetailNormal) &&
        !tilingOf(material, Slot::Normal, textures[Slot::Normal].get()).liesLike(tilingOf(material))) {
        portable.images[Slot::DetailNormal] = nullptr;
        output.drop(
            {"detail_normal_map"},
            tr("The detail map is left out, because the normal map has UDIM tiles or a tiling of its own."));
    }
    if (portable.has(Slot::DetailNormal) && !hasDetailSlot)
        blendDetail(portable, output);
    settleTilings(portable, textures);
    return portable;
}

void convertToPbr(Portable& portable, ExportFiles& output) {
    const Material classic = std::exchange(portable.material, asPbr(portable.material));
    prepareRoughening(portable, output);
    if (classic.shading == portable.material.shading)
        return;
    removeLayers(portable.material); // they did not show
    output.drop({"shading"}, tr("%1 shading becomes PBR: a non-metal of roughness %2.")
                                 .arg(classic.shading == Shading::Phong ? tr("Phong") : tr("Lambert"),
                                      QString::number(portable.material.roughness, 'g', 2)));
    if (classic.ambient != Color())
        output.drop({"ambient"}, tr("The ambient colour is left out: the scene's lighting takes its place."));
    if (classic.shading == Shading::Phong && classic.specular != Color())
        output.drop({"specular"}, tr("The specular colour is left out: a non-metal's highlight is white."));
    if (std::exchange(portable.images[Slot::Specular], nullptr))
        output.drop({"specular_map"}, tr("The specular map is left out."));
}

void keepStrengthAs(StrengthRule rule, Portable& portable) {
    Material& material = portable.material;
    const StrengthRule own = std::exchange(material.normalStrengthRule, rule);
    if (own != rule && material.normalStrength != 1 && portable.has(Slot::Normal))
        portable.images[Slot::Normal] = shared(strengthenedNormals(
            *portable.images[Slot::Normal], std::exchange(material.normalStrength, 1), own));
}

void straightenTiling(Portable& portable, ExportFiles& output) {
    Material& material = portable.material;
    if (std::remainder(std::exchange(material.uvRotation, 0), 360.0) != 0 && portable.hasImages())
        output.drop({"uv_rotation"}, tr("The maps' rotation is left out. Turn the mesh's UVs instead."));
    const bool mirrorsU = material.uvScale.x < 0;
    const bool mirrorsV = material.uvScale.y < 0;
    if (!mirrorsU && !mirrorsV)
        return;
    material.uvScale = {std::abs(material.uvScale.x), std::abs(material.uvScale.y)};
    material.uvOffset = {mirrorsU ? 1 - material.uvOffset.x : material.uvOffset.x,
                         mirrorsV ? 1 - material.uvOffset.y : material.uvOffset.y};
    for (SharedImage& image : portable.images.values)
        if (image)
            image = shared(reorient(*image, mirrorsU, mirrorsV, false));
    for (SharedImage& level : output.spread.levels)
        level = shared(reorient(*level, mirrorsU, mirrorsV, false));
    for (const Slot slot : {Slot::Normal, Slot::DetailNormal})
        if (SharedImage& normals = portable.images[slot]; normals && material.uvTurnsNormals)
            normals = shared(scaledNormals(*normals, mirrorsU ? -1 : 1, mirrorsV ? -1 : 1));
}

void dropMirroredEdges(const Portable& portable, ExportFiles& output) {
    if (portable.hasImages() && portable.material.uvWrap == Wrap::Mirror)
        output.drop({"uv_wrap"}, tr("The maps repeat at their edges instead of mirroring."));
}

Color emissionUpToWhite(const Portable& portable, ExportFiles& output) {
    const Material& material = portable.material;
    const Color light = linearColor(material.emissive, material.emissiveStrength);
    const double peak = std::max({light.r, light.g, light.b, 1.0});
    if (peak > 1.001)
        output.drop({"emissive_strength"},
                    tr("Emission ends at white here. Multiply it by %1 to get its strength back.")
                        .arg(QString::number(peak, 'g', 4)));
    return encodedColor(linearColor(material.emissive, material.emissiveStrength / peak));
}

} // namespace relievo
