#include "materials/exchange/common/ImportedMaterial.h"
#include "tests/exchange/ImportFolder.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

const QByteArray twoMaterials = "newmtl Old wood\nKd 1 0.5 0\nmap_Kd a.png\nnewmtl Steel\nPm 1\n";

QByteArray triangleIn(const QByteArray& material) {
    return "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl " + material +
           "\nf 1/1 2/2 3/3\n";
}

} // namespace

/// Wavefront .mtl files without their meshes.
class ImportMtlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesAndOptionsAreRead() {
        ImportFolder folder;
        const QString base = folder.write("maps/my wall #2.png", hillNormals());
        const QString normal = folder.write("n.png", hillNormals());
        const Material material = require(folder.openText(
            "a.mtl",
            "newmtl Wall\nKa 0.1 0.2 0.3\nkd 0.5 # grey\nKs 0 0 0\nNs 64\nTr 0.25\nillum 1\n"
            "map_Kd -s 2 3 1 -o 0.5 -clamp on maps\\my wall #2.png\nmap_Ks -s 2 3 -o .5 n.png\n"
            "bump -bm 2 -s 2 3 -o 0.5 0 \\\n n.png # relief\nmap_d -imfchan g -s 2 3 -o 0.5 n.png\n"));
        Material expected{.name = "Wall",
                          .shading = Shading::Lambert,
                          .ambient = {0.1, 0.2, 0.3},
                          .diffuse = grey(0.5),
                          .specular = grey(1),
                          .specularPower = 64,
                          .opacity = 0.75,
                          .normalStrength = 2,
                          .uvScale = {2, 3},
                          .uvOffset = {0.5, 0},
                          .uvWrap = Wrap::Clamp};
        expected.maps[Slot::Base] = {base};
        expected.maps[Slot::Normal] = expected.maps[Slot::Specular] = {normal};
        expected.maps[Slot::Opacity] = {normal, Channel::G};
        for (const Slot slot : {Slot::Normal, Slot::Specular, Slot::Opacity})
            expected.ownTilings[slot].wrap = Wrap::Repeat;
        QVERIFY(material == expected);
        QCOMPARE(folder.warnings, "");
    }

    void aNameThatStartsWithAColonIsAFileBesideIt() {
#ifdef Q_OS_WIN
        QSKIP("Windows does not allow such file names.");
#endif
        ImportFolder folder;
        const QString base = folder.write(":a.png", hillNormals());
        QCOMPARE(require(folder.openText("a.mtl", "newmtl a\nmap_Kd :a.png\n")).maps[Slot::Base].path, base);
        QCOMPARE(ImportOptions::besideFile(":a.png", folder.path("a.mtl")), base);
    }

    void theFirstMaterialOpensUnlessOneIsNamed() {
        ImportFolder folder;
        QCOMPARE(require(folder.openText("a.mtl", twoMaterials)).name, "Old wood");
        const Material steel = require(folder.open({"a.mtl"}, "Steel"));
        QVERIFY(steel.shading == Shading::Pbr && steel.metallic == 1);
        QVERIFY(folder.open({"a.mtl"}, "Glass").error().cause.contains("\"Old wood\", \"Steel\""));
    }

    void aMetalWithoutRoughnessKeepsItsHighlightsWidth() {
        ImportFolder folder;
        QCOMPARE(require(folder.openText("a.mtl", "newmtl a\nPm 1\nNs 127.5\n")).roughness, 0.25);
        QCOMPARE(require(folder.openText("a.mtl", "newmtl a\nPm 1\nNs 127.5\nPr 0.75\n")).roughness, 0.75);
    }

    void aValueOutOfRangeIsSaidToBe() {
        ImportFolder folder;
        QCOMPARE(require(folder.openText("a.mtl", "newmtl a\nKd 2 1 0\nNs 5000\n")).diffuse,
                 (Color{1, 1, 0}));
        QVERIFY(folder.warnings.contains("diffuse") && folder.warnings.contains("specular_power"));
    }

    void lineEndsAndEncodingsDoNotMatter() {
        ImportFolder folder;
        const Material plain = require(folder.openText("a.mtl", twoMaterials));
        const QString wide = QChar(QChar::ByteOrderMark) + QString(twoMaterials);
        for (const QByteArray& text :
             {QByteArray(twoMaterials).replace('\n', "\r\n"), QByteArray(twoMaterials).replace('\n', '\r'),
              wide.toUtf8(), QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())})
            QVERIFY(require(folder.openText("a.mtl", text)) == plain);
    }

    void aMeshUsesWhatItsMtlGivesAlone() {
        ImportFolder folder;
        folder.write("Textures/Wall_Nor_DX.png", hillNormals());
        folder.write("wall_gloss.png", solidImage({1, 1, 1, 1}));
        folder.write("a.obj", triangleIn("Wall"));
        const Material alone = require(
            folder.openText("a.mtl", "newmtl Wall\nKd 1 0.5 0\nKs 0.25 0.25 0.25\nNs 64\nd 0.5\n"
                                     "Ka 0.1 0.1 0.1\nmap_Kd -s 2 3 -o 0.5 wall_gloss.png\n"
                                     "map_Bump -bm 2 D:\\art\\wall_nor_dx.png\nmap_Ns wall_gloss.png\n"));
        QVERIFY(alone.maps[Slot::Roughness].invert && alone.normalConvention == Convention::DirectX);
        QVERIFY(require(folder.open({"a.obj"})) == alone);
    }

    void itOpensFromAZipOrFolderThatHoldsNothingElse() {
        ImportFolder folder;
        QCOMPARE(require(folder.open({folder.writeZip("a.zip", {{"a.mtl", twoMaterials}})})).name,
                 "Old wood");
        folder.write("mesh/a.mtl", twoMaterials);
        folder.write("mesh/a.obj", triangleIn("Steel"));
        QCOMPARE(require(folder.open({"mesh"})).name, "Steel");
        QCOMPARE(require(folder.open({"mesh/a.mtl", "mesh/a.obj"})).name, "Steel");
    }

    void whatIsLostIsSaid() {
        ImportFolder folder;
        folder.write("broken.png", "not an image");
        require(folder.openText("a.mtl", "newmtl A\nmap_Ps s.png\nPc 0\ndecal d.png\nmap_Ka light.png\n"
                                         "map_Kd -s 2 2 broken.png\nnorm gone.png\n"));
        for (const char* lost : {"map_Ps", "decal", "light.png", "broken.png", "gone.png"})
            QVERIFY2(folder.warnings.contains(lost), qPrintable(folder.warnings));
        QVERIFY(!folder.warnings.contains("Pc"));
    }

    void anEndlessNameIsNotSought() {
        ImportFolder folder;
        require(folder.openText("a.mtl", "newmtl A\nmap_Kd " + QByteArray("%/").repeated(5000)));
        QVERIFY(folder.warnings.contains("missing"));
        const ImportOptions options{
            .locate = [](const QString&, const QString&) { return QString("sought"); }};
        QVERIFY(options.pathOf(QString(5000, 'a'), "a.mtl") != "sought");
    }

    void badFilesAreRefusedByCause() {
        ImportFolder folder;
        for (const char* line : {"Kd 0,5 0,5 0,5", "Kd 1 1", "Ns nan", "map_Kd -s a.png"})
            QVERIFY2(
                folder.openText("a.mtl", QByteArray("newmtl A\n") + line).error().cause.contains("Line 2"),
                line);
        QVERIFY(folder.openText("a.mtl", "Kd 1 1 1\n").error().cause.contains("newmtl"));
    }
};

RELIEVO_TEST(ImportMtlTest)
#include "ImportMtlTest.moc"
