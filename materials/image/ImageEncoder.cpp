#include "materials/image/ImageEncoder.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/Parallel.h"
#include "materials/image/Decoders.h"
#include "materials/image/ImageRows.h"

#include <QFileInfo>
#include <QtEndian>

#include <libdeflate.h>
#include <stb_image_write.h>

#include <map>
#include <vector>

namespace relievo {
namespace {

Result<ImageFormat> formatFor(const QString& path) {
    static const std::map<QString, ImageFormat> formats{
        {"png", ImageFormat::Png}, {"jpg", ImageFormat::Jpeg}, {"jpeg", ImageFormat::Jpeg},
        {"tga", ImageFormat::Tga}, {"tif", ImageFormat::Tiff}, {"tiff", ImageFormat::Tiff},
        {"exr", ImageFormat::Exr}, {"hdr", ImageFormat::Hdr}};
    const auto found = formats.find(fileExtension(path));
    if (found == formats.end())
        return Error{
            tr("Relievo cannot write this kind of image. End the name in .png, .jpg, .tga, .tif or .exr."),
            path};
    return found->second;
}

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

void appendPngChunk(QByteArray& png, const char* type, QByteArrayView data) {
    png.append(bigEndian(quint32(data.size()))).append(type).append(data);
    png.append(bigEndian(libdeflate_crc32(libdeflate_crc32(0, type, 4), data.data(), data.size())));
}

/// A chunk's length, type and checksum.
constexpr int pngChunkFrameBytes = 12;

QByteArray signatureStart(QByteArrayView signedBytes) {
    return QByteArray("Relievo").append('\0') +
           QByteArray::number(libdeflate_crc32(0, signedBytes.data(), signedBytes.size()), 16) + ' ';
}

/// Each row as its difference from the one above, with 16-bit samples high byte first.
std::vector<std::uint8_t> filteredPngRows(const Image& image) {
    constexpr std::uint8_t upFilter = 2;
    const std::size_t rowBytes = image.rowBytes();
    const std::size_t swap = image.depth() == Depth::Bits16 && Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? 1 : 0;
    std::vector<std::uint8_t> rows((rowBytes + 1) * image.height());
    const std::vector<std::uint8_t> zeros(rowBytes);
    parallelRows(image.height(), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            std::uint8_t* out = &rows[(rowBytes + 1) * y];
            const std::uint8_t* row = image.row(y);
            const std::uint8_t* above = y > 0 ? image.row(y - 1) : zeros.data();
            *out++ = upFilter;
            for (std::size_t i = 0; i < rowBytes; ++i)
                out[i ^ swap] = std::uint8_t(row[i] - above[i]);
        }
    });
    return rows;
}

/// Not stb_image_write's PNG, which has no 16 bits and compresses slowly.
QByteArray encodePng(const Image& image) {
    constexpr int compressionLevel = 3; // twice as fast as the usual 6, and a few percent larger
    constexpr std::size_t chunkBytes = 1 << 24;
    constexpr char colorTypeByChannels[] = {0, 0, 4, 2, 6};
    const std::vector<std::uint8_t> rows = filteredPngRows(image);
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(compressionLevel), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), rows.size())),
                      Qt::Uninitialized);
    const std::size_t size =
        libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.data(), packed.size());

    QByteArray png("\x89PNG\r\n\x1A\n");
    QByteArray header = bigEndian(image.width()) + bigEndian(image.height());
    header.append(char(8 * bytesPerSample(image.depth())))
        .append(colorTypeByChannels[image.channels()])
        .append(3, 0);
    appendPngChunk(png, "IHDR", header);
    for (std::size_t start = 0; start < size; start += chunkBytes)
        appendPngChunk(png, "IDAT",
                       {packed.constData() + start, qsizetype(std::min(chunkBytes, size - start))});
    appendPngChunk(png, "IEND", "");
    return png;
}

/// Uncompressed, bottom row first: the format for those who want frames quickly.
QByteArray encodeTga(const Image& image) {
    constexpr int headerBytes = 18;
    const int channels = image.channels();
    QByteArray tga(headerBytes, 0);
    tga[2] = channels < 3 ? 3 : 2;
    qToLittleEndian<quint16>(image.width(), tga.data() + 12);
    qToLittleEndian<quint16>(image.height(), tga.data() + 14);
    tga[16] = char(8 * channels);
    tga[17] = image.hasAlpha() ? 8 : 0;
    tga.reserve(headerBytes + qsizetype(image.byteCount()));
    for (int y = image.height() - 1; y >= 0; --y)
        tga.append(image.row<char>(y), qsizetype(image.rowBytes()));
    if (channels >= 3)
        for (char *pixel = tga.data() + headerBytes, *end = tga.data() + tga.size(); pixel < end;
             pixel += channels)
            std::swap(pixel[0], pixel[2]);
    return tga;
}

Result<QByteArray> encodeWithStb(const Image& image, ImageFormat format) {
    constexpr int jpegQuality = 95; // above 90 stb keeps colour at full resolution
    QByteArray bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), size);
    };
    const int written = format == ImageFormat::Hdr
                            ? stbi_write_hdr_to_func(append, &bytes, image.width(), image.height(),
                                                     image.channels(), image.row<float>(0))
                            : stbi_write_jpg_to_func(append, &bytes, image.width(), image.height(),
                                                     image.channels(), image.row(0), jpegQuality);
    if (!written)
        return Error{tr("The image cannot be encoded in this format. Choose PNG.")};
    return bytes;
}

} // namespace

Result<Depth> storedDepth(Depth given, const QString& path) {
    const Result<ImageFormat> format = formatFor(path);
    if (!format)
        return format.error();
    switch (*format) {
    case ImageFormat::Png:
        return std::min(given, Depth::Bits16);
    case ImageFormat::Tiff:
        return given;
    case ImageFormat::Exr:
    case ImageFormat::Hdr:
        return Depth::Float;
    default:
        return Depth::Bits8;
    }
}

Result<QByteArray> encodeImage(const Image& image, const QString& path) {
    const Result<Depth> depth = storedDepth(image.depth(), path);
    if (!depth)
        return depth.error();
    if (*depth != image.depth())
        return encodeImage(convertImage(image, image.channels(), *depth), path);
    const ImageFormat format = *formatFor(path);
    if (format == ImageFormat::Png)
        return encodePng(image);
    if (format == ImageFormat::Tga)
        return encodeTga(image);
    Result<QByteArray> bytes =
        format > ImageFormat::WebP ? encodeWithModule(image, format) : encodeWithStb(image, format);
    if (!bytes)
        return Error{bytes.error().cause, path};
    return bytes;
}

void signPng(QByteArray& png, const QByteArray& note) {
    png.chop(pngChunkFrameBytes);
    appendPngChunk(png, "tEXt", signatureStart(png) + note.toPercentEncoding(" =,:[]{}\""));
    appendPngChunk(png, "IEND", "");
}

QByteArray pngSignature(const QString& path) {
    // Most files have none, which their last bytes tell.
    constexpr qint64 tailBytes = 4096;
    if (QFile file(path); !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
                          !file.seek(std::max<qint64>(0, file.size() - tailBytes)) ||
                          !file.read(tailBytes).contains("tEXtRelievo"))
        return {};
    const QByteArray png = readFileStart(path, std::min(fileStamp(path).size, limits::imageFileBytes));
    const qsizetype type = png.lastIndexOf("tEXtRelievo");
    if (type < 4)
        return {};
    const QByteArray start = signatureStart(QByteArrayView(png).first(type - 4));
    const QByteArray text = png.mid(type + 4, qFromBigEndian<quint32>(png.constData() + type - 4));
    return text.startsWith(start) ? QByteArray::fromPercentEncoding(text.mid(start.size())) : QByteArray();
}

Status writeImage(const Image& image, const QString& path) {
    const Result<QByteArray> bytes = encodeImage(image, path);
    if (!bytes)
        return bytes.error();
    return writeFile(path, *bytes);
}

} // namespace relievo
