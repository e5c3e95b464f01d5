#include "materials/doctor/Evidence.h"
#include "materials/image/ImageFile.h"
#include "materials/project/MapFix.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/TestRunner.h"

#include <QTest>

namespace relievo::test {

namespace {

Image withRedFlipped(const Image& image) {
    return changed(image, [](Rgba t) { return Rgba{1 - t.r, t.g, t.b, 1}; });
}

MapUse withHeight(Image height) {
    return {
        .reliefs = {{ReliefMap::Kind::Height, std::make_shared<Image>(std::move(height)), {"wall_h.png"}}}};
}

/// Faint noise as a surface, with green down, over a few steep bumps with green up.
Image shapesUnderOppositeGrain() {
    std::mt19937 random(1);
    std::vector<float> noise(256UL * 256);
    std::ranges::generate(noise, [&] { return float(random() % 100) / 100; });
    const Image grain = withGreenFlipped(
        heightToNormal(paint(
                           256,
                           [&](float u, float v) {
                               return Rgba{noise[int(v * 256) * 256 + int(u * 256)], 0, 0, 1};
                           },
                           1, Depth::Float),
                       {.depth = 0.0004}));
    const Image shapes =
        heightToNormal(paint(
                           256,
                           [](float u, float v) {
                               const float distance =
                                   std::hypot(std::fmod(u * 3, 1.0F) - 0.5F, std::fmod(v * 3, 1.0F) - 0.5F);
                               return Rgba{std::exp(-distance * distance * 900), 0, 0, 1};
                           },
                           1, Depth::Float),
                       {.depth = 0.03});
    return generateImage(256, 256, 3, Depth::Bits8, [&](int y, std::span<Rgba> texels) {
        for (int x = 0; x < 256; ++x)
            texels[x] = encoded(reoriented(decoded(shapes.pixel(x, y)), decoded(grain.pixel(x, y))));
    });
}

} // namespace

/// The findings that need more than one map's count of texels.
class SetEvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeightMapTellsRedFromGreen() {
        for (const Convention convention : {Convention::OpenGl, Convention::DirectX}) {
            const Image healthy =
                convention == Convention::OpenGl ? roughNormals() : withGreenFlipped(roughNormals());
            const MapUse use = withHeight(roughHeight(64, 64));
            QVERIFY(diagnose(healthy, use).findings.empty());
            const Image broken = withRedFlipped(healthy);
            QCOMPARE(diagnose(broken).verdict.convention, opposite(convention));
            const Diagnosis diagnosis = diagnose(broken, use);
            QCOMPARE(diagnosis.verdict.convention, convention);
            QCOMPARE(diagnosis.verdict.evidence, QStringList({"pixels", "height_map"}));
            QVERIFY(findFault(diagnosis.findings, Fault::RedFlipped));
            VERIFY_AT_MOST(medianAngle(applyFix(broken, planFix(diagnosis, use, {}, {})), healthy), 0.5);
        }
    }

    void aHeightMapSettlesStripesButAnotherSetsDoesNot() {
        const auto ridges = [] {
            return paint(
                128,
                [](float, float v) {
                    return Rgba{0.5F + 0.4F * std::sin(50 * v), 0, 0, 1};
                },
                1);
        };
        const Image normals = withGreenFlipped(heightToNormal(ridges()));
        QVERIFY(!diagnose(normals).verdict.convention);
        QCOMPARE(diagnose(normals, withHeight(ridges())).verdict.convention, Convention::DirectX);
        QCOMPARE(diagnose(roughNormals(), withHeight(roughHeight(128, 128, 30, 7))).verdict.evidence,
                 QStringList{"pixels"});
    }

    void strongShapesOutweighFaintGrain() {
        const Diagnosis diagnosis = diagnose(shapesUnderOppositeGrain());

        QCOMPARE(diagnosis.verdict.convention, Convention::OpenGl);
        QCOMPARE(diagnosis.verdict.certainty, Certainty::Likely);
        QVERIFY(findFault(diagnosis.findings, Fault::MixedConvention));
    }

    void aPastedRegionIsFoundAndShown() {
        for (const int side : {256, 1024}) {
            const Image up = heightToNormal(roughHeight(side, side, 30), {.depth = 0.02}, Depth::Bits8);
            const Image mixed = convertImage(up, 3, Depth::Bits8, [&](int y, std::span<Rgba> texels) {
                for (Rgba& texel : texels.first(y < side / 2 ? side / 2 : 0))
                    texel.g = 1 - texel.g;
            });
            QCOMPARE(diagnose(mixed).verdict.mixture, Mixture::Regions);
            const Image heat = shrink(evidenceImage(mixed, {}, Fault::MixedConvention), side / 2);
            QVERIFY(heat.pixel(0, 0).r > 3 * heat.pixel(1, 1).r);
        }
    }

    void heightInBlueIsNamedAndRebuilt() {
        const Image healthy = roughNormals();
        const Image height = roughHeight(128, 128);
        const Image packed = convertImage(healthy, 3, Depth::Bits8, [&](int y, std::span<Rgba> texels) {
            for (int x = 0; x < 128; ++x)
                texels[x].b = height.pixel(x, y).r;
        });
        const Diagnosis diagnosis = diagnose(packed);
        QVERIFY(findFault(diagnosis.findings, Fault::BlueNotZ));
        QCOMPARE(diagnosis.verdict.convention, Convention::OpenGl);
        VERIFY_AT_MOST(medianAngle(fixedImage(packed, diagnosis.advisedRepairs), healthy), 1);
    }

    void blocksAreFoundAndAGridOfTilesIsNot() {
        const Image healthy = heightToNormal(roughHeight(256, 256, 20), {.depth = 0.02}, Depth::Bits8);
        const Image blocky = paint(256, [&](float u, float v) {
            const int x = int(u * 256);
            const int y = int(v * 256);
            const Rgba own = healthy.pixel(x, y);
            const Rgba block = healthy.pixel(x / 8 * 8 + 4, y / 8 * 8 + 4);
            return Rgba{(own.r + block.r) / 2, (own.g + block.g) / 2, own.b, 1};
        });
        QVERIFY(findFault(diagnose(blocky).findings, Fault::CompressionDamage));
        QVERIFY(!findFault(diagnose(healthy).findings, Fault::CompressionDamage));
        const Image tiles = heightToNormal(
            paint(
                256,
                [](float u, float v) {
                    return Rgba{float(int(u * 256) % 64 > 1 && int(v * 256) % 64 > 1), 0, 0, 1};
                },
                1),
            {}, Depth::Bits8);
        QVERIFY(!findFault(diagnose(tiles).findings, Fault::CompressionDamage));
    }

    void strayTexelsAreNoLengthError() {
        const Image gentle = heightToNormal(roughHeight(256, 256), {.depth = 0.002}, Depth::Bits8);
        QVERIFY(
            !hasError(diagnose(paint(256, [&](float u, float v) {
                          return u < 0.015F ? Rgba{0, 0, 0.7F, 1} : gentle.pixel(int(u * 256), int(v * 256));
                      })).findings));
    }

    void noPlainColourWithGrainIsAPackedMap() {
        std::mt19937 random(1);
        const Image grain = roughHeight(64, 64, 20);
        for (int round = 0; round < 200; ++round) {
            const Rgba tint{float(random() % 256) / 255, float(random() % 256) / 255,
                            float(random() % 160) / 255, 1};
            const Image picture = changed(convertImage(grain, 3, Depth::Bits8), [&](Rgba t) {
                return Rgba{tint.r * (0.5F + t.r), tint.g * (0.5F + t.r), tint.b * (0.5F + t.r), 1};
            });
            QVERIFY2(diagnose(picture).kind == MapKind::Color,
                     qPrintable(QString("%1 %2 %3").arg(tint.r).arg(tint.g).arg(tint.b)));
        }
    }

    void handMadeGameTexturesAreDirectX() {
        SKIP_WITHOUT_DATA();
        for (const char* name :
             {"pk02/door02", "pk02/trim_set01", "pk02/trim_set02", "trak5/light3", "trak5/wall1"}) {
            const QString stem = dataPath(QString("game-textures/") + name);
            QCOMPARE(
                diagnose(require(readImage(stem + "_n.png")), withHeight(require(readImage(stem + "_h.png"))))
                    .verdict.convention,
                Convention::DirectX);
        }
    }
};

RELIEVO_TEST(SetEvidenceTest)

} // namespace relievo::test

#include "SetEvidenceTest.moc"
