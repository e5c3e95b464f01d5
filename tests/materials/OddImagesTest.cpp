#include "materials/image/ImageFile.h"
#include "materials/texture/Texture.h"
#include "materials/textureset/TextureSet.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDataStream>
#include <QTest>

namespace relievo::test {

class OddImagesTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;

    template <class Number>
    static QByteArray littleEndian(std::initializer_list<Number> numbers) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        for (const Number number : numbers)
            stream << number;
        return bytes;
    }

    /// One row, after its tags.
    Image tiff(std::map<quint16, quint16> tags, const QByteArray& row) {
        tags.insert({{257, 1}, {259, 1}, {273, 0}, {278, 1}, {279, quint16(row.size())}});
        tags[273] = quint16(14 + 12 * tags.size());
        QByteArray bytes = "II" + littleEndian<quint16>({42, 8, 0, quint16(tags.size())});
        for (const auto& [tag, value] : tags)
            bytes += littleEndian<quint16>({tag, 3, 1, 0, value, 0});
        return require(readImage(m_folder.write("a.tif", bytes + QByteArray(4, 0) + row)));
    }

private Q_SLOTS:
    void aTiffMayLeaveOutItsOneBit() {
        const Image image = tiff({{256, 8}, {262, 1}}, "\xF0");
        QVERIFY(image.pixel(3, 0).r == 1 && image.pixel(4, 0).r == 0);
    }

    void onlyPremultipliedAlphaIsDividedOut() {
        for (const auto& [meaning, red] : {std::pair<quint16, int>{0, 100}, {1, 199}, {2, 100}})
            QCOMPARE(int(*tiff({{256, 1}, {258, 8}, {262, 2}, {277, 4}, {338, meaning}}, "\x64\x32\x19\x80")
                              .row(0)),
                     red);
    }

    void aDdsMayLackChannels() {
        const auto dds = [&](quint32 bits, quint32 red, quint32 green, const QByteArray& pixel) {
            return readImage(m_folder.write(
                "a.dds",
                "DDS " + littleEndian<quint32>({124, 0x1007, 1, 1, 0, 0, 0}) + QByteArray(44, 0) +
                    littleEndian<quint32>({32, 0x40, 0, bits, red, green, 0, 0, 0x1000, 0, 0, 0, 0}) +
                    pixel));
        };
        const Image two = require(dds(32, 0xFFFF, 0xFFFF0000, "\x01\x02\x03\x04"));
        QVERIFY(two.row<quint16>(0)[0] == 0x0201 && two.row<quint16>(0)[1] == 0x0403 &&
                two.row<quint16>(0)[2] == 0);
        QCOMPARE(require(dds(8, 0xFF, 0, "\xFF")).pixel(0, 0).b, 1);
        QVERIFY(!dds(8, 0, 0, "\xFF") && !dds(32, 0xFFFF, 0, "\xFF"));
    }

    void anExrIsItsDisplayWindow() {
        QByteArray exr = contentsOf(m_folder.write("a.exr", paint(
                                                                4,
                                                                [](float, float) {
                                                                    return Rgba{1, 0, 0, 1};
                                                                },
                                                                3, Depth::Float)));
        const QByteArray window = QByteArray("displayWindow\0box2i\0\x10\0\0\0", 24);
        exr.replace(exr.indexOf(window) + window.size(), 16, littleEndian<qint32>({-2, 1, 5, 8}));
        const Image image = require(readImage(m_folder.write("a.exr", exr)));
        QVERIFY(image.width() == 8 && image.height() == 8);
        QVERIFY(image.pixel(2, 2).r == 1 && image.pixel(1, 2).r == 0 && image.pixel(2, 3).r == 0);
    }

    void aPsdWithoutItsPictureSaysSo() {
        const auto psd = [&](const char* hasPicture) {
            return readImage(m_folder.write(
                "a.psd",
                QByteArray::fromHex(
                    QByteArray(
                        "38425053 0001 000000000000 0001 00000001 00000001 0008 0001 00000000 00000012 "
                        "3842494D 0421 0000 00000005 00000001") +
                    hasPicture + "00 00000000 0000 FF")));
        };
        QVERIFY(psd("01") && psd("00").error().cause.contains("Maximize Compatibility"));
    }

    void aTwoChannelMapMayLean() {
        const Texture texture = makeTexture(std::make_shared<Image>(solidImage({0.8F, 0.5F, 0, 1})),
                                            {.content = Content::Normal});
        QVERIFY(std::abs(texture.levels.front()->pixel(0, 0).b - 0.9) < 0.01);
    }

    void colourVariantsStayInTheirSet() {
        QCOMPARE(groupIntoSets(
                     {"/a/cloth_05_col_01_1k.png", "/a/cloth_05_col_02_1k.png", "/a/cloth_05_nor_1k.png"})
                     .size(),
                 1U);
        QCOMPARE(groupIntoSets({"/a/FrameA_Dif.png", "/a/FrameB_Dif.png", "/a/Frame_Nor.png"}).size(), 1U);
        QCOMPARE(groupIntoSets({"/a/wall_col.png", "/a/wall_nor.png", "/a/wall_2_col.png"}).size(), 2U);
        QCOMPARE(readTextureName("/a/rock_diff_spec.png").uses.front().slot, Slot::Base);
    }
};

RELIEVO_TEST(OddImagesTest)

} // namespace relievo::test

#include "OddImagesTest.moc"
