#include "materials/core/Limits.h"
#include "materials/image/Decoders.h"
#include "materials/image/ImageRows.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <stb_image.h>

#include <cstring>

namespace relievo {
namespace {

/// stb_image takes a half-written TGA, BMP or JPEG for a whole one and hangs on a half-written HDR, so it
/// reads through this, which notices a read past the end.
struct WatchedInput {
    const QByteArray& bytes;
    bool fillWithNewlines = false; // they end the HDR reader's loops
    qsizetype position = 0;
    const char* readAheadBuffer = nullptr;
    bool ranOut = false;

    static int read(void* user, char* data, int size) {
        auto& input = *static_cast<WatchedInput*>(user);
        if (!input.readAheadBuffer)
            input.readAheadBuffer = data;
        const int count = int(std::min<qsizetype>(size, input.bytes.size() - input.position));
        std::memcpy(data, input.bytes.constData() + input.position, count);
        input.position += count;
        // A short read-ahead is only the file's last piece.
        if (count == size || (count > 0 && data == input.readAheadBuffer))
            return count;
        input.ranOut = true;
        if (!input.fillWithNewlines)
            return count;
        std::memset(data + count, '\n', size - count);
        return size;
    }
    static void skip(void* user, int count) {
        auto& input = *static_cast<WatchedInput*>(user);
        input.position = std::clamp<qsizetype>(input.position + count, 0, input.bytes.size());
    }
    static int atEnd(void* user) {
        const auto& input = *static_cast<WatchedInput*>(user);
        return input.position == input.bytes.size();
    }
};

/// The most pixels that a byte of the format can hold. A header that claims more is refused unread.
std::int64_t densestPacking(ImageFormat format) {
    switch (format) {
    case ImageFormat::Png:
        return 8 * 1032;
    case ImageFormat::Jpeg:
        return 8 * 64;
    case ImageFormat::Bmp:
        return 8;
    default:
        return 64;
    }
}

/// stb_image counts decoded bytes in 32 bits too.
int widestPixelBytes(const QByteArray& bytes, ImageFormat format) {
    constexpr qsizetype pngDepthAndColorType = 24;
    if (format == ImageFormat::Png && bytes.mid(pngDepthAndColorType, 2) == "\x10\x06")
        return 4 * bytesPerSample(Depth::Bits16);
    return format == ImageFormat::Hdr ? 3 * bytesPerSample(Depth::Float) : 4;
}

constexpr qsizetype tgaDescriptor = 17;

/// 0 is plain RGB, with no alpha mask; 1 and 2 are run-length coded.
quint32 bmpCompression(const QByteArray& bytes) {
    constexpr qsizetype place = 30;
    return bytes.size() < place + 4 ? 0 : qFromLittleEndian<quint32>(bytes.constData() + place);
}

bool declaresNoAlpha(const QByteArray& bytes, ImageFormat format) {
    if (format == ImageFormat::Tga)
        return bytes[16] == 32 && (bytes[tgaDescriptor] & 0x0F) == 0;
    return format == ImageFormat::Bmp && bmpCompression(bytes) == 0;
}

/// stb_image ignores a TGA's right-to-left bit and a JPEG's EXIF rotation.
Image upright(Image image, const QByteArray& bytes, ImageFormat format) {
    if (format == ImageFormat::Tga && (bytes[tgaDescriptor] & 0x10))
        return reorient(image, true, false, false);
    if (format != ImageFormat::Jpeg || !bytes.left(1 << 17).contains("Exif"))
        return image;
    QBuffer buffer;
    buffer.setData(bytes);
    const auto turn = QImageReader(&buffer, "jpeg").transformation();
    if (turn == QImageIOHandler::TransformationNone)
        return image;
    // A quarter turn clockwise is a vertical flip and then a transposition.
    const bool quarterTurn = turn.testFlag(QImageIOHandler::TransformationRotate90);
    return reorient(image, turn.testFlag(QImageIOHandler::TransformationMirror),
                    turn.testFlag(QImageIOHandler::TransformationFlip) != quarterTurn, quarterTurn);
}

/// Before version 2.28, stb_image writes past its tables for a JPEG that claims too many Huffman codes.
bool hasOversizedHuffmanTable(const QByteArray& jpeg) {
    constexpr int huffmanTables = 0xC4;
    constexpr int endOfImage = 0xD9;
    constexpr int codeLengths = 16;
    const auto byteAt = [&](qsizetype at) { return at < jpeg.size() ? int(quint8(jpeg[at])) : 0; };
    for (qsizetype at = 0; (at = jpeg.indexOf('\xFF', at) + 1) > 0 && byteAt(at) != endOfImage;) {
        const int marker = byteAt(at);
        if (marker == 0 || marker == 0xFF || (marker >= 0xD0 && marker < endOfImage)) // these have no length
            continue;
        const qsizetype end = at + 1 + 256 * byteAt(at + 1) + byteAt(at + 2);
        for (qsizetype table = at + 3; marker == huffmanTables && table < end;) {
            int codes = 0;
            for (int length = 1; length <= codeLengths; ++length)
                codes += byteAt(table + length);
            if (codes > 255)
                return true;
            table += 1 + codeLengths + codes;
        }
        at = end;
    }
    return false;
}

Error stbFailure() {
    const QString reason = stbi_failure_reason();
    if (reason == "outofmem")
        throw std::bad_alloc();
    if (reason.contains("RLE") || reason.contains("JPEG/PNG") || reason.contains("only 8-bit") ||
        reason.contains("unsupported"))
        return unreadableVariety(reason);
    return damagedImage(reason == "outofdata" || reason.isEmpty() ? tr("it ends early") : reason);
}

/// stb_image withholds the size of a PNG that it finds too large, so that one comes from the header.
Result<QSize> claimedSize(const QByteArray& bytes, ImageFormat format) {
    if (format == ImageFormat::Png && bytes.mid(12, 4) == "IHDR" && bytes.size() >= 24)
        return QSize(qFromBigEndian<qint32>(bytes.constData() + 16),
                     qFromBigEndian<qint32>(bytes.constData() + 20));
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), int(bytes.size()), &width,
                               &height, nullptr)) {
        if (format == ImageFormat::Bmp && (bmpCompression(bytes) == 1 || bmpCompression(bytes) == 2))
            return unreadableVariety("RLE");
        return damagedImage(tr("its header is unreadable, or claims too many pixels"));
    }
    return QSize(width,
                 int(std::min<qint64>(std::abs(qint64(height)), INT_MAX))); // a top-down BMP's is negative
}

} // namespace

Result<Image> decodeWithStb(const QByteArray& bytes, ImageFormat format) {
    if (format == ImageFormat::Jpeg && hasOversizedHuffmanTable(bytes))
        return damagedImage(tr("a Huffman table is too long"));
    const Result<QSize> size = claimedSize(bytes, format);
    if (!size)
        return size.error();
    if (const Status fits = checkImageSize(size->width(), size->height()); !fits)
        return fits.error();
    const std::int64_t pixelCount = std::int64_t(size->width()) * size->height();
    if (pixelCount * widestPixelBytes(bytes, format) > limits::imageFileBytes)
        return Error{tr("The image's samples exceed the limit of %1 MiB for this format. Scale it down, or "
                        "save it as TIFF or EXR.")
                         .arg(limits::imageFileBytes / limits::mebibyte)};
    if (pixelCount > densestPacking(format) * bytes.size())
        return damagedImage(tr("it ends early"));

    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const Depth depth = format == ImageFormat::Hdr                            ? Depth::Float
                        : stbi_is_16_bit_from_memory(data, int(bytes.size())) ? Depth::Bits16
                                                                              : Depth::Bits8;
    WatchedInput input{.bytes = bytes, .fillWithNewlines = format == ImageFormat::Hdr};
    const stbi_io_callbacks callbacks{WatchedInput::read, WatchedInput::skip, WatchedInput::atEnd};
    int width = 0;
    int height = 0;
    int channels = 0;
    const auto load = [&](auto loader) -> void* {
        return loader(&callbacks, &input, &width, &height, &channels, 0);
    };
    void* samples = depth == Depth::Float    ? load(stbi_loadf_from_callbacks)
                    : depth == Depth::Bits16 ? load(stbi_load_16_from_callbacks)
                                             : load(stbi_load_from_callbacks);
    Image image(width, height, channels, depth, samples);
    if (input.ranOut)
        return damagedImage(tr("it ends early"));
    if (!samples)
        return stbFailure();
    if (channels == 4 && declaresNoAlpha(bytes, format))
        image = convertImage(image, 3, depth);
    return upright(std::move(image), bytes, format);
}

} // namespace relievo
