#include "materials/core/Limits.h"
#include "materials/image/Decoders.h"
#include "materials/image/HeaderPatch.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/TestFiles.h"

#include <QDataStream>
#include <QtEndian>

namespace relievo::test {
namespace {

QByteArray littleEndian(const std::vector<quint32>& words) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    for (const quint32 word : words)
        stream << word;
    return bytes;
}

QByteArray dds(quint32 dxgiFormat) {
    return "DDS " + littleEndian({124, 0x1007, 4, 4, 0, 0, 1}) + QByteArray(44, 0) + littleEndian({32, 4}) +
           "DX10" + QByteArray(20, 0) + littleEndian({0x1000, 0, 0, 0, 0, dxgiFormat, 3, 0, 1, 0}) +
           QByteArray(64, 'x');
}

/// A change to compressed bytes only breaks their checksum, so PNGs also come in a form that is compressed
/// here: this mark, a byte each for the width, bit depth and colour type, and three filtered rows.
const QByteArray unpackedPngStart = "\x89PNG!";

QByteArray packedPng(const QByteArray& unpacked) {
    const QByteArray fields = unpacked.mid(unpackedPngStart.size()).leftJustified(3, 0);
    const auto chunk = [](const QByteArray& type, const QByteArray& data) {
        return littleEndian({qbswap(quint32(data.size()))}) + type + data + QByteArray(4, 0);
    };
    const QByteArray rows = qCompress(fields.mid(3), 1).mid(4);
    constexpr quint32 height = 3;
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR", littleEndian({qbswap(quint32(quint8(fields[0]))), qbswap(height)}) +
                             fields.mid(1, 2) + QByteArray(3, 0)) +
           chunk("IDAT", rows.left(2)) + chunk("IDAT", rows.mid(2)) + chunk("IEND", {});
}

QByteArrayList imageSeeds() {
    const QByteArray bmp =
        "BM" + littleEndian({70, 0, 54, 40, 2, 2, 1 | 32 << 16, 0, 16, 0, 0, 0, 0}) + QByteArray(16, 'x');
    const QByteArray psd = "8BPS" +
                           QByteArray::fromHex("0001 000000000000 0004 00000001 00000001 0008 0003") +
                           QByteArray(14, 0) + "rgba";
    QByteArrayList seeds{bmp, psd, dds(29), dds(72), dds(99)};
    for (const char* name : {"a.png", "a.jpg", "a.tga", "a.hdr"})
        seeds << require(encodeImage(hillNormals(8), name));
    for (const int channels : {1, 2, 4})
        seeds << require(encodeImage(solidImage({0.1F, 0.5F, 0.9F, 0.5F}, channels, Depth::Bits16), "a.png"));
    for (const char* fields : {"020800 01ab12 03cd34 04ef56", "011004 0201020304 04f0e0d0c0 0011223344"})
        seeds << unpackedPngStart + QByteArray::fromHex(fields);
    return seeds;
}

void promiseOnlyHeadersChange(const QByteArray& input, const QString& path) {
    constexpr qsizetype ddsHeaders = 148;
    constexpr qsizetype psdHeader = 26;
    const QByteArray asDds = ddsWithKnownHeader(path);
    promise(asDds.isEmpty() || asDds.endsWith(input.mid(ddsHeaders)), "a relabelled DDS keeps its pixels");
    const QByteArray asPsd = psdAsMultichannel(path);
    promise(asPsd.isEmpty() || asPsd.mid(psdHeader) == input.mid(psdHeader),
            "a relabelled PSD keeps its pixels");
}

void promiseStbAgrees(const QByteArray& png, const QString& path) {
    const std::optional<Image> ours = decodePlainPng(path);
    if (!ours)
        return;
    const Result<Image> theirs = decodeWithStb(png, ImageFormat::Png);
    promise(theirs && theirs->height() == ours->height() && theirs->rowBytes() == ours->rowBytes() &&
                std::equal(ours->row(0), ours->row(0) + ours->rowBytes() * ours->height(), theirs->row(0)),
            "our PNG decoder gives what stb_image does", theirs.error().cause);
}

/// relievo-fuzz has no OpenImageIO module, so its formats get only as far as our own checks.
bool runImageInput(const QByteArray& given) {
    const QByteArray input = given.startsWith(unpackedPngStart) ? packedPng(given) : given;
    const QString path = inputFile("image", input);
    promiseOnlyHeadersChange(input, path);
    promiseStbAgrees(input, path);
    const Result<Image> image = readImage(path);
    if (!image) {
        promiseFileAndCause(image.error(), path);
        return false;
    }
    for (const int side : {image->width(), image->height()})
        promise(side >= 1 && side <= limits::imageSide, "an image is within the limit");
    // AddressSanitizer sees here whether the samples are as many as the image says.
    std::ignore = image->pixel(image->width() - 1, image->height() - 1);
    return true;
}

} // namespace

FuzzTarget imageTarget() {
    return {"image", imageSeeds, runImageInput};
}

} // namespace relievo::test
