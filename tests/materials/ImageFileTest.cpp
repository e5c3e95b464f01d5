#include "materials/image/ImageFile.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/ImageLook.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QtEndian>

#include <cstring>

namespace relievo::test {
namespace {

/// Odd sides, no symmetry, and colour where alpha is zero.
Image pattern(int channels, Depth depth) {
    return generateImage(37, 21, channels, depth, [](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < int(pixels.size()); ++x)
            pixels[x] = {float(x) / 36, float(y) / 20, float(x * y % 11) / 10, float(x % 3) / 2};
    });
}

bool haveSameSamples(const Image& a, const Image& b) {
    return a.width() == b.width() && a.channels() == b.channels() && a.depth() == b.depth() &&
           a.byteCount() == b.byteCount() && std::memcmp(a.row(0), b.row(0), a.byteCount()) == 0;
}

QString refusal(const QString& path) {
    const Result<Image> image = readImage(path);
    return image ? QString() : image.error().message();
}

QByteArray tgaHeader(int width, int height, int bits, int descriptor) {
    QByteArray header(18, 0);
    header[2] = 2;
    qToLittleEndian<quint16>(width, header.data() + 12);
    qToLittleEndian<quint16>(height, header.data() + 14);
    header[16] = char(bits);
    header[17] = char(descriptor);
    return header;
}

/// 4 x 4 pixels; by default a BC5 block whose two channels are constant.
QByteArray ddsFile(const char* code, quint32 dxgiFormat = 0,
                   const QByteArray& hexPixels = "9999000000000000 6666000000000000") {
    QByteArray bytes = "DDS " + QByteArray(124, 0);
    for (const auto& [offset, value] :
         {std::pair(4, 124), {8, 0x81007}, {12, 4}, {16, 4}, {20, 16}, {76, 32}, {80, 4}, {108, 0x1000}})
        qToLittleEndian<quint32>(value, bytes.data() + offset);
    bytes.replace(84, 4, code);
    for (const quint32 value : {dxgiFormat, 3U, 0U, 1U, 0U})
        if (dxgiFormat != 0)
            bytes.append(char(value)).append(3, 0);
    return bytes + QByteArray::fromHex(hexPixels);
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void publishedFormsDecodeWithinTolerance() {
        SKIP_WITHOUT_DATA();
        const QStringList rows =
            QString(contentsOf(dataPath("image-forms/manifest.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 169);
        QStringList failures;
        for (const QString& row : rows) {
            const QStringList fields = row.split('\t');
            const Result<Image> image = readImage(dataPath("image-forms/" + fields[0]));
            if (!image || image->width() != fields[2].toInt() || image->height() != fields[3].toInt()) {
                failures << fields[0] + ' ' + image.error().cause;
                continue;
            }
            const Image actual = convertImage(*image, 4, Depth::Float);
            const QByteArray bytes = contentsOf(dataPath("image-forms/" + fields[1]));
            const int pixelCount = actual.width() * actual.height();
            const int channels = fields[4] == "meanrg" ? 2 : fields[4] == "mean" ? 3 : 4;
            double largest = 0;
            double sum = 0;
            for (int i = 0; i < 4 * pixelCount; ++i) {
                const float expected = qFromLittleEndian<float>(bytes.constData() + 4 * i);
                const double error = i % 4 < channels ? std::abs(actual.row<float>(0)[i] - expected) : 0;
                largest = std::max(largest, error);
                sum += error;
            }
            const double error = fields[4] == "max" ? largest : sum / (channels * pixelCount);
            if (std::isnan(sum) || error > fields[5].toDouble())
                failures << fields[0] + ' ' + QString::number(error);
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join("; ")));
    }

    void losslessFormatsKeepEverySample() {
        using enum Depth;
        TestFolder folder;
        const std::pair<const char*, Depth> forms[] = {{"png", Bits8}, {"png", Bits16}, {"tga", Bits8},
                                                       {"tif", Bits8}, {"tif", Bits16}, {"tif", Float},
                                                       {"exr", Float}};
        for (const auto& [extension, depth] : forms) {
            for (int channels = 1; channels <= 4; ++channels) {
                const Image image = pattern(channels, depth);
                const QString name =
                    QString("%1x%2.%3").arg(channels).arg(bytesPerSample(depth)).arg(extension);
                QVERIFY2(haveSameSamples(require(readImage(folder.write(name, image))), image),
                         qPrintable(name));
            }
        }
    }

    void lossyFormatsStayClose() {
        TestFolder folder;
        const Image image = hillNormals();
        for (const char* name : {"hills.jpg", "hills.hdr"})
            QVERIFY2(meanDifference(require(readImage(folder.write(name, image))), image) < 1.5, name);
    }

    void contentChoosesTheDecoder() {
        TestFolder folder;
        const Image image = pattern(3, Depth::Bits8);
        for (const char* format : {".png", ".tga", ".tif"}) {
            const QString path =
                folder.write("misnamed.jpg", require(encodeImage(image, QString("a") + format)));
            QVERIFY2(haveSameSamples(require(readImage(path)), image), format);
        }
        QVERIFY(refusal(folder.write("page.png", "<html>Not found</html>")).contains("not an image"));
    }

    void oddPathsOpen() {
        TestFolder folder;
        for (const QString extension : {"png", "tif", "exr"}) {
            const QString path = folder.write("100% #1/wänd 石 %20 %1 (2)." + extension, hillNormals());
            QVERIFY(meanDifference(require(readImage(path)), hillNormals()) < 0.01);
        }
    }

    void tgaIsUprightWithAnyOrigin() {
        TestFolder folder;
        for (const int origin : {0x00, 0x10, 0x20, 0x30}) {
            QByteArray bytes = tgaHeader(3, 2, 24, origin);
            for (int i = 0; i < 6; ++i) {
                const int x = origin & 0x10 ? 2 - i % 3 : i % 3;
                const int y = origin & 0x20 ? i / 3 : 1 - i / 3;
                bytes.append(char(0)).append(char(y)).append(char(x));
            }
            const Image image = require(readImage(folder.write("origin.tga", bytes)));
            QCOMPARE(QByteArray(image.row<char>(0), 18).toHex(), "000000010000020000000100010100020100");
        }
    }

    void tgaAlphaCountsOnlyIfDeclared() {
        TestFolder folder;
        const QByteArray pixel = QByteArray::fromHex("0000ff00");
        for (const int alphaBits : {0, 8}) {
            const Image image =
                require(readImage(folder.write("a.tga", tgaHeader(1, 1, 32, alphaBits) + pixel)));
            QCOMPARE(image.pixel(0, 0).r, 1.0F);
            QCOMPARE(image.pixel(0, 0).a, alphaBits == 0 ? 1.0F : 0.0F);
        }
    }

    void runLengthBmpIsRefusedByName() {
        TestFolder folder;
        const QByteArray header = QByteArray::fromHex("424d 00000000 00000000 36040000 28000000 01000000"
                                                      "01000000 0100 0800 01000000");
        QVERIFY(refusal(folder.write("a.bmp", header + QByteArray(1100, 0))).contains("(RLE)"));
    }

    void psdSpareChannelIsAlpha() {
        TestFolder folder;
        // Two pixels, with red, green, blue and the spare channel one after another.
        const QByteArray psd =
            QByteArray::fromHex("38425053 0001 000000000000 0004 00000001 00000002 0008 0003"
                                "00000000 00000000 00000000 0000 1011 2021 3031 0080");
        const Image image = require(readImage(folder.write("a.psd", psd)));
        QCOMPARE(QByteArray(image.row<char>(0), qsizetype(image.byteCount())).toHex(), "1020300011213180");
    }

    void runLengthPsdKeepsItsByteOrder() {
        TestFolder folder;
        const auto pixel = [&](const QByteArray& bits, const QByteArray& row) {
            const QByteArray psd = "38425053 0001 000000000000 0001 00000001 00000001" + bits +
                                   "0001 00000000 00000000 00000000 0001" + row;
            return require(readImage(folder.write("a.psd", QByteArray::fromHex(psd)))).pixel(0, 0).r;
        };
        QCOMPARE(pixel("0010", "0003 01 4000"), 16384.0F / 65535);
        QCOMPARE(pixel("0020", "0005 03 3E800000"), 0.25F);
    }

    void jpegFollowsItsExifOrientation() {
        TestFolder folder;
        const QByteArray jpeg = require(encodeImage(pattern(3, Depth::Bits8), "a.jpg"));
        // Where each orientation shows the stored top right corner, which is red without green.
        const QPoint corners[] = {{36, 0}, {0, 0}, {0, 20}, {36, 20}, {0, 36}, {20, 36}, {20, 0}, {0, 0}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001"
                                                        "0112 0003 00000001 000" +
                                                        QByteArray::number(orientation) + "0000 00000000");
            const Image image = require(readImage(folder.write("a.jpg", QByteArray(jpeg).insert(2, exif))));
            QCOMPARE(image.width(), orientation <= 4 ? 37 : 21);
            const Rgba corner = image.pixel(corners[orientation - 1].x(), corners[orientation - 1].y());
            QVERIFY2(corner.r > 0.9F && corner.g < 0.1F, QByteArray::number(orientation));
        }
    }

    void halfWrittenFilesAreRefused() {
        TestFolder folder;
        for (const char* name : {"a.png", "a.jpg", "a.tga", "a.hdr", "a.tif", "a.exr"}) {
            const QByteArray whole = require(encodeImage(hillNormals(), name));
            for (const int percent : {0, 1, 10, 50, 90, 98}) {
                const QString path = folder.write(name, whole.left(whole.size() * percent / 100));
                QVERIFY2(refusal(path).contains(name), qPrintable(name + QString(" %1%").arg(percent)));
            }
        }
    }

    void jpegWithAnOversizedHuffmanTableIsRefused() {
        TestFolder folder;
        const QByteArray whole = require(encodeImage(hillNormals(), "a.jpg"));
        const QByteArray table = QByteArray::fromHex("ffc4 0013 00") + QByteArray(16, '\xFE');
        for (const qsizetype place : {qsizetype(2), whole.size() - 2}) // before the pixels, and after a scan
            QVERIFY(
                refusal(folder.write("a.jpg", QByteArray(whole).insert(place, table))).contains("Huffman"));
        // In a comment, or after the image's end, the same bytes mean nothing.
        const QByteArray comment = QByteArray::fromHex("fffe 0017") + table;
        QCOMPARE(refusal(folder.write("a.jpg", QByteArray(whole).insert(2, comment) + table)), QString());
    }

    void oversizedHeadersAreRefusedByTheirLimit() {
        TestFolder folder;
        QVERIFY(refusal(folder.write("a.tga", tgaHeader(16385, 1, 24, 0) + "rgb")).contains("16384"));
        QVERIFY(
            refusal(folder.write("a.tga", tgaHeader(16384, 16384, 24, 0) + "rgb")).contains("ends early"));
        QByteArray png = require(encodeImage(pattern(4, Depth::Bits16), "a.png"));
        png.replace(16, 8, QByteArray::fromHex("00004000 00004000"));
        QVERIFY(refusal(folder.write("a.png", png)).contains("2047 MiB"));
    }

    void bc5GivesTwoChannelsAndSignedBc5IsRefusedByName() {
        TestFolder folder;
        for (const QByteArray& bytes : {ddsFile("ATI2"), ddsFile("DX10", 83)}) {
            const Image image = require(readImage(folder.write("unsigned.dds", bytes)));
            QCOMPARE(image.pixel(1, 2).r, 0.6F);
            QCOMPARE(image.pixel(1, 2).g, 0.4F);
            QCOMPARE(imageLook(image), ImageLook::TwoChannelNormal);
        }
        for (const QByteArray& bytes : {ddsFile("BC5S"), ddsFile("DX10", 84)})
            QVERIFY(refusal(folder.write("a.dds", bytes)).contains("signed BC5"));
    }

    void ddsReadsUnderTheDx10Header() {
        TestFolder folder;
        const QByteArray red = "00f800f800000000";
        const QByteArray clearRed = "0000000000000000" + red;
        const std::tuple<quint32, QByteArray, float> forms[] = {{71, red, 1},
                                                                {72, red, 1},
                                                                {74, clearRed, 0},
                                                                {78, clearRed, 0},
                                                                {99, "c0ff1f0000000080 0100000000000000", 0},
                                                                {29, QByteArray("ff000000").repeated(16), 0},
                                                                {87, QByteArray("0000ff00").repeated(16), 0},
                                                                {88, QByteArray("0000ff00").repeated(16), 1}};
        for (const auto& [format, pixels, alpha] : forms) {
            const Result<Image> image = readImage(folder.write("a.dds", ddsFile("DX10", format, pixels)));
            QVERIFY2(image, QByteArray::number(format));
            const Rgba pixel = image->pixel(3, 2);
            QVERIFY2(pixel.r == 1 && pixel.g < 0.01F && pixel.b < 0.01F && std::abs(pixel.a - alpha) < 0.01F,
                     QByteArray::number(format));
        }
        QVERIFY(refusal(folder.write("a.dds", ddsFile("DX10", 103))).contains("variety"));
    }

    void tiffFollowsItsOrientation() {
        TestFolder folder;
        const char* const expected[] = {"abcd", "badc", "dcba", "cdab", "acbd", "cadb", "dbca", "bdac"};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QByteArray tiff = QByteArray::fromHex("4d4d002a 0000000c 61626364 0007");
            for (const auto& [tag, value] :
                 {std::pair(256, 2), {257, 2}, {258, 8}, {262, 1}, {273, 8}, {274, orientation}, {279, 4}})
                tiff += QByteArray::fromHex(
                    QString::asprintf("%04x 0003 00000001 %04x0000", tag, value).toLatin1());
            const Image image = require(readImage(folder.write("a.tif", tiff.append(4, 0))));
            QCOMPARE(QByteArray(image.row<char>(0), 4), expected[orientation - 1]);
        }
    }

    void sixteenBitRgbaOf8192Loads() {
        constexpr int side = 8192;
        TestFolder folder;
        {
            Image image(side, side, 4, Depth::Bits16);
            std::memset(image.row(0), 0, image.byteCount());
            image.row<std::uint16_t>(side - 1)[4 * side - 1] = 12345;
            folder.write("large.png", image);
        }
        const Image image = require(readImage(folder.path("large.png")));
        QCOMPARE(image.byteCount(), std::size_t(8) * side * side);
        QCOMPARE(image.row<std::uint16_t>(side - 1)[4 * side - 1], 12345);
    }

    void pixelsTellWhatAnImageIs() {
        QCOMPARE(imageLook(hillNormals()), ImageLook::Normal);
        QCOMPARE(imageLook(solidImage({0.5F, 0.5F, 1, 1})), ImageLook::FlatNormal);
        QCOMPARE(imageLook(pattern(3, Depth::Bits8)), ImageLook::Color);
        QCOMPARE(imageLook(solidImage({0.6F, 0.3F, 0.2F, 1})), ImageLook::Color);
        QCOMPARE(imageLook(convertImage(pattern(1, Depth::Bits8), 3, Depth::Bits8)), ImageLook::Grey);
    }

    void publishedNormalMapsLookLikeNormalMaps() {
        SKIP_WITHOUT_DATA();
        const QFileInfoList files = QDir(dataPath("normal-maps")).entryInfoList({"*.png", "*.jpg"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QVERIFY2(isNormalMap(imageLook(require(readImage(file.filePath())))),
                     qPrintable(file.fileName()));
    }
};

RELIEVO_TEST(ImageFileTest)

} // namespace relievo::test

#include "ImageFileTest.moc"
