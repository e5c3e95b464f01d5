#include "editor/document/Assets.h"
#include "materials/image/ImageFile.h"
#include "materials/normalmap/Direction.h"
#include "tests/exchange/ExportStage.h"
#include "tests/support/CliRun.h"
#include "viewport/render/Renderer.h"

#include <QDir>
#include <QtEndian>

using namespace relievo;
using namespace relievo::test;

namespace {

CliRun run(const ExportStage& stage, const QString& words) {
    return runCli(words.split(' '), {stage.folder.path()});
}

Image ddsLevel(const QByteArray& file, int level, BlockFormat format) {
    int width = qFromLittleEndian<int>(file.constData() + 16);
    int height = qFromLittleEndian<int>(file.constData() + 12);
    qsizetype start = 128;
    for (; level > 0; --level, width /= 2, height /= 2)
        start += (width + 3) / 4 * ((height + 3) / 4) *
                 (format == BlockFormat::Bc1 || format == BlockFormat::Bc4 ? 8 : 16);
    return expandBlocks(file.mid(start), width, height, format);
}

QByteArray templateWith(const QByteArray& keys) {
    return R"({"format": "relievo-template", "version": 1, )" + keys + '}';
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDdsReadsBackInAnotherDecoder() {
        ExportStage stage;
        for (const auto& [source, format] :
             {std::pair("base", "bc1"), {"base", "bc3"}, {"bump", "bc4"}, {"detail_normal", "bc5"}}) {
            QCOMPARE(
                run(stage, QString("convert %1.png -o a.dds --size 64x36 --compress %2").arg(source, format))
                    .status,
                0);
            QCOMPARE(run(stage, QString("convert %1.png -o a.png --size 64x36").arg(source)).status, 0);
            const Image read = require(readImage(stage.folder.path("a.dds")));
            const Image expected = require(readImage(stage.folder.path("a.png")));
            const Image own = ddsLevel(contentsOf(stage.folder.path("a.dds")), 0,
                                       BlockFormat(QString("1345").indexOf(format[2])));
            VERIFY_AT_MOST(meanDifference(own, expected), 8);
            for (int x = 0; x < 64; ++x)
                VERIFY_AT_MOST(std::abs(read.pixel(x, 9).r - own.pixel(x, 9).r) +
                                   std::abs(read.pixel(x, 9).g - own.pixel(x, 9).g),
                               0.012);
            QCOMPARE(qFromLittleEndian<quint32>(contentsOf(stage.folder.path("a.dds")).constData() + 28), 7);
        }
    }

    void mipsAverageColourInLinearLightAndNormalsAsVectors() {
        ExportStage stage;
        const auto stripes = [](const Rgba& even, const Rgba& odd) {
            return paint(16, [=](float u, float) { return int(u * 16) % 2 == 0 ? even : odd; });
        };
        stage.folder.write("wall_color.png", stripes({0, 0, 0, 1}, {1, 1, 1, 1}));
        stage.folder.write("wall_normal.png",
                           stripes(encoded({0.6F, 0.48F, 0.64F}), encoded({-0.6F, 0.48F, 0.64F})));
        const QString words =
            "export wall_color.png wall_normal.png -o out --template gltf --image-format dds --set "
            "shading=pbr --set roughness=0.2 --set normal_convention=opengl --set name=w";
        QCOMPARE(run(stage, words).status, 0);
        const auto texel = [&](const QString& name, int level, BlockFormat format) {
            return ddsLevel(contentsOf(stage.folder.path("out/w_" + name + ".dds")), level, format)
                .pixel(0, 0);
        };
        VERIFY_AT_MOST(std::abs(texel("baseColor", 2, BlockFormat::Bc1).g - 188.0 / 255), 0.01);
        VERIFY_AT_MOST(degreesBetween(decoded(texel("normal", 2, BlockFormat::Bc5)), {0, 0.6F, 0.8F}), 1);
        VERIFY_AT_MOST(std::abs(texel("occlusionRoughnessMetallic", 1, BlockFormat::Bc1).g - 0.2), 0.01);

        QCOMPARE(run(stage, words + " --roughen-mips").status, 0);
        VERIFY_AT_MOST(std::abs(texel("occlusionRoughnessMetallic", 0, BlockFormat::Bc1).g - 0.2), 0.01);
        // The mean vector is 0.8 long, so the variance is 0.25.
        VERIFY_AT_MOST(std::abs(texel("occlusionRoughnessMetallic", 1, BlockFormat::Bc1).g -
                                std::pow(0.0016 + 2 * 0.25, 0.25)),
                       0.02);
    }

    void roughenedMipsAreMirroredWithTheirMaps() {
        ExportStage stage;
        stage.folder.write("wall_normal.png", paint(32, [](float u, float) {
                               return encoded(u > 0.5F
                                                  ? Direction{0, 0, 1}
                                                  : Direction{int(u * 32) % 2 == 0 ? 0.6F : -0.6F, 0, 0.8F});
                           }));
        QCOMPARE(run(stage, "export wall_normal.png -o out --template gltf --image-format dds --roughen-mips "
                            "--set shading=pbr --set roughness=0.2 --set uv_scale=-1,1 --set name=w")
                     .status,
                 0);
        const Image level = ddsLevel(contentsOf(stage.folder.path("out/w_occlusionRoughnessMetallic.dds")), 1,
                                     BlockFormat::Bc1);
        VERIFY_AT_MOST(level.pixel(3, 3).g, 0.25);
        QVERIFY(level.pixel(12, 3).g > 0.7);
    }

    void aLossIsLaidToEachPartOnce() {
        ExportFiles files;
        files.startPart("a");
        for (int map = 0; map < 2; ++map)
            files.drop({}, "Lost.");
        QCOMPARE(files.losses(2), QStringList{inQuotes("a") + ": Lost."});
    }

    void aBatchKeepsEachMaterialToItsOwnFiles() {
        ExportStage stage;
        for (const char* name : {"in/a/wall_color.png", "in/b/wall_color.png", "photo/p.png"})
            stage.folder.write(name, contentsOf(stage.folder.path("base.png")));
        for (const char* words : {"export in -o in/out --to unreal", "export in/a in/b -o two --to unreal",
                                  "export in -o again --to unreal"})
            QCOMPARE(run(stage, words).status, 0);
        for (const char* place : {"in/out", "two", "again"})
            QCOMPARE(QStringList(stage.contents(place).keys()).filter("_D."),
                     (QStringList{"T_a_wall_D.png", "T_b_wall_D.png"}));

        QCOMPARE(run(stage, "make photo/p.png -o photo/wall.mat").status, 0);
        QCOMPARE(run(stage, "export photo -o one --to unreal").status, 0);
        QVERIFY(stage.contents("one").contains("T_wall_N.png"));
        QCOMPARE(run(stage, "export normal.png --set name=wall -o photo --template gltf").status, 2);
    }

    void aTemplateSaysWhatItHasNoChannelFor() {
        ExportStage stage;
        stage.folder.write(
            "t.json", templateWith(R"("files": [{"map": "N", "r": "normal.r", "g": "normal.g", "b": 0}])"));
        const CliRun done = run(stage, "export normal.png --set name=a --set shading=pbr --set metallic=1 "
                                       "--template t.json --image-format dds -o out");
        QVERIFY(done.messages.contains("Metallic"));
        QVERIFY(!contentsOf(stage.folder.path("out/a_N.dds")).left(128).contains("DXT1"));
    }

    void everyTargetTakesASizeAFormatAndNames_data() { addTargetRows(); }

    void everyTargetTakesASizeAFormatAndNames() {
        QFETCH(QString, key);
        ExportStage stage;
        const Format& format = *std::ranges::find(exportFormats(), key, &Format::key);
        const DocumentState state = stage.state(
            "name=wall shading=pbr base_map=base.png normal_map=normal.png roughness_map=roughness.png "
            "roughness=0.7 diffuse=0.9,0.6,0.3 normal_strength=1.5 mesh=plane");
        Progress progress;
        for (int round = 0; round < 2; ++round) { // the second goes over the first
            const ExportOptions options{.images = {16 << round,
                                                   format.holdsMesh ? ShippedFormat::Jpg : ShippedFormat::Tga,
                                                   {},
                                                   "x-{name}-{map}"},
                                        .makesLook = true};
            const PreparedExport prepared = require(prepareExport(
                state, format,
                stage.folder.path(format.extension.isEmpty() ? "out" : "out/a." + format.extension), options,
                stage.cache, progress));
            QVERIFY(writeExport(prepared, progress));
            QVERIFY(prepared.images.size() >= 3);
            for (const ExportFiles::WrittenImage& image : prepared.images) {
                QVERIFY2(image.name.section('/', -1).startsWith("x-wall-"), qPrintable(image.name));
                QCOMPARE(key == "glb" ? image.shipped.size.width()
                                      : require(readImage(stage.folder.path("out/" + image.name))).width(),
                         16 << round);
            }
            QVERIFY(prepared.look->normalError->x > 0.1 && prepared.look->normalError->x < 5);
            Scene scene = makeScene(state, loadAssets(Needs(state), {}, stage.cache, progress));
            scene.materials = {prepared.look->materials.begin()->second};
            VERIFY_AT_MOST(meanDifference(require(ExportStage::renderer->picture(scene, {64, 64})),
                                          stage.draw(state, 64)),
                           2);
        }
    }

    void aDetailMapDoesNotGrowTheNormalMap() {
        ExportStage stage;
        stage.folder.write("large.png", hillNormals(1024));
        for (const Format& format : exportFormats()) {
            const PreparedExport prepared = require(stage.exportTo(
                format.key, stage.state("normal_map=large.png detail_normal_map=large.png"), format.key));
            for (const ExportFiles::WrittenImage& image : prepared.images)
                VERIFY_AT_MOST(image.shipped.size.width(), 1024);
        }
    }

    void aTemplatePacksMapsInvertedMapsAndConstants() {
        ExportStage stage;
        stage.folder.write(
            "t.json",
            templateWith(
                R"("names": "{map}.{name}", "files": [{"map": "m", "r": "1-roughness", "g": 0.25, "b": "normal.g", "a": "metallic"}])"));
        const CliRun done =
            run(stage, "export -o out --template t.json --set shading=pbr --set roughness=0.2 --set "
                       "metallic=0.6 --set base_map=base.png --set name=../../up");
        QCOMPARE(done.status, 0);
        QVERIFY(done.messages.contains("no channel for Base"));
        QCOMPARE(stage.contents("out").size(), 1);
        const Rgba texel =
            require(readImage(stage.folder.path("out/" + stage.contents("out").firstKey()))).pixel(0, 0);
        VERIFY_AT_MOST(std::abs(texel.r - 0.8) + std::abs(texel.g - 0.25) + std::abs(texel.b - 0.5) +
                           std::abs(texel.a - 0.6),
                       0.01);
        for (const auto& [name, path] : listTemplates({}))
            QCOMPARE(require(readTemplate(name)).json(), contentsOf(path));
    }

    void aTemplateWithAMistakeIsRefusedByKey() {
        for (const auto& [keys, message] :
             {std::pair(R"("files": [{"map": "a", "r": "rougness"}])", R"("files[0].r" must be)"),
              {R"("files": [{"map": "a", "r": 2}])", "files[0].r"},
              {R"("files": [{"map": "a", "r": 1, "b": 1}])", R"("files[0].g" is missing)"},
              {R"("files": [{"map": "../a", "r": 1}])", "files[0].map"},
              {R"("files": [{"map": "a", "r": 1}, {"map": "A", "r": 1}])", "files[1].map"},
              {R"("files": [{"map": "a", "red": 1}])", "files[0].red"},
              {R"("names": "../{map}", "files": [{"map": "a", "r": 1}])", R"("names" must)"},
              {R"("names": "{nmae}{map}")", R"("names" must)"},
              {R"("file": [])", R"(Did you mean "files")"},
              {R"("files": [],)", "line 1"}}) {
            const Result<PackingTemplate> packing = parseTemplate(templateWith(keys), "t.json");
            QVERIFY2(!packing && packing.error().cause.contains(message), keys);
        }
    }

    void aFolderOfSetsAndPresetsExportsWholeOrNotAtAll() {
        ExportStage stage;
        for (const QString name : {"in/moss", "in/sand", "in/old/sand", "in/own"}) {
            stage.folder.write(name + "_normal.png", hillNormals(16));
            stage.folder.write(name + "_color.png", solidImage({1, 0, 0, 1}));
        }
        stage.folder.write("in/painted.mat",
                           R"({"format": "relievo-material", "version": 1, "base_map": "own_color.png"})");
        QCOMPARE(run(stage, "export in -o in/out --to glb").status, 0);
        QCOMPARE(stage.contents("in/out").keys(),
                 QStringList({"in_sand.glb", "moss.glb", "old_sand.glb", "painted.glb"}));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(run(stage, "export in -o in/out --to unreal --size 8").status, 0);
            QCOMPARE(stage.contents("in/out").size(), 4 + 3 * 3 + 2);
        }
        const auto before = stage.contents("in/out");
        stage.folder.write("in/sand_normal.png", "damaged");
        QCOMPARE(run(stage, "export in -o in/out --to unreal --size 4").status, 2);
        QCOMPARE(stage.contents("in/out"), before);
    }
};

RELIEVO_TEST(ShippingTest)
#include "ShippingTest.moc"
