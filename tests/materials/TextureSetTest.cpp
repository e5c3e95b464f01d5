#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/model/Slots.h"
#include "materials/textureset/SlotFilling.h"
#include "materials/textureset/ZipFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QTest>
#include <QtEndian>

namespace relievo::test {
namespace {

/// The pixels follow from the extension, so that a name alone describes a test file.
Result<SharedImage> imageFor(const QString& path) {
    const QString kind = fileExtension(path);
    if (kind == "broken")
        return Error{"broken", path};
    return SharedImage(std::make_shared<Image>(kind == "n"      ? hillNormals()
                                               : kind == "flat" ? solidImage({0.5F, 0.5F, 1, 1})
                                               : kind == "g"    ? solidImage({0.4F, 0, 0, 1}, 1)
                                                                : solidImage({0.9F, 0.3F, 0.1F, 0.5F}, 4)));
}

/// "base=0 roughness=2:a- dx": each slot's file by its place in `names`, with channel and inversion.
QString fillingOf(const QStringList& names) {
    const std::vector<TextureSet> sets = groupIntoSets(names);
    if (sets.size() != 1)
        return QString("%1 sets").arg(sets.size());
    const SlotFilling filling = fillSlots(sets.front(), imageFor);
    QStringList words;
    for (const Slot slot : filling.filledSlots()) {
        const Map& map = filling.maps[slot];
        words << slotInfo(slot).stem + '=' + QString::number(names.indexOf(map.path)) +
                     QStringList{"", ":g", ":b", ":a"}[int(map.channel)] + (map.invert ? "-" : "");
    }
    if (filling.convention)
        words << (filling.convention == Convention::OpenGl ? "gl" : "dx");
    return words.join(' ');
}

} // namespace

class TextureSetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slotsAreFilled_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* tag, const char* pattern, const char* parts,
                            const QString& expected) { QTest::newRow(tag) << pattern << parts << expected; };
        const QString six = "base=0 normal=1 roughness=2 metallic=3 occlusion=4 height=5";
        const QString orm = "base=0 normal=1 roughness=2:g metallic=2:b occlusion=2";
        add("Poly Haven", "rough_linen_%1_1k", "diff.c nor_gl.n rough.g metal.g ao.g disp.g nor_dx.n",
            six + " gl");
        add("Poly Haven metal", "rusty_metal_%1_4k", "col.c nor_dx.n rough.g metal.g ao.g disp.g",
            six + " dx");
        add("Poly Haven packed", "metal_plate_%1_2k", "diff.c nor_gl.n arm.c", orm + " gl");
        add("ambientCG", "Metal016_1K-JPG_%1",
            "Color.c NormalGL.n Roughness.g Metalness.g AmbientOcclusion.g Displacement.g NormalDX.n",
            six + " gl");
        add("Substance", "Gun_%1", "Base_Color.c Normal_DirectX.n Roughness.g Metallic.g Mixed_AO.g Height.g",
            six + " dx");
        add("Substance both", "Gun_%1", "Normal.n Normal_OpenGL.n", "normal=1 gl");
        add("Substance tiles", "Gun_%1.1001", "BaseColor.c Normal.n OcclusionRoughnessMetallic.c", orm);
        add("Unity", "Gun_%1", "AlbedoTransparency.c MetallicSmoothness.c Emission.c Occlusion.g",
            "base=0 roughness=1:a- metallic=1 occlusion=3 emissive=2 opacity=0:a");
        add("Unity HDRP", "Gun_%1", "BaseMap.c MaskMap.c", "base=0 roughness=1:a- metallic=1 occlusion=1:g");
        add("Megascans", "pjxef2_4K_%1", "Albedo.c Normal_LOD0.n Gloss.g AO.g Bump.g Specular.g Cavity.g",
            "base=0 normal=1 specular=5 roughness=2- occlusion=3 height=4");
        add("Megascans packed", "T_vdek_2K_%1", "BaseColor.c N.n ORDp.c",
            "base=0 normal=1 roughness=2:g occlusion=2 height=2:b");
        add("Poliigon", "Bricks01_%1_3K",
            "COL_VAR1.c NRM.n NRM16.n GLOSS.g REFL.g DISP.g DISP16.g COL_VAR2.c",
            "base=0 normal=2 specular=4 roughness=3- height=6");
        add("Poliigon workflow", "Steel016_%1_2K_METALNESS",
            "COL.c NRM.n ROUGHNESS.g METALNESS.g AO.g DISP.g", six);
        add("16 bits of a 16K set", "Tiles016_%1_16K", "NRM.n NRM_16bit.n", "normal=1");
        add("Unreal", "T_Rock_%1", "D.c N.n R.g M.g O.g B.g", six);
        add("Unreal packed", "T_Rock_%1", "BC.c N.n ORM.c", orm);
        add("other words", "a_%1", "Diffuse.c NOR.n SPEC.g depth.g E.c alpha.g",
            "base=0 normal=1 specular=2 height=3- emissive=4 opacity=5");
        add("glTF packed", "Helmet_%1", "albedo.c normal.n metalRoughness.c",
            "base=0 normal=1 roughness=2:g metallic=2:b");
        add("a metal's gloss", "Old_Metal_%1", "Color.c Gloss.g", "base=0 roughness=1-");
        add("roughness before gloss", "a_%1", "gloss.g roughness.g", "roughness=1");
        add("own map before packed", "a_%1", "orm.c roughness.g", "roughness=1 metallic=0:b occlusion=0");
        add("base without suffix", "rusty_metal%1", ".c _normal.n", "base=0 normal=1");
        add("coloured mask beside the base", "wall%1", "_mask.c .c", "base=1");
        add("colour named like a role", "%1", "painted_metal.c bumps.n", "base=0 normal=1");
        add("known convention before unknown", "a_%1", "Normal.n Normal_DX.n", "normal=1 dx");
        add("preview beside the maps", "Tiles107%1", ".c _1K_Color.c _PREVIEW.c", "base=1");
        add("flat beside real", "a_%1", "Normal.flat Bump.n", "normal=1");
        add("flat alone", "a_%1", "Color.c Normal.flat", "base=0 normal=1");
        add("grey bump", "a_%1", "color.c bump.g", "base=0 normal=1");
        add("detail normal", "a_%1", "detail_normal.n normal.n", "normal=1 detail_normal=0");
        add("pixels alone", "IMG_%1", "1.n 2.c", "base=1 normal=0");
        add("unrelated names", "%1", "stone_color.c waves_normal.n", "base=0 normal=1");
        add("broken favourite", "a_%1", "nor_gl.broken nor_dx.n", "normal=1 dx");
        add("several sets", "%1", "stone_color.c stone_normal.n wood_color.c", "2 sets");
        add("one name in two folders", "%1", "1k/a_color.c 2k/a_color.c", "2 sets");
    }

    void slotsAreFilled() {
        QFETCH(QString, pattern);
        QFETCH(QString, parts);
        QFETCH(QString, expected);
        QStringList names;
        for (const QString& part : parts.split(' '))
            names << "/set/" + pattern.arg(part.section('.', 0, 0)) + '.' + part.section('.', 1);
        QCOMPARE(fillingOf(names), expected);
    }

    void losslessCopyWinsAndTheOtherIsReported() {
        const SlotFilling filling =
            fillSlots(groupIntoSets({"/a_color.jpg", "/a_color.png"}).front(), imageFor);
        QCOMPARE(filling.maps[Slot::Base].path, "/a_color.png");
        QCOMPARE(filling.leftOut.size(), 1);
        QCOMPARE(filling.leftOut[0].brief(), "a_color.jpg: a_color.png fills the Base slot.");
    }

    void aimedFileKeepsItsChannelAndConvention() {
        QVERIFY(fillOneSlot("/a_orm.png", Slot::Metallic).maps[Slot::Metallic].channel == Channel::B);
        QVERIFY(fillOneSlot("/a_gloss.png", Slot::Roughness).maps[Slot::Roughness].invert);
        QVERIFY(fillOneSlot("/a_nor_dx.png", Slot::Normal).convention == Convention::DirectX);
    }

    void siblingsAreTheRestOfTheSet() {
        TestFolder folder;
        for (const char* name :
             {"a_color.png", "a_color.jpg", "a_normal.png", "a_preview.png", "b_rough.png"})
            folder.write(name, "x");
        QCOMPARE(siblingTextures(folder.path("a_color.png")), QStringList{folder.path("a_normal.png")});
    }

    void zipKeepsItsFolders() {
        TestFolder folder;
        Progress progress;
        const QString zip = folder.writeZip("ä.zip", {{"set/wänd.png", "one"}, {"set\\b.png", "two"}});
        QVERIFY(extractZip(zip, folder.path("out"), progress));
        QCOMPARE(contentsOf(folder.path("out/set/wänd.png")), "one");
        QCOMPARE(contentsOf(folder.path("out/set/b.png")), "two");
        const QString half = folder.write("half.zip", contentsOf(zip).chopped(40));
        QVERIFY(extractZip(half, folder.path("out"), progress).error().cause.contains("ends early"));
    }

    void zipCannotWriteOutsideItsFolder() {
        TestFolder folder;
        Progress progress;
        for (const QString& name :
             QStringList{"../x.png", "a/../../x.png", "..\\x.png", "C:/x.png", folder.path("x.png")}) {
            const QString zip = folder.writeZip("a.zip", {{"first.png", "x"}, {name, "x"}});
            QVERIFY(extractZip(zip, folder.path("out"), progress).error().cause.contains("outside"));
            QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                     QStringList{"a.zip"});
        }
    }

    void zipCannotExpandWithoutBound() {
        TestFolder folder;
        Progress progress;
        const QByteArray honest = contentsOf(folder.writeZip("a.zip", {{"a.png", QByteArray(1 << 20, 0)}}));
        const auto extractClaiming = [&](quint32 size) {
            QByteArray bytes = honest;
            qToLittleEndian(size, bytes.data() + 22);
            qToLittleEndian(size, bytes.data() + bytes.lastIndexOf("PK\1\2") + 24);
            return extractZip(folder.write("a.zip", bytes), folder.path("out"), progress);
        };
        QVERIFY(extractClaiming(limits::zipAlwaysAllowedBytes + 1).error().cause.contains("256 MiB"));
        QVERIFY(!extractClaiming(100));
        QVERIFY(fileStamp(folder.path("out/a.png")).size <= 100);
    }
};

RELIEVO_TEST(TextureSetTest)

} // namespace relievo::test

#include "TextureSetTest.moc"
