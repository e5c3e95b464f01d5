#include "editor/document/Making.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/make/HeightMaps.h"
#include "materials/make/PhotoRelief.h"
#include "materials/make/SeamCut.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/normalmap/Repair.h"

namespace relievo {
namespace {

const QByteArray madeNote = R"({"made":true})";

SharedImage sharedImage(Image image) {
    return std::make_shared<Image>(std::move(image));
}

} // namespace

Result<MadeMaps> makeFromPhotograph(const QString& path, const Material& material, AssetCache& cache) {
    Material made{.normalConvention = material.normalConvention,
                  .makeFrom = PhotoSlot::Base,
                  .photo = material.photo,
                  .makeTileable = material.makeTileable,
                  .joinsUdimTiles = false};
    made.maps[Slot::Base].path = path;
    Result<SharedTexture> base = cache.texture(textureRequest(made, Slot::Base));
    if (!base)
        return base.error();
    const SharedImage color = (*base)->source;
    base = SharedTexture();
    const PhotoRelief relief(*color, made.photo, made.makeTileable ? Edges::Tile : edgesOf(*color));
    // A float photograph is linear, and its PNG must be sRGB.
    MadeMaps maps{{Slot::Base,
                   color->depth() != Depth::Float
                       ? color
                       : sharedImage(convertImage(*color, color->channels(), Depth::Bits16,
                                                  [](int, std::span<Rgba> pixels) { encodeSrgb(pixels); }))}};
    for (const Slot slot : madeSlots)
        maps[slot] = sharedImage(relief.map(slot, made.normalConvention));
    return maps;
}

Result<MadeMaps> makeFromLitPhotographs(const QStringList& paths, const PhotoLights& lights,
                                        const Material& material, AssetCache& cache) {
    std::vector<Result<SharedImage>> read(std::min<qsizetype>(paths.size(), mostLitPhotographs),
                                          SharedImage());
    parallelRanges(read.size(), 1, [&](std::size_t index, std::size_t) {
        read[index] = cache.image(paths[qsizetype(index)]);
    });
    std::vector<SharedImage> photographs;
    for (const Result<SharedImage>& image : std::exchange(read, {})) {
        if (!image)
            return image.error();
        photographs.push_back(*image);
    }
    photographs.resize(paths.size()); // too many are refused by their number
    Result<MeasuredSurface> surface = measureSurface(std::exchange(photographs, {}), paths, lights);
    if (!surface)
        return surface.error();
    if (material.makeTileable) {
        const SeamCut cut(surface->normals);
        *surface = {cut.applied(surface->normals, Averaging::Normals),
                    cut.applied(surface->color, Averaging::Plain)};
    }
    const Edges edges = material.makeTileable ? Edges::Tile : Edges::Clamp;
    const DerivedHeight height = normalToHeight(surface->normals, Convention::OpenGl, edges, Depth::Float);
    return MadeMaps{{Slot::Base, sharedImage(std::move(surface->color))},
                    {Slot::Normal, sharedImage(material.normalConvention == Convention::DirectX
                                                   ? withGreenFlipped(surface->normals)
                                                   : std::move(surface->normals))},
                    {Slot::Height, sharedImage(convertImage(height.image, 1, Depth::Bits16))},
                    {Slot::Occlusion, sharedImage(occlusionOfHeights(height.image, height.depth, edges))}};
}

QByteArray madePngBytes(const Image& image) {
    QByteArray png = *encodeImage(image, "map.png"); // PNG takes every image
    signPng(png, madeNote);
    return png;
}

bool isMadeMap(const QString& path) {
    return pngSignature(path) == madeNote;
}

QString madeMapEnding(Slot slot) {
    return '_' + (slot == Slot::Base ? "basecolor" : slotInfo(slot).stem) + ".png";
}

} // namespace relievo
