#include "materials/core/Files.h"
#include "materials/image/ImageFile.h"
#include "materials/image/Texture.h"
#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/Evidence.h"
#include "materials/normalmap/NormalToHeight.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/TestRunner.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/meshcheck/MeshCheck.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

bool names(const Image& image, Fault fault) {
    return findFault(diagnose(image).findings, fault) != nullptr;
}

int runCli(const QStringList& arguments, QByteArray* output = nullptr) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/relievo-cli", arguments);
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return -1;
    if (output)
        *output = process.readAllStandardOutput();
    return process.exitCode();
}

} // namespace

class DoctorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void tellsTheConventionOfSpritesAndLargeMaps() {
        for (const int side : {16, 128, 1100}) {
            const Image map =
                heightToNormal(roughHeight(side, side, side / 5), {.depth = 2.0 / side}, Depth::Bits8);
            QCOMPARE(diagnose(map).verdict.convention, Convention::OpenGl);
            const Diagnosis flipped = diagnose(withGreenFlipped(map), {Convention::OpenGl});
            QVERIFY(findFault(flipped.findings, Fault::ConventionMismatch));
        }
    }

    void noiseAndStripesGetNoVerdict() {
        const Image one = roughNormals();
        const Image other = heightToNormal(roughHeight(128, 128, 30, 2));
        QVERIFY(!diagnose(paint(128, [&](float u, float v) {
                     return Rgba{one.pixel(int(u * 128), int(v * 128)).r,
                                 other.pixel(int(u * 128), int(v * 128)).g, 1, 1};
                 })).verdict.convention);
        QVERIFY(!diagnose(paint(64, [](float u, float) {
                     return encoded(unit({std::sin(50 * u), 0, 2}));
                 })).verdict.convention);
    }

    void eachMendRestoresTheTexture() {
        const Image healthy = roughNormals();
        QVERIFY(diagnose(healthy).findings.empty());
        for (const Damage& damage : damages) {
            const auto broken = std::make_shared<Image>(changed(healthy, damage.apply, 4));
            const Diagnosis diagnosis = diagnose(*broken);
            const Finding* finding = findFault(diagnosis.findings, damage.fault);
            QVERIFY2(finding && finding->severity == Severity::Error, damage.name);
            QVERIFY2(meanDifference(evidenceImage(*broken, {}, damage.fault),
                                    evidenceImage(healthy, {}, damage.fault)) > 10,
                     damage.name);
            Material material;
            material.maps[Slot::Normal].path = "/map.png";
            finding->mend(material);
            const Texture texture = makeTexture(broken, textureRequest(material, Slot::Normal));
            QVERIFY2(medianAngle(*texture.levels[0], healthy) < 1.5F, damage.name);
            QVERIFY2(diagnose(*broken, normalMapUse(material)).findings.empty(), damage.name);
            fillSlot(material, Slot::Normal, {"/other.png"});
            QVERIFY(repairsOf(material) == NormalRepairs());
        }
    }

    void reportsARepairThatTheFileNoLongerNeeds() {
        QVERIFY(findFault(diagnose(roughNormals(), {.repairs = {GammaFault::Darkened}}).findings,
                          Fault::GammaEncoded));
    }

    void namesWhatNoSettingMends() {
        QVERIFY(names(roughHeight(64, 64), Fault::HeightMap));
        QVERIFY(names(changed(roughHeight(64, 64),
                              [](Rgba t) {
                                  return Rgba{t.r, 0.6F * t.r, 0.4F * t.r, 1};
                              }),
                      Fault::NotANormalMap));
        QVERIFY(names(solidImage(encoded({})), Fault::Flat));
        QVERIFY(names(paint(64,
                            [](float u, float v) {
                                return encoded({std::sin(3.14F * v) * std::cos(6.28F * u),
                                                std::cos(3.14F * v),
                                                std::sin(3.14F * v) * std::sin(6.28F * u)});
                            }),
                      Fault::ObjectSpace));
        QVERIFY(names(cropped(roughNormals(256), 0, 0, 200, 256), Fault::Seam));
        const Image swell = roughHeight(512, 512, 1);
        QVERIFY(names(heightToNormal(swell, {}, Depth::Bits8), Fault::Banding));
        QVERIFY(!names(heightToNormal(swell), Fault::Banding));
    }

    void heightSurvivesTheRoundTripAtAnySize() {
        for (const Edges edges : {Edges::Tile, Edges::Clamp}) {
            for (const auto& [width, rows] : {std::pair(128, 128), std::pair(211, 97)}) {
                const Image height = edges == Edges::Tile ? roughHeight(width, rows)
                                                          : cropped(roughHeight(256, 256), 9, 5, width, rows);
                const Image normals = heightToNormal(height, {.edges = edges}, Depth::Bits8);
                QVERIFY(correlation(normalToHeight(normals, Convention::OpenGl, edges).image, height) > 0.99);
                QVERIFY(
                    correlation(normalToHeight(withGreenFlipped(normals), Convention::DirectX, edges).image,
                                height) > 0.99);
            }
        }
    }

    void theEmptyHeightSlotTakesTheNormalsHeight() {
        Material material{.heightFromNormals = true};
        material.maps[Slot::Normal].path = "/map.png";
        const Texture texture =
            makeTexture(std::make_shared<Image>(roughNormals()), textureRequest(material, Slot::Height));
        QVERIFY(correlation(*texture.levels[0], roughHeight(128, 128)) > 0.99);
    }

    void blurAndFiltersSoftenTheSlopes() {
        const auto tilt = [](const BumpOptions& options) {
            return medianAngle(heightToNormal(roughHeight(64, 64), options), solidImage(encoded({})));
        };
        QVERIFY(tilt({.blur = 2}) < tilt({}) / 2);
        QVERIFY(tilt({.filter = SlopeFilter::Sobel}) < tilt({.filter = SlopeFilter::Scharr}));
        QVERIFY(tilt({.filter = SlopeFilter::Scharr}) < tilt({}));
    }

    void blendingAddsTheTilts() {
        const auto tilted = [](float radians) {
            return solidImage(encoded({std::sin(radians), 0, std::cos(radians)}), 3, Depth::Bits16);
        };
        QVERIFY(medianAngle(blendNormals(tilted(0.3F), tilted(0.4F)), tilted(0.7F)) < 0.1F);
        QVERIFY(medianAngle(blendNormals(roughNormals(), tilted(0)), roughNormals()) < 0.1F);
    }

    void findsAMeshsFaults() {
        for (const char* name : {"sphere", "plane", "cube", "cylinder", "torus"})
            QVERIFY2(checkMesh(makePrimitive(name), false).empty(), name);
        const auto planeWith = [](void (*change)(Vertex&)) {
            Mesh mesh = makePrimitive("plane");
            std::for_each(mesh.vertices.begin(), mesh.vertices.end(), change);
            return checkMesh(mesh, false);
        };
        QVERIFY(findFault(planeWith([](Vertex& vertex) { vertex.uv.x = 0; }), Fault::UvsWithoutArea));
        QVERIFY(findFault(planeWith([](Vertex& vertex) { vertex.tangent.w *= -1; }), Fault::TangentsNotMikk));
        QVERIFY(findFault(checkMesh(makePrimitive("plane"), true), Fault::NoUvs));
        Mesh creased = makePrimitive("plane");
        for (int corner = 0; corner < 3; ++corner) {
            creased.vertices.push_back(creased.vertices[creased.indices[corner]]);
            creased.vertices.back().normal = {0, 0.6F, 0.8F};
            creased.indices[corner] = std::uint32_t(creased.vertices.size() - 1);
        }
        QVERIFY(findFault(checkMesh(creased, false), Fault::HardEdgeWithoutSeam));
    }

    void checkFailsUntilFixHasRun() {
        TestFolder folder;
        const QString broken = folder.write("set/wall_normal.png", changed(roughNormals(), damages[0].apply));
        folder.write("set/wall_color.png", solidImage({0.7F, 0.2F, 0.1F, 1}));
        QByteArray json;
        QCOMPARE(runCli({"check", "--json", folder.path("set")}, &json), 1);
        const QJsonDocument report = QJsonDocument::fromJson(json);
        QCOMPARE(report["maps"][0]["convention"].toString(), "opengl");
        QCOMPARE(report["maps"][0]["findings"][0]["code"].toString(), "gamma_encoded");
        QVERIFY(report["maps"][1].isUndefined());
        const QString fixed = folder.path("fixed.png");
        QCOMPARE(runCli({"fix", broken, "-o", fixed, "--to", "directx"}), 0);
        QCOMPARE(runCli({"check", fixed, "--expect", "directx"}), 0);
        QCOMPARE(runCli({"check", fixed, "--expect", "opengl"}), 1);
        QCOMPARE(runCli({"check",
                         folder.write(
                             "wall.mat",
                             R"({"format": "relievo-material", "version": 1, "normal_map": "fixed.png"})")}),
                 1);
        QCOMPARE(runCli({"check", fixed, folder.path("missing.png")}), 2);
    }

    void fixKeepsPrecisionAndAlphaAndNeverGuesses() {
        TestFolder folder;
        const QString flat =
            folder.write("flat.png", solidImage({0.5F, 0.5F, 0.8F, 0.25F}, 4, Depth::Bits16));
        const QString fixed = folder.path("fixed.png");
        QCOMPARE(runCli({"fix", flat, "-o", fixed, "--to", "directx"}), 2);
        QVERIFY(!QFile::exists(fixed));
        QCOMPARE(runCli({"fix", flat, "-o", fixed, "--to", "directx", "--from", "opengl"}), 0);
        const Image image = require(readImage(fixed));
        QVERIFY(image.depth() == Depth::Bits16 && image.pixel(0, 0).b == 1 &&
                std::abs(image.pixel(0, 0).a - 0.25F) < 1e-4F);
    }

    void convertChainsItsOperations() {
        TestFolder folder;
        const QString height = folder.write("height.png", roughHeight(128, 128));
        const QString flat = folder.write("flat.png", solidImage(encoded({})));
        const QString result = folder.path("result.png");
        QCOMPARE(
            runCli({"convert", height, "-o", result, "--height-to-normal", "--blend", flat, "--flip-green"}),
            0);
        QCOMPARE(diagnose(require(readImage(result))).verdict.convention, Convention::DirectX);
        QCOMPARE(runCli({"convert", result, "-o", result, "--normal-to-height"}), 0);
        QVERIFY(correlation(require(readImage(result)), roughHeight(128, 128)) > 0.99);
        QCOMPARE(runCli({"convert", height, "-o", result, "--height-to-normal", "--blur", "-1"}), 2);
    }
};

RELIEVO_TEST(DoctorTest)
#include "DoctorTest.moc"
