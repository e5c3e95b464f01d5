#include "materials/texture/Texture.h"

#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/make/HeightMaps.h"
#include "materials/make/PhotoRelief.h"
#include "materials/normalmap/Encoding.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/normalmap/Repair.h"

#include <cmath>

namespace relievo {
namespace {

/// One NaN or infinity would spread through every mip level above it.
SharedImage withFiniteSamples(const SharedImage& image) {
    static constexpr float largestHalf = 65504;
    const auto isUsable = [](float sample) { return std::abs(sample) <= largestHalf; };
    if (image->depth() != Depth::Float ||
        std::all_of(image->row<float>(0), image->row<float>(image->height()), isUsable))
        return image;
    return std::make_shared<Image>(
        convertImage(*image, image->channels(), Depth::Float, [](int, std::span<Rgba> pixels) {
            for (Rgba& pixel : pixels)
                for (float* sample : {&pixel.r, &pixel.g, &pixel.b, &pixel.a})
                    *sample = std::isnan(*sample) ? 0 : std::clamp(*sample, -largestHalf, largestHalf);
        }));
}

/// Null if the image is a height map.
SharedImage fixedNormals(const SharedImage& image, NormalRepairs repairs, Texture::Normals& origin) {
    const Texels samples = sampleTexels(*image);
    const Encoding encoding = recognizeEncoding(samples);
    if (encoding.kind == MapKind::Height && !repairs.xInAlpha)
        return nullptr;
    // As BC5 leaves it. That holds however far the map leans, since the slot says that these are normals.
    const bool lacksBlue = std::ranges::all_of(samples, [](const Rgba& texel) { return texel.b == 0; });
    repairs.rebuildZ |= encoding.unpacking.rebuildZ || (lacksBlue && !encoding.unpacking.xInAlpha);
    if (repairs.rebuildZ || repairs.xInAlpha)
        origin = Texture::Normals::ZRebuilt;
    if (repairs == NormalRepairs() && image->channels() == 3)
        return image;
    const Repairer repairer(repairs, samples);
    return std::make_shared<Image>(convertImage(
        *image, 3, image->depth(), [&](int, std::span<Rgba> texels) { repairer.apply(texels); }));
}

SharedImage normalsOf(const SharedImage& image, const TextureRequest& request, Texture& texture) {
    if (SharedImage normals = fixedNormals(image, request.repairs, texture.normals))
        return normals;
    texture.normals = Texture::Normals::FromHeight;
    return std::make_shared<Image>(heightToNormal(*image, request.bump));
}

SharedImage derivedOfNormals(const SharedImage& image, const TextureRequest& request) {
    const Convention convention = request.derived->convention;
    const Edges edges = request.bump.edges;
    Texture::Normals origin{};
    const SharedImage normals = fixedNormals(image, request.repairs, origin);
    if (request.derived->slot == Slot::Height)
        return normals ? std::make_shared<Image>(normalToHeight(*normals, convention, edges).image) : image;
    return std::make_shared<Image>(
        normals ? occlusionOfNormals(*normals, convention, edges)
                : occlusionOfHeights(convertImage(*image, 1, Depth::Float), request.bump.depth, edges));
}

TextureRequest requestForFile(const Material& material, Slot slot) {
    const QString& normalPath = material.maps[Slot::Normal].path;
    const Slot source = sourceSlotOf(material, slot);
    if (isMadeFromPhoto(material, slot))
        return {.path = material.maps[source].path,
                .content = slotInfo(slot).content,
                .derived = {{slot, slot == Slot::Normal ? material.normalConvention : Convention::OpenGl,
                             material.photo}}};
    if (slot == Slot::Normal && !normalPath.isEmpty())
        return {normalPath, Content::Normal, repairsOf(material), bumpOptionsOf(material)};
    if (source != slot)
        return {normalPath,
                Content::OneValue,
                repairsOf(material),
                bumpOptionsOf(material),
                {{slot, material.normalConvention}}};
    const Map& map = material.maps[slot];
    // Alpha is never sRGB-encoded, so opacity in the base map's alpha needs no second copy of that map.
    const bool isBaseAlpha = map.channel == Channel::A && map.path == material.maps[Slot::Base].path;
    const Content content = isBaseAlpha ? Content::Color : slotInfo(slot).content;
    return {map.path, content == Content::SeveralValues ? Content::OneValue : content};
}

} // namespace

TextureRequest textureRequest(const Material& material, Slot slot) {
    TextureRequest request = requestForFile(material, slot);
    request.joinsUdimTiles = material.joinsUdimTiles;
    const auto evenLightOf = [&](const QString& path) {
        return material.makeFrom != PhotoSlot::None && path == material.maps[photoSlotOf(material)].path
                   ? material.photo.evenLight
                   : 0;
    };
    if (request.path.isEmpty() || slot == Slot::DetailNormal)
        return request;
    request.source.evenLight = evenLightOf(request.path);
    if (material.makeTileable) {
        const QString guide = mapPaths(material).front();
        const Content content = request.isFromPhoto() ? Content::Color
                                : request.derived     ? Content::Normal
                                                      : request.content;
        request.source = {{}, 0, request.source.evenLight, guide, evenLightOf(guide), content};
    }
    return request;
}

Tiling tilingOf(const Material& material, Slot slot, const Texture* texture) {
    Tiling tiling = tilingOf(material, slot);
    if (texture)
        for (Pair* pair : {&tiling.scale, &tiling.offset})
            *pair = {pair->x / texture->tiles.width(), pair->y / texture->tiles.height()};
    return tiling;
}

Texture makeTexture(const SharedImage& source, const TextureRequest& request) {
    Texture texture{.content = request.content, .source = source};
    const SharedImage top = withFiniteSamples(source);
    if (request.isFromPhoto()) {
        const auto& [slot, convention, photo] = *request.derived;
        texture.source = std::make_shared<Image>(
            PhotoRelief(*top, *photo, request.source.seamGuide.isEmpty() ? edgesOf(*top) : Edges::Tile)
                .map(slot, convention));
        texture.levels =
            mipChain(texture.source, slot == Slot::Normal ? Averaging::Normals : Averaging::Plain);
    } else if (request.derived)
        texture.levels = mipChain(derivedOfNormals(top, request), Averaging::Plain);
    else if (request.content == Content::Normal)
        texture.levels = mipChain(normalsOf(top, request, texture), Averaging::Normals);
    else if (request.content == Content::Color && top->depth() != Depth::Float)
        texture.levels = mipChain(top, Averaging::Srgb);
    else
        texture.levels = mipChain(top, Averaging::Plain);
    return texture;
}

} // namespace relievo
