#include "materials/image/ImageEncoder.h"
#include "materials/model/MatFile.h"
#include "tests/bake/BakeFolder.h"
#include "viewport/bake/NamePairs.h"

#include <QDir>

using namespace relievo;
using namespace relievo::test;

class BakeCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesSayTheirSide() {
        for (const auto& [name, side, stem] : {std::tuple("lid_low", BakeName::Low, "lid"),
                                               {"Lid_HIGH_bolts", BakeName::High, "Lid"},
                                               {"lid_low.001", BakeName::Low, "lid"},
                                               {"LidHighPoly", BakeName::High, "Lid"},
                                               {"low_wall_high", BakeName::High, "low_wall"},
                                               {"lid-hp2", BakeName::High, "lid"},
                                               {"high", BakeName::High, ""},
                                               {"torso_high_strap_low", BakeName::High, "torso"},
                                               {"lid_cage", BakeName::Cage, "lid"},
                                               {"pillow", BakeName::Neither, "pillow"},
                                               {"left_thigh", BakeName::Neither, "left_thigh"},
                                               {"arm_lower", BakeName::Neither, "arm_lower"}}) {
            QCOMPARE(BakeName(name).side, side);
            QCOMPARE(BakeName(name).stem, stem);
        }
    }

    void aPresetBakesAgainToTheSameBytes() {
        BakeFolder folder;
        const ObjShapes high = ObjShapes().box(1, false, 0.2F, 20);
        QCOMPARE(folder
                     .bake(ObjShapes().box(1, true), high,
                           "--maps normal,occlusion,height --to directx --engine godot")
                     .status,
                 0);
        Warnings warnings;
        const Preset preset = require(readMatFile(folder.path("out.mat"), warnings));
        QCOMPARE(preset.preview.mesh, folder.path("a.obj"));
        QCOMPARE(preset.preview.bake.sculpts, QStringList{folder.path("b.obj")});
        QCOMPARE(preset.material.maps[Slot::Occlusion].path, folder.path("out_occlusion.png"));
        QCOMPARE(preset.material.normalConvention, Convention::DirectX);
        QCOMPARE(folder.map("height").depth(), Depth::Bits16);
        QCOMPARE(folder.run("check out.mat").status, 0);
        const auto bytes = [&] {
            return contentsOf(folder.path("out_normal.png")) + contentsOf(folder.path("out_occlusion.png")) +
                   contentsOf(folder.path("out.mat"));
        };
        const QByteArray first = bytes();
        QVERIFY(QFile::remove(folder.path("out_normal.png")));
        QCOMPARE(folder.run("bake out.mat").status, 0);
        QCOMPARE(bytes(), first);
        folder.write("b.obj", ObjShapes().box(1, false, 0.3F, 20).text());
        QCOMPARE(folder.run("bake out.mat").status, 0);
        QVERIFY(bytes() != first);
    }

    void aPresetKeepsItsEditsAndACopyGetsMapsOfItsOwn() {
        BakeFolder folder;
        const ObjShapes high = ObjShapes().floater({}, 0.8F, 0.2F);
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), high).status, 0);
        QCOMPARE(folder.run("export out.mat -o out.mat --set roughness=0.123").status, 0);
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), high, "--samples 2").status, 0);
        QVERIFY(contentsOf(folder.path("out.mat")).contains("0.123"));
        const QByteArray own = contentsOf(folder.path("out_normal.png"));
        QVERIFY(QFile::copy(folder.path("out.mat"), folder.path("copy.mat")));
        QCOMPARE(folder.run("bake copy.mat --to directx").status, 0);
        QCOMPARE(contentsOf(folder.path("out_normal.png")), own);
        QVERIFY(contentsOf(folder.path("copy.mat")).contains("copy_normal.png"));
    }

    void theDoctorPassesABakeThatCancelsStrongShading() {
        BakeFolder folder;
        for (const float rounding : {0.0F, 0.2F, 1.0F}) {
            const ObjShapes high = ObjShapes().box(1, false, rounding, 20);
            QCOMPARE(
                folder.bake(ObjShapes().box(1, true), high, "--size 256 --maps normal,height,object_normal")
                    .status,
                0);
            const CliRun checked = folder.run("check .");
            QVERIFY2(checked.status == 0, checked.output);
            QCOMPARE(folder.run("bake out.mat --maps normal -o unsigned.tga").status, 0);
            QVERIFY(!folder.run("check unsigned.tga").output.contains("error: The whole map leans"));
            QFile::remove(folder.path("unsigned.tga"));
        }
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), ObjShapes().floater({}, 0.8F, 0.2F)).status, 0);
        QCOMPARE(folder.run("check out_normal.png --expect directx").status, 1);
    }

    void aFileThatNoBakeMadeIsNotReplaced() {
        BakeFolder folder;
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), {}).status, 0);
        folder.write("out_normal.png", hillNormals());
        const QByteArray painted = contentsOf(folder.path("out_normal.png"));
        const CliRun refused = folder.run("bake out.mat --maps normal,occlusion");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.messages.contains("--replace"));
        QCOMPARE(contentsOf(folder.path("out_normal.png")), painted);
        QVERIFY(!QFile::exists(folder.path("out_occlusion.png")));
        QCOMPARE(folder.run("bake out.mat --replace").status, 0);

        // A paint program may keep the signature.
        QByteArray edited = contentsOf(folder.path("out_normal.png"));
        QVERIFY(!pngSignature(folder.path("out_normal.png")).isEmpty());
        edited[50] = char(edited[50] ^ 1);
        QVERIFY(pngSignature(folder.write("out_normal.png", edited)).isEmpty());
    }

    void eachMaterialAndTileHasItsOwnMaps() {
        BakeFolder folder;
        const ObjShapes high =
            ObjShapes().square({0, 0, 0}, 1).floater({3, 0, 0}, 0.8F, 0.2F).square({6, 0, 0}, 1);
        ObjShapes low;
        low.line("usemtl skin")
            .square({}, 1)
            .square({3, 0, 0}, 1, {1.1, 0}, {2, 1})
            .line("usemtl ../eyes")
            .square({6, 0, 0}, 1);
        QCOMPARE(folder.bake(low, high).status, 0);
        QCOMPARE(
            QDir(folder.path()).entryList({"*.png"}),
            QStringList({"out__._eyes_normal.png", "out_skin_normal.1001.png", "out_skin_normal.1002.png"}));
        QVERIFY(steepestIn(folder.map("skin_normal.1001")) < 1 &&
                steepestIn(folder.map("skin_normal.1002")) > 10);
        QCOMPARE(folder.run("render out.mat -o seen.png --size 32x32").status, 0);
    }

    void aMirroredCopyMovedAsideSharesItsMap() {
        BakeFolder folder;
        const ObjShapes high = ObjShapes().square({0, 0, 0}, 1).floater({3, 0, 0}, 0.8F, 0.2F);
        QCOMPARE(folder.bake(ObjShapes().square({}, 1).square({3, 0, 0}, 1, {2, 0}, {1, 1}), high).status, 0);
        QCOMPARE(folder.codes(), "");
        VERIFY_AT_MOST(steepestIn(folder.map("normal")), 0.4);
        QCOMPARE(folder.bake(ObjShapes().square({}, 1).square({3, 0, 0}, 1, {1, 0}, {0, 1}), high).status, 0);
        QCOMPARE(folder.codes(), "overlapping_uvs");
    }

    void theReportNamesWhatIsWrong() {
        BakeFolder folder;
        const auto codesOf = [&](const ObjShapes& low, const ObjShapes& high, const QString& options = {}) {
            return folder.bake(low, high, options).status == 0 ? folder.codes() : "failed";
        };
        const ObjShapes low = ObjShapes().box(1, true);
        QCOMPARE(codesOf(low, ObjShapes().box(1, false)), "");
        QCOMPARE(codesOf(low, ObjShapes().box(100, false)), "scale_differs rays_missed");
        QCOMPARE(codesOf(low, ObjShapes().sphere({9, 0, 0}, 1, 8)), "meshes_apart rays_missed");
        QCOMPARE(codesOf(ObjShapes().square({}, 1), ObjShapes().square({1, 0, 0}, 1), "--distance 0.1"),
                 "meshes_apart rays_missed");
        VERIFY_AT_MOST(std::abs(folder.report["missed"].toDouble() - 0.5), 0.01);
        QCOMPARE(codesOf(ObjShapes().square({}, 1, {0, 0}, {5, 5}), {}).left(10), "tiling_uvs");
        const ObjShapes roof =
            ObjShapes().line("v 0 0 0\nv 1 0 1\nv 1 1 1\nv 0 1 0\nv 2 0 0\nv 2 1 0\nvt 0 0\nvt .5 0\nvt .5 "
                             "1\nvt 0 1\nvt 1 0\nvt 1 1\nvn -1 0 1\nvn 1 0 1\n"
                             "f 1/1/1 2/2/1 3/3/1 4/4/1\nf 2/2/2 5/5/2 6/6/2 3/3/2");
        QCOMPARE(codesOf(roof, {}), "hard_edge_without_seam");
        QCOMPARE(codesOf(ObjShapes()
                             .line("o a_low")
                             .square({}, 1, {0, 0}, {0.4, 1})
                             .line("o strap_low")
                             .square({3, 0, 0}, 1, {0.5, 0}),
                         ObjShapes().line("o a_high").square({}, 1)),
                 "no_partner");
        QCOMPARE(folder.report["findings"][0]["objects"], QJsonValue(QJsonArray{"strap_low"}));
    }

    void anExportKeepsTheFrameThatWasBakedFor() {
        BakeFolder folder;
        for (const auto& [engine, hasTangents] : {std::pair("three", false), {"godot", true}}) {
            QCOMPARE(
                folder
                    .bake(ObjShapes().box(1, true), ObjShapes().box(1, false), QString("--engine ") + engine)
                    .status,
                0);
            QCOMPARE(folder.codes(), hasTangents ? "" : "no_tangents");
            QCOMPARE(folder.run("export out.mat -o out.glb").status, 0);
            QCOMPARE(contentsOf(folder.path("out.glb")).contains("TANGENT"), hasTangents);
        }
    }

    void oneFileMayHoldBothMeshes() {
        BakeFolder folder;
        QCOMPARE(
            folder
                .bake(ObjShapes().line("o lid_low").square({}, 1).line("o lid_high").floater({}, 0.8F, 0.2F),
                      {})
                .status,
            0);
        QVERIFY(steepestIn(folder.map("normal")) > 10);
    }

    void anyUnitAndPlaceGiveTheSameMap() {
        BakeFolder folder;
        QCOMPARE(folder.bake(ObjShapes().sphere({}, 1, 6), ObjShapes().sphere({}, 1, 24)).status, 0);
        const Image usual = folder.map("normal");
        for (const float scale : {1e-4F, 1e5F}) {
            const glm::vec3 place = glm::vec3(20, 3, 0) * scale;
            QCOMPARE(
                folder.bake(ObjShapes().sphere(place, scale, 6), ObjShapes().sphere(place, scale, 24)).status,
                0);
            QCOMPARE(folder.report["missed"].toDouble(), 0);
            VERIFY_AT_MOST(meanDifference(folder.map("normal"), usual), 1);
        }
    }

    void badInputIsRefusedWithAWayOut() {
        BakeFolder folder;
        const ObjShapes square = ObjShapes().square({}, 1);
        for (const auto& [options, message] : {std::pair("--maps nromal", "Did you mean \"normal\""),
                                               {"--maps normal,id -o a.png", "An image takes one map"},
                                               {"--samples 2.5", "whole number"},
                                               {"--size 99999", "16384"},
                                               {"--distance -1", "--distance takes"},
                                               {"--engine cry", "unity-urp"},
                                               {"--high gone.obj", "gone.obj"},
                                               {"-o a.tga --depth 16", "8 bits"},
                                               {"-o no/a.png", "folder does not exist"},
                                               {"-o a.xyz", ".png"}}) {
            const CliRun run = folder.bake(square, square, options);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(message), run.messages);
        }
        const CliRun unwrapped = folder.bake(ObjShapes().line("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"), square);
        QCOMPARE(unwrapped.status, 2);
        QVERIFY(unwrapped.messages.contains("Unwrap it"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"a.obj", "b.obj"}));
    }
};

RELIEVO_TEST(BakeCommandTest)
#include "BakeCommandTest.moc"
