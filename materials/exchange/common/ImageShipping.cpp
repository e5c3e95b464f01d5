#include "materials/exchange/common/ImageShipping.h"

#include "materials/core/Files.h"
#include "materials/image/Decoders.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Bilinear.h"
#include "materials/normalmap/Filters.h"

#include <QRegularExpression>

namespace relievo {
namespace {

constexpr QByteArrayView exportNote("Relievo export");

QByteArray markedBytes(const Image& image, ShippedFormat format) {
    Result<QByteArray> bytes = encodeImage(image, "image." + shippedFormatKeys()[int(format)]);
    if (!bytes)
        throw std::bad_alloc(); // their one way to fail
    if (format == ShippedFormat::Png) {
        constexpr qsizetype headerBytes = 33; // the signature and the IHDR chunk
        constexpr char chunk[] = "\0\0\0\x17tEXtSoftware\0Relievo export\x50\xe3\xdc\x07";
        return bytes->insert(headerBytes, chunk, sizeof(chunk) - 1);
    }
    if (format == ShippedFormat::Tga) {
        constexpr int headerBytes = 18;
        bytes->front() = char(exportNote.size()); // the length of the image's ID
        return bytes->insert(headerBytes, exportNote);
    }
    constexpr int jfifBytes = 20;
    return bytes->insert(
        jfifBytes,
        QByteArray("\xFF\xFE", 2).append('\0').append(char(2 + exportNote.size())).append(exportNote));
}

/// As the renderer does it: the variance widens the distribution of microfacets (Toksvig, 2005).
SharedImage roughened(const SharedImage& level, const std::vector<ChannelUse>& channels,
                      const NormalSpread& spread) {
    const auto normals = std::ranges::find_if(
        spread.levels, [&](const SharedImage& image) { return image->width() < 1.5 * level->width(); });
    if (std::ranges::count(channels, Slot::Roughness, &ChannelUse::slot) == 0 ||
        normals == spread.levels.begin() || normals == spread.levels.end())
        return level;
    return std::make_shared<Image>(
        convertImage(*level, level->channels(), level->depth(), [&](int y, std::span<Rgba> texels) {
            std::vector<Rgba> merged(texels.size());
            readResizedRow(**normals, y, level->height(), Wrap::Repeat, merged);
            for (std::size_t channel = 0; channel < channels.size(); ++channel) {
                for (std::size_t x = 0; x < texels.size() && channels[channel].slot == Slot::Roughness; ++x) {
                    float& stored = texels[x].*channelMembers[channel];
                    const double roughness = channels[channel].isInverted ? 1 - stored : stored;
                    const auto widened = float(
                        std::pow(std::min(1.0, std::pow(roughness, 4) +
                                                   2 * std::pow((1 - merged[x].a) * spread.strength, 2)),
                                 0.25));
                    stored = channels[channel].isInverted ? 1 - widened : widened;
                }
            }
        }));
}

/// Without the spread in alpha, which an engine would not have.
std::vector<SharedImage> plainMipChain(const SharedImage& top, Averaging averaging) {
    const bool isOfNormals = averaging == Averaging::Normals;
    std::vector<SharedImage> levels = mipChain(
        isOfNormals && top->channels() != 3 ? std::make_shared<Image>(convertImage(*top, 3, top->depth()))
                                            : top,
        averaging);
    for (SharedImage& level : levels)
        if (isOfNormals && level->hasAlpha())
            level = std::make_shared<Image>(convertImage(*level, 3, level->depth()));
    return levels;
}

QByteArrayList compressLevels(const std::vector<SharedImage>& levels, BlockFormat format) {
    QByteArrayList blocks;
    for (const SharedImage& level : levels)
        blocks << compressBlocks(*level, format);
    return blocks;
}

} // namespace

const QStringList& shippedFormatKeys() {
    static const QStringList keys{"png", "tga", "jpg", "dds"};
    return keys;
}

Status checkNamePattern(const QString& pattern, const QString& key) {
    static const QRegularExpression placeholder(R"(\{(name|map|size)\})");
    static const QRegularExpression unusable(R"([{}/\\:*?"<>|\p{Cc}])");
    if (!pattern.contains("{map}") || QString(pattern).remove(placeholder).contains(unusable))
        return Error{tr("%1 must be a file's name without a folder, which holds {map} and may hold {name} "
                        "and {size}; not %2.")
                         .arg(key, inQuotes(pattern))};
    return success;
}

BlockFormat blockFormatFor(const Image& image, Averaging averaging) {
    return image.hasAlpha()                                         ? BlockFormat::Bc3
           : averaging == Averaging::Normals                        ? BlockFormat::Bc5
           : image.channels() == 1 && averaging == Averaging::Plain ? BlockFormat::Bc4
                                                                    : BlockFormat::Bc1;
}

QByteArray ddsBytes(const SharedImage& image, Averaging averaging, BlockFormat format) {
    std::vector<SharedImage> levels = plainMipChain(image, averaging);
    if (averaging == Averaging::Normals && image->hasAlpha() && format == BlockFormat::Bc3) {
        const std::vector<SharedImage> alphas = mipChain(image, Averaging::Plain);
        for (std::size_t level = 0; level < levels.size(); ++level)
            levels[level] = std::make_shared<Image>(
                convertImage(*levels[level], 4, image->depth(), [&](int y, std::span<Rgba> texels) {
                    for (int x = 0; x < std::ssize(texels); ++x)
                        texels[x].a = alphas[level]->pixel(x, y).a;
                }));
    }
    return ddsFile(compressLevels(levels, format), image->width(), image->height(), format, {});
}

ShippedImage shipImage(const PackedImage& packed, const ImageOptions& options, Edges edges,
                       const NormalSpread& spread, bool decodes) {
    const Averaging averaging = packed.averaging == Averaging::Normals && packed.image.hasAlpha()
                                    ? Averaging::Plain
                                    : packed.averaging;
    SharedImage top(SharedImage(), &packed.image);
    if (const int side = std::max(top->width(), top->height());
        options.size > 0 && side != options.size && side != constantImageSide)
        top = std::make_shared<Image>(
            resampled(*top, sizeWithLongestSide(*top, options.size), packed.averaging, edges));
    ShippedImage shipped{.size = {top->width(), top->height()}};
    if (options.format == ShippedFormat::Dds) {
        const BlockFormat format = blockFormatFor(*top, packed.averaging);
        std::vector<SharedImage> levels = plainMipChain(top, averaging);
        for (SharedImage& level : levels)
            level = roughened(level, packed.channels, spread);
        const QByteArrayList blocks = compressLevels(levels, format);
        shipped.bytes = ddsFile(blocks, top->width(), top->height(), format, exportNote);
        shipped.encoding = QStringList{"BC1", "BC3", "BC4", "BC5"}[int(format)];
        for (qsizetype level = 0; level < blocks.size(); ++level) {
            shipped.gpuBytes += blocks[level].size();
            if (decodes)
                shipped.levels.push_back(std::make_shared<Image>(
                    expandBlocks(blocks[level], levels[level]->width(), levels[level]->height(), format)));
        }
        return shipped;
    }
    top = roughened(top, packed.channels, spread);
    const Depth depth =
        options.format == ShippedFormat::Png ? options.depth.value_or(top->depth()) : Depth::Bits8;
    if (depth != top->depth() || (decodes && top.use_count() == 0))
        top = std::make_shared<Image>(convertImage(*top, top->channels(), depth));
    shipped.bytes = markedBytes(*top, options.format);
    shipped.encoding = depth == Depth::Bits8 ? tr("8 bits") : tr("16 bits");
    shipped.gpuBytes = std::int64_t(top->width()) * top->height() * (top->channels() == 1 ? 1 : 4) *
                       bytesPerSample(depth) * 4 / 3;
    if (!decodes)
        return shipped;
    if (options.format == ShippedFormat::Jpg)
        if (Result<Image> decoded = decodeWithStb(shipped.bytes, ImageFormat::Jpeg))
            top = std::make_shared<Image>(std::move(*decoded));
    shipped.levels = plainMipChain(top, averaging);
    return shipped;
}

bool isExportedImage(const QString& path) {
    return readFileStart(path, 68).contains(exportNote);
}

} // namespace relievo
