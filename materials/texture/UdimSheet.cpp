#include "materials/texture/UdimSheet.h"

#include "materials/core/Limits.h"
#include "materials/core/UdimNames.h"
#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/normalmap/Bilinear.h"

namespace relievo {
namespace {

/// The smallest mip level that has at least this size.
SharedImage levelFor(const SharedImage& image, QSize size) {
    SharedImage level = image;
    if (image->width() > size.width() && image->height() > size.height())
        for (const SharedImage& smaller : mipChain(image, Averaging::Plain))
            if (smaller->width() >= size.width() && smaller->height() >= size.height())
                level = smaller;
    return level;
}

} // namespace

Result<UdimSheet> joinUdimTiles(const std::map<int, QString>& tiles, bool isColor,
                                const std::function<Result<SharedImage>(const QString&)>& read) {
    std::map<int, SharedImage> images;
    UdimSheet sheet{.tiles = {1, 1}};
    QSize size(1, 1);
    bool hasColor = false;
    bool hasAlpha = false;
    Depth depth = Depth::Bits8;
    for (const auto& [number, path] : tiles) {
        const Result<SharedImage> image = read(path);
        if (!image)
            return image.error();
        const int place = number - firstUdim;
        const Image& tile = *(images[place] = *image);
        sheet.tiles = sheet.tiles.expandedTo({place % udimsInRow + 1, place / udimsInRow + 1});
        size = size.expandedTo({tile.width(), tile.height()});
        hasColor = hasColor || tile.channels() >= 3;
        hasAlpha = hasAlpha || tile.hasAlpha();
        depth = std::max(depth, tile.depth());
    }
    while (std::max(size.width() * sheet.tiles.width(), size.height() * sheet.tiles.height()) >
           limits::imageSide) {
        size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1});
        sheet.isReduced = true;
    }
    for (auto& [place, image] : images)
        image = levelFor(image, size);
    const Rgba gap = isColor ? Rgba{0, 0, 0, 1} : levelFor(images.begin()->second, {1, 1})->pixel(0, 0);
    const auto fill = [&](int y, std::span<Rgba> texels) {
        for (int column = 0; column < sheet.tiles.width(); ++column) {
            const std::span<Rgba> part = texels.subspan(std::size_t(column) * size.width(), size.width());
            const auto tile =
                images.find(column + udimsInRow * (sheet.tiles.height() - 1 - y / size.height()));
            if (tile == images.end())
                std::ranges::fill(part, gap);
            else
                readResizedRow(*tile->second, y % size.height(), size.height(), Wrap::Clamp, part);
        }
    };
    sheet.image = generateImage(size.width() * sheet.tiles.width(), size.height() * sheet.tiles.height(),
                                (hasColor ? 3 : 1) + (hasAlpha ? 1 : 0), depth, fill);
    return sheet;
}

} // namespace relievo
