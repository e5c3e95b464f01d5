#include "editor/document/ApplySources.h"
#include "editor/document/Assets.h"
#include "materials/core/Files.h"
#include "materials/doctor/Diagnosis.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/model/MatFile.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"
#include "viewport/scene/EnvironmentFile.h"

#include <QDir>
#include <QTest>

#include <set>

namespace relievo::test {
namespace {

QFileInfoList presetFiles() {
    return QDir(installedPath("share/relievo/presets")).entryInfoList({"*.mat"});
}

Material materialOf(const QString& path) {
    Warnings warnings;
    return require(readMatFile(path, warnings)).material;
}

double stepBetweenRows(const Image& image, int one, int other) {
    const std::uint8_t* a = image.row(one);
    const std::uint8_t* b = image.row(other);
    double sum = 0;
    for (std::size_t i = 0; i < image.rowBytes(); ++i)
        sum += std::abs(a[i] - b[i]);
    return sum / double(image.rowBytes());
}

/// Whether the step from `lastRow` round to the first row is like the steps near it. For 8-bit images.
bool closesAt(const Image& image, int lastRow) {
    double nearby = 0;
    for (int i = 0; i < 10; ++i)
        nearby = std::max(
            {nearby, stepBetweenRows(image, i, i + 1), stepBetweenRows(image, lastRow - i, lastRow - i - 1)});
    return stepBetweenRows(image, lastRow, 0) <= 1.25 * nearby + 0.25;
}

void addPresetRows() {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : presetFiles())
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
}

} // namespace

class BuiltInPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresetThatNamesTheFilesOfAnEarlierReleaseOpensWhole() {
        TestFolder folder;
        const QString map = installedPath("share/relievo/presets/textures/lava_color.");
        Preset earlier;
        earlier.material.maps[Slot::Base].path = map + "png";
        earlier.preview.environment = installedPath("share/relievo/environments/sunset.hdr");
        const QString path = folder.path("earlier.mat");
        QVERIFY(writeFile(path, matFileBytes(earlier, path)));
        Warnings warnings;
        const Preset read = require(readMatFile(path, warnings));
        QCOMPARE(read.material.maps[Slot::Base].path, map + "webp");
        QCOMPARE(read.preview.environment, "sunset");
    }

    void aBuiltInPanoramaLightsAsItsFileDoes() {
        TestFolder folder;
        for (const QString backdrop : {"blurred", "sharp"}) {
            const auto picture = [&](const QString& environment) {
                runCli({"render", "-o", folder.path("a.png"), "--size", "96x64", "--set", "shading=pbr",
                        "--set", "roughness=0.3", "--set", "metallic=1", "--set", "backdrop=" + backdrop,
                        "--set", "environment=" + environment});
                const auto remove = qScopeGuard([&] { QFile::remove(folder.path("a.png")); });
                return require(readImage(folder.path("a.png")));
            };
            for (const QString name : {"studio", "sunset"}) {
                const Image panorama =
                    require(readPackedPanorama(installedPath("share/relievo/environments/" + name)));
                QVERIFY(meanDifference(picture(name), picture(folder.write(name + ".hdr", panorama))) < 0.05);
            }
        }
    }

    void aDozenWithTheirOwnNamesCoverTheShadingModels() {
        std::set<Shading> models;
        std::set<QString> names;
        for (const QFileInfo& file : presetFiles()) {
            const Material material = materialOf(file.filePath());
            QVERIFY(!material.name.isEmpty());
            QVERIFY(names.insert(material.name).second);
            models.insert(material.shading);
        }
        QVERIFY(names.size() >= 12);
        QVERIFY(models == std::set({Shading::Phong, Shading::Lambert, Shading::Pbr}));
    }

    void eachOpensWithoutAWarning_data() { addPresetRows(); }
    void eachOpensWithoutAWarning() {
        QFETCH(QString, path);
        AssetCache cache;
        Progress progress;
        Sources sources = require(readSources({.files = {path}}, cache, progress));
        const DocumentState state =
            require(applySources({}, sources, MeshMaterials::ItsOwn, sources.warnings));
        const Assets assets = loadAssets(Needs(state), {}, cache, progress);
        for (const Warnings& warnings : {sources.warnings, assets.errors()})
            if (!warnings.empty())
                QFAIL(qPrintable(warnings.front().message()));
        for (const Slot slot : {Slot::Base, Slot::Normal})
            QVERIFY(assets.texture(state.material(), slot).value);
    }

    void everyMapTiles_data() { addPresetRows(); }
    void everyMapTiles() {
        QFETCH(QString, path);
        const Material material = materialOf(path);
        std::set<QString> files;
        for (const Map& map : material.maps.values)
            files.insert(map.path);
        files.erase("");
        for (const QString& file : files) {
            const Image image = require(readImage(file));
            QCOMPARE(image.depth(), Depth::Bits8);
            QVERIFY2(closesAt(image, image.height() - 1), qPrintable(file));
            QVERIFY2(closesAt(reorient(image, false, false, true), image.width() - 1), qPrintable(file));
        }
        // A part of a repeat would leave a seam where a mesh's UVs wrap.
        QCOMPARE(std::round(material.uvScale.x), material.uvScale.x);
        QCOMPARE(std::round(material.uvScale.y), material.uvScale.y);
    }

    void theTilingMeasureSeesACrop() {
        const Image hills = hillNormals(256);
        QVERIFY(closesAt(hills, 255));
        QVERIFY(!closesAt(hills, 245));
    }

    void everyNormalMapIsHealthy_data() { addPresetRows(); }
    void everyNormalMapIsHealthy() {
        QFETCH(QString, path);
        const Material material = materialOf(path);
        QCOMPARE(material.normalConvention, Convention::OpenGl);
        const Diagnosis diagnosis = diagnose(require(readImage(material.maps[Slot::Normal].path)));
        QCOMPARE(diagnosis.kind, MapKind::TangentNormals);
        QVERIFY(diagnosis.verdict.convention != Convention::DirectX);
        if (!diagnosis.findings.empty())
            QFAIL(qPrintable(diagnosis.findings.front().title));
    }
};

RELIEVO_TEST(BuiltInPresetsTest)

} // namespace relievo::test

#include "BuiltInPresetsTest.moc"
