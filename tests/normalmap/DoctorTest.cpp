#include "materials/doctor/Evidence.h"
#include "materials/texture/Texture.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/TestRunner.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/meshcheck/MeshCheck.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

bool names(const Image& image, Fault fault) {
    return findFault(diagnose(image).findings, fault) != nullptr;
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

    void flippingGreenLeavesPaddingAsPadding() {
        const Image island = roughNormals();
        for (const auto& [padding, hasBlue] : {std::pair{0.0F, true}, {1.0F, true}, {0.0F, false}}) {
            const Image atlas = paint(256, [&, level = padding, keepsBlue = hasBlue](float u, float v) {
                Rgba texel = u < 0.5F && v < 0.5F ? island.pixel(int(u * 256), int(v * 256))
                                                  : Rgba{level, level, level, 1};
                texel.b = keepsBlue ? texel.b : 0;
                return texel;
            });
            const Diagnosis before = diagnose(atlas);
            const Diagnosis after = diagnose(withGreenFlipped(atlas));
            QCOMPARE(after.kind, MapKind::TangentNormals);
            QVERIFY(before.verdict.convention && after.verdict.convention &&
                    before.verdict.convention != after.verdict.convention);
            QCOMPARE(after.findings.size(), before.findings.size());
        }
        QCOMPARE(diagnose(solidImage({0, 1, 0, 1})).kind, MapKind::Color);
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

    void eachFixRestoresTheTexture() {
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
            finding->fix(material);
            const Texture texture = makeTexture(broken, textureRequest(material, Slot::Normal));
            QVERIFY2(medianAngle(*texture.levels[0], healthy) < 1.5F, damage.name);
            QVERIFY2(diagnose(*broken, normalMapUse(material)).findings.empty(), damage.name);
            fillSlot(material, Slot::Normal, {"/other.png"});
            QVERIFY(repairsOf(material) == NormalRepairs());
        }
    }

    void restoresVectorsWhoseBlueWasClipped() {
        const Image healthy = heightToNormal(roughHeight(128, 128), {.depth = 0.06}, Depth::Bits8);
        const Image broken = changed(healthy, [](Rgba t) { return scaled(t, 1.3F); });
        QVERIFY(names(broken, Fault::NotUnitLength));
        QVERIFY(medianAngle(fixedImage(broken, diagnose(broken).advisedRepairs), healthy) < 1.5F);
    }

    void reportsARepairThatTheFileNoLongerNeeds() {
        QVERIFY(findFault(diagnose(roughNormals(), {.repairs = {GammaFault::Darkened}}).findings,
                          Fault::GammaEncoded));
    }

    void namesWhatNoSettingFixs() {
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
};

RELIEVO_TEST(DoctorTest)
#include "DoctorTest.moc"
