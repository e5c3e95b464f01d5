#include "materials/image/Decoders.h"
#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QtEndian>

#include <cstring>
#include <random>

namespace relievo::test {
namespace {

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// Neither decoder reads the checksum.
QByteArray chunk(const char* type, const QByteArray& data) {
    return bigEndian(data.size()) + type + data + bigEndian(0);
}

/// Any bytes are some image, so the rows are noise, under each filter in turn. Paeth, whose rows are decoded
/// in pairs, comes three times in a row.
QByteArray noisePng(int colorType, int channels, int bits, int firstFilter,
                    const QByteArray& extraChunk = {}) {
    constexpr int width = 67;
    constexpr int height = 40;
    std::mt19937 random(firstFilter);
    QByteArray rows;
    for (int y = 0; y < height; ++y) {
        rows += char(std::min((firstFilter + y) % 7, 4));
        for (int i = 0; i < width * channels * bits / 8; ++i)
            rows += char(random() % (y % 3 == 0 ? 256 : 3)); // small steps make Paeth's ties
    }
    const QByteArray packed = qCompress(rows).mid(4);
    return "\x89PNG\r\n\x1A\n" +
           chunk("IHDR",
                 bigEndian(width) + bigEndian(height) + char(bits) + char(colorType) + QByteArray(3, 0)) +
           extraChunk + chunk("IDAT", packed.left(99)) + chunk("IDAT", packed.mid(99)) + chunk("IEND", {});
}

} // namespace

/// What is done a quick way for common images must equal the general way.
class FastPathsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plainPngsDecodeAsWithStb() {
        TestFolder folder;
        for (const auto& [colorType, channels] : {std::pair(0, 1), {4, 2}, {2, 3}, {6, 4}}) {
            for (const int bits : {8, 16}) {
                for (int filter = 0; filter < 7; ++filter) {
                    const QByteArray png = noisePng(colorType, channels, bits, filter, chunk("tEXt", "note"));
                    const Image expected = require(decodeWithStb(png, ImageFormat::Png));
                    const Image plain = decodePlainPng(folder.write("a.png", png)).value_or(Image());
                    QCOMPARE(plain.byteCount(), expected.byteCount());
                    QCOMPARE(std::memcmp(plain.row(0), expected.row(0), plain.byteCount()), 0);
                }
            }
        }
    }

    void otherPngsAreLeftToStb() {
        TestFolder folder;
        QVERIFY(
            !decodePlainPng(folder.write("a.png", noisePng(2, 3, 8, 0, chunk("tRNS", QByteArray(6, 0))))));
        QVERIFY(!decodePlainPng(folder.write("a.png", noisePng(2, 3, 8, 0).chopped(12))));
        QVERIFY(!decodePlainPng(folder.write("a.png", noisePng(2, 3, 8, 0).replace(25, 1, "\x06"))));
    }

    void bytesHalveAsWiderSamplesDo() {
        std::mt19937 random(1);
        for (const Averaging averaging : {Averaging::Plain, Averaging::Srgb, Averaging::Normals}) {
            for (int channels = averaging == Averaging::Normals ? 3 : 1; channels <= 4; ++channels) {
                Image noise(150, 6, channels, Depth::Bits8);
                std::generate_n(noise.row(0), noise.byteCount(), [&] { return std::uint8_t(random()); });
                const Image quick = halve(noise, averaging);
                const Image wide = halve(convertImage(noise, channels, Depth::Bits16), averaging);
                for (std::size_t i = 0; i < quick.byteCount(); ++i)
                    QVERIFY(std::abs(quick.row(0)[i] - wide.row<std::uint16_t>(0)[i] / 257.0) < 0.6);
            }
        }
    }
};

RELIEVO_TEST(FastPathsTest)

} // namespace relievo::test

#include "FastPathsTest.moc"
