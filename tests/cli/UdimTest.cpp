#include "materials/image/ImageFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QProcess>
#include <QTest>

namespace relievo::test {

class UdimTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;

    /// The colours of a strip over three tiles, as 1 for red, 2 for green and 4 for blue.
    QString colorsOf(const QString& arguments) {
        const CliRun run =
            runCli(QProcess::splitCommand("render -o a.png --size 60x60 --set view=base " + arguments),
                   {.workingFolder = m_folder.path()});
        if (run.status != 0)
            return run.messages;
        const Image picture = require(readImage(m_folder.path("a.png")));
        QString colors;
        for (const int x : {15, 30, 45})
            colors +=
                QString::number(int(picture.pixel(x, 30).r > 0.5) + 2 * int(picture.pixel(x, 30).g > 0.5) +
                                4 * int(picture.pixel(x, 30).b > 0.5));
        return colors;
    }

private Q_SLOTS:
    void initTestCase() {
        m_folder.write("t/body_color.1001.png", solidImage({1, 0, 0, 1}));
        m_folder.write("t/body_color.1002.png", paint(32, [](float, float) { return Rgba{0, 1, 0, 1}; }));
        m_folder.write("t/body_color.1011.png", solidImage({0, 0, 1, 1}, 4, Depth::Bits16));
        m_folder.write("strip.mtl", "newmtl m\nmap_Kd t/body_color.<UDIM>.png\n");
        const QByteArray strip = "v 0 0 0\nv 1 0 0\nv 2 0 0\nv 3 0 0\nv 0 1 0\nv 1 1 0\nv 2 1 0\nv 3 1 0\nvt "
                                 ".5 .5\nvt 1.5 .5\nvt .5 1.5\n"
                                 "f 1/1 2/1 6/1 5/1\nf 2/2 3/2 7/2 6/2\nf 3/3 4/3 8/3 7/3\n";
        m_folder.write("strip.obj", "mtllib strip.mtl\nusemtl m\n" + strip);
        m_folder.write("bare.obj", strip);
    }

    void theTilesAreOneMapHoweverTheyAreNamed() {
        for (const char* files : {"strip.obj", "bare.obj t", "bare.obj t/body_color.1002.png",
                                  "bare.obj --set base_map=t/body_color.<udim>.png"})
            QCOMPARE(colorsOf(files), "124");
    }

    void theySurviveAZipAndAnExport() {
        QList<std::pair<QString, QByteArray>> tiles;
        for (const char* name : {"body_color.1001.png", "body_color.1002.png", "body_color.1011.png"})
            tiles.emplace_back(name, contentsOf(m_folder.path(QString("t/") + name)));
        m_folder.writeZip("t.zip", tiles);
        m_folder.write("out_textures/body_color.1002.png", "another file");
        for (const char* name : {"out.mat", "out.glb"}) {
            QCOMPARE(runCli({"export", "bare.obj", "t.zip", "-o", name}, {.workingFolder = m_folder.path()})
                         .status,
                     0);
            QCOMPARE(colorsOf(name), "124");
        }
    }

    void aMaterialForEachTileKeepsThemApart() {
        m_folder.write("two.mtl",
                       "newmtl a\nmap_Kd t/body_color.1001.png\nnewmtl b\nmap_Kd t/body_color.1002.png\n");
        m_folder.write("two.obj", "mtllib two.mtl\n" + contentsOf(m_folder.path("bare.obj"))
                                                           .replace("vt 1.5 .5", "vt .5 .5")
                                                           .replace("f 1/", "usemtl a\nf 1/")
                                                           .replace("f 2/", "usemtl b\nf 2/"));
        QCOMPARE(colorsOf("two.obj"), "122");
    }

    void otherNumbersAreNotTiles() {
        m_folder.write("IMG_1001.png", solidImage({1, 0, 0, 1}));
        m_folder.write("IMG_1002.png", solidImage({0, 1, 0, 1}));
        QCOMPARE(colorsOf("bare.obj IMG_1001.png"), "111");
    }
};

RELIEVO_TEST(UdimTest)

} // namespace relievo::test

#include "UdimTest.moc"
