#include "materials/exchange/common/ImportedMaps.h"

#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/core/Scratch.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/model/Slots.h"

#include <QFileInfo>

namespace relievo {

Result<QString> storeRemapped(const Image& image, const Map& map, const Remap& remap, Scratch& scratch) {
    const Image values = convertImage(image, 1, Depth::Bits16, [&](int, std::span<Rgba> pixels) {
        if (remap.isSrgb && image.depth() != Depth::Float)
            decodeSrgb(pixels);
        for (Rgba& pixel : pixels) {
            const float value = pixel.*channelMembers[int(map.channel)];
            pixel.r = float(std::clamp(std::lerp(remap.atBlack, remap.atWhite, double(value)), 0.0, 1.0));
        }
    });
    const QString name = QFileInfo(map.path).completeBaseName() + '_' + slotInfo(remap.slot).stem + ".png";
    const Result<QByteArray> png = encodeImage(values, name);
    return png ? scratch.store(name, *png) : png.error();
}

Status loadImportedMaps(ImportedMaterial& imported, const ImageReader& read, Scratch& scratch) {
    Material& material = imported.material;
    QStringList paths = mapPaths(material);
    paths.removeDuplicates();
    std::vector<Result<SharedImage>> images(paths.size(), Error());
    parallelRanges(images.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            images[i] = read(paths.at(qsizetype(i)));
    });
    for (const Result<SharedImage>& image : images)
        if (!image)
            imported.warnings << image.error();
    for (const Slot slot : allSlots)
        if (const qsizetype index = paths.indexOf(material.maps[slot].path); index >= 0 && !images[index])
            clearSlot(material, slot);

    for (const Remap& remap : std::exchange(imported.remaps, {})) {
        Map& map = material.maps[remap.slot];
        if (map.path.isEmpty())
            continue;
        const Result<QString> stored = storeRemapped(**images[paths.indexOf(map.path)], map, remap, scratch);
        if (!stored)
            return stored.error();
        imported.warnings << Error{
            tr("%1 shows a copy with the material's range and sRGB setting worked in. After painting on this "
               "image, open the material again.")
                .arg(slotInfo(remap.slot).label),
            map.path};
        map = {*stored};
    }
    return success;
}

} // namespace relievo
