#include "materials/image/BlockCompression.h"

#include "materials/core/Parallel.h"
#include "materials/image/ImageRows.h"

#include <QtEndian>

#include <stb_dxt.h>

#include <array>
#include <cmath>

namespace relievo {
namespace {

constexpr int blockSide = 4;

int blockBytes(BlockFormat format) {
    return format == BlockFormat::Bc1 || format == BlockFormat::Bc4 ? 8 : 16;
}

int blocksAcross(int texels) {
    return (texels + blockSide - 1) / blockSide;
}

/// `texel` counts from 0 to 15.
float rampValue(const std::uint8_t* block, int texel) {
    const auto step = float(qFromLittleEndian<quint64>(block) >> (16 + 3 * texel) & 7);
    const float first = block[0];
    const float last = block[1];
    const float between = first > last ? 7 : 5;
    return (step == 0        ? first
            : step == 1      ? last
            : step > between ? 255 * (step - 6)
                             : first + (last - first) * (step - 1) / between) /
           255;
}

Rgba paletteColor(const std::uint8_t* block, int texel) {
    constexpr std::array shares{0.0F, 1.0F, 1.0F / 3, 2.0F / 3};
    const float share = shares[qFromLittleEndian<quint32>(block + 4) >> 2 * texel & 3];
    const auto channel = [&](int shift, int largest) {
        return std::lerp(float(qFromLittleEndian<quint16>(block) >> shift & largest),
                         float(qFromLittleEndian<quint16>(block + 2) >> shift & largest), share) /
               float(largest);
    };
    return {channel(11, 31), channel(5, 63), channel(0, 31), 1};
}

} // namespace

QByteArray compressBlocks(const Image& image, BlockFormat format) {
    if (image.depth() != Depth::Bits8)
        return compressBlocks(convertImage(image, image.channels(), Depth::Bits8), format);
    const int across = blocksAcross(image.width());
    const int channels = image.channels();
    const int kept = format == BlockFormat::Bc4 ? 1 : format == BlockFormat::Bc5 ? 2 : 4;
    QByteArray blocks(qsizetype(across) * blocksAcross(image.height()) * blockBytes(format), 0);
    auto* const start = reinterpret_cast<std::uint8_t*>(blocks.data());
    parallelRanges(blocksAcross(image.height()), 8, [&](std::size_t begin, std::size_t end) {
        std::uint8_t* out = start + begin * across * blockBytes(format);
        for (std::size_t block = begin * across; block < end * across; ++block, out += blockBytes(format)) {
            std::array<std::uint8_t, 64> texels;
            std::uint8_t* to = texels.data();
            for (int y = int(block / across) * blockSide, lastRow = y + blockSide; y < lastRow; ++y) {
                const std::uint8_t* row = image.row(std::min(y, image.height() - 1));
                for (int x = int(block % across) * blockSide, last = x + blockSide; x < last; ++x) {
                    const std::uint8_t* from = row + std::min(x, image.width() - 1) * channels;
                    for (int channel = 0; channel < kept; ++channel)
                        *to++ = channel < 3 ? from[channels < 3 ? 0 : channel]
                                : image.hasAlpha() && format == BlockFormat::Bc3 ? from[channels - 1]
                                                                                 : 255;
                }
            }
            if (format == BlockFormat::Bc4)
                stb_compress_bc4_block(out, texels.data());
            else if (format == BlockFormat::Bc5)
                stb_compress_bc5_block(out, texels.data());
            else
                stb_compress_dxt_block(out, texels.data(), format == BlockFormat::Bc3, STB_DXT_HIGHQUAL);
        }
    });
    return blocks;
}

Image expandBlocks(const QByteArray& blocks, int width, int height, BlockFormat format) {
    const int channels = format == BlockFormat::Bc4 ? 1 : format == BlockFormat::Bc3 ? 4 : 3;
    return generateImage(width, height, channels, Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(blocks.constData()) +
                          qsizetype(y / blockSide) * blocksAcross(width) * blockBytes(format);
        for (int x = 0; x < width; ++x) {
            const std::uint8_t* block = row + x / blockSide * blockBytes(format);
            const int texel = y % blockSide * blockSide + x % blockSide;
            Rgba& pixel = pixels[x];
            if (format == BlockFormat::Bc1) {
                pixel = paletteColor(block, texel);
            } else if (format == BlockFormat::Bc3) {
                pixel = paletteColor(block + 8, texel);
                pixel.a = rampValue(block, texel);
            } else if (pixel.r = rampValue(block, texel); format == BlockFormat::Bc5) {
                pixel.g = rampValue(block + 8, texel);
                pixel.b = 0.5F + std::sqrt(std::max(0.0F, 0.25F - (pixel.r - 0.5F) * (pixel.r - 0.5F) -
                                                              (pixel.g - 0.5F) * (pixel.g - 0.5F)));
            }
        }
    });
}

// The header of Direct3D 9, whose four letters every reader knows.
QByteArray ddsFile(const QByteArrayList& levels, int width, int height, BlockFormat format,
                   QByteArrayView note) {
    constexpr const char* codes[] = {"DXT1", "DXT5", "ATI1", "ATI2"};
    constexpr quint32 hasSizesFormatAndMips = 0xA1007;
    constexpr quint32 hasCode = 0x4;
    constexpr quint32 isTextureWithMips = 0x401008;
    QByteArray file = QByteArray("DDS ").append(124, 0);
    const std::pair<int, qsizetype> fields[] = {{4, 124},
                                                {8, hasSizesFormatAndMips},
                                                {12, height},
                                                {16, width},
                                                {20, levels.front().size()},
                                                {28, levels.size()},
                                                {76, 32},
                                                {80, hasCode},
                                                {108, isTextureWithMips}};
    for (const auto& [place, value] : fields)
        qToLittleEndian(quint32(value), file.data() + place);
    return file.replace(32, note.size(), note).replace(84, 4, codes[int(format)]) + levels.join();
}

} // namespace relievo
