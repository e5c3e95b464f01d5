#include "materials/core/Color.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/make/HeightMaps.h"
#include "materials/make/PhotoRelief.h"
#include "materials/make/SeamCut.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Filters.h"
#include "materials/normalmap/HeightToNormal.h"
#include "tests/support/CliRun.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace relievo;
using namespace relievo::test;

namespace {

Rgba greyPixel(float level) {
    return {level, level, level, 1};
}

/// Noise about middle grey, blurred by this many texels.
Image cloud(int side, double blur) {
    std::mt19937 random(5);
    Image noise(side, side, 1, Depth::Float);
    std::generate(noise.row<float>(0), noise.row<float>(side),
                  [&] { return float(0.5 + blur * (double(random() % 1001) / 1000 - 0.5)); });
    return convertImage(blurred(noise, blur, Edges::Clamp), 1, Depth::Bits16);
}

double meanTilt(const Image& normals) {
    double sum = 0;
    for (int x = 0; x < normals.width(); ++x)
        sum += degreesBetween(decoded(normals.pixel(x, 0)), {});
    return sum / normals.width();
}

} // namespace

class MakingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void photographsUnderKnownLightsGiveTheNormalsAndTheColour_data() {
        QTest::addColumn<QString>("lights");
        QTest::addColumn<bool>("hasHighlightsAndShadows");
        QTest::newRow("three") << "10,130,250" << false;
        QTest::newRow("four") << "0,90,180,270" << true;
        QTest::newRow("six") << "0,60,120,180,240,300" << true;
        QTest::newRow("eight") << "0,45,90,135,180,225,270,315" << true;
    }

    void photographsUnderKnownLightsGiveTheNormalsAndTheColour() {
        QFETCH(QString, lights);
        QFETCH(bool, hasHighlightsAndShadows);
        TestFolder folder;
        const auto normalAt = [](float u, float v) {
            return unit({0.6F * std::sin(19 * u) * std::cos(13 * v), 0.6F * std::sin(23 * v + 5 * u), 1});
        };
        const auto colorAt = [](float u, float v) {
            return Rgba{0.25F + 0.4F * u, 0.4F, int(8 * v) % 2 == 0 ? 0.1F : 0.5F, 1};
        };
        QStringList arguments{"make",           "-o", folder.path("out.mat"), "--lights", lights,
                              "--light-height", "40"};
        for (const QString& degrees : lights.split(',')) {
            const float turn = degrees.toFloat() / 57.29578F;
            const Direction light{0.766F * std::cos(turn), 0.766F * std::sin(turn), 0.643F};
            arguments << folder.write(
                degrees + ".png", paint(96, [&](float u, float v) {
                    const bool isShadowed =
                        hasHighlightsAndShadows &&
                        std::hypot(u - 0.5F + 0.4F * light.x, v - 0.5F + 0.4F * light.y) < 0.1F;
                    const float diffuse = isShadowed ? 0 : std::max(0.0F, dot(normalAt(u, v), light));
                    const float shine =
                        hasHighlightsAndShadows && diffuse > 0
                            ? 0.5F * std::pow(std::max(0.0F, dot(normalAt(u, v),
                                                                 unit({light.x, light.y, light.z + 1}))),
                                              80.0F)
                            : 0;
                    const auto stored = [&](float albedo) { return linearToSrgb(albedo * diffuse + shine); };
                    const Rgba color = colorAt(u, v);
                    return Rgba{stored(color.r), stored(color.g), stored(color.b), 1};
                }));
        }
        QCOMPARE(runCli(arguments).status, 0);
        const Image normals = require(readImage(folder.path("out_normal.png")));
        double sum = 0;
        for (int y = 0; y < 96; ++y)
            for (int x = 0; x < 96; ++x)
                sum += degreesBetween(decoded(normals.pixel(x, y)),
                                      normalAt((x + 0.5F) / 96, 1 - (y + 0.5F) / 96));
        qInfo("%.2f degrees", sum / 96 / 96);
        VERIFY_AT_MOST(sum / 96 / 96, 2);
        const Image expected = paint(96, [&](float u, float v) {
            const Rgba color = colorAt(u, v);
            return Rgba{linearToSrgb(color.r), linearToSrgb(color.g), linearToSrgb(color.b), 1};
        });
        VERIFY_AT_MOST(meanDifference(require(readImage(folder.path("out_basecolor.png"))), expected), 3);
    }

    void eachSliderMovesItsOwnSizeOfShape() {
        const auto tiltOf = [](int waves, const PhotoSettings& settings, int side = 1024) {
            const Image photograph = paint(side, [&](float u, float) {
                return greyPixel(0.5F + 0.2F * std::sin(6.2831853F * float(waves) * u));
            });
            return meanTilt(
                PhotoRelief(photograph, settings, Edges::Tile).map(Slot::Normal, Convention::OpenGl));
        };
        const PhotoSettings only[]{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        const int waves[]{6, 30, 140};
        for (int band = 0; band < 3; ++band)
            for (int other = 0; other < 3; ++other)
                QVERIFY(other == band ||
                        tiltOf(waves[band], only[band]) > 1.5 * tiltOf(waves[band], only[other]));
        QCOMPARE(std::round(tiltOf(30, {0, 0, 0})), 0);
        VERIFY_AT_MOST(std::abs(tiltOf(30, {}, 512) / tiltOf(30, {}) - 1), 0.1);
    }

    void lightIsHighUnlessInverted() {
        const Image spot = paint(128, [](float u, float v) {
            return greyPixel(std::hypot(u - 0.5F, v - 0.5F) < 0.05F ? 0.9F : 0.3F);
        });
        const PhotoRelief relief(spot, {}, Edges::Tile);
        QVERIFY(relief.map(Slot::Height, {}).pixel(64, 64).r > 0.8);
        QVERIFY(relief.map(Slot::Normal, Convention::OpenGl).pixel(64, 58).g > 0.55 &&
                relief.map(Slot::Normal, Convention::DirectX).pixel(64, 58).g < 0.45);
        QVERIFY(relief.map(Slot::Occlusion, {}).pixel(72, 64).r <
                relief.map(Slot::Occlusion, {}).pixel(64, 64).r - 0.05);
        QVERIFY(PhotoRelief(spot, {.invert = true}, Edges::Tile).map(Slot::Height, {}).pixel(64, 64).r < 0.2);
    }

    void unevenLightIsRemovedToTheEdges() {
        const Image grain = cloud(256, 1);
        const Image lit = convertImage(grain, 3, Depth::Bits8, [](int y, std::span<Rgba> pixels) {
            for (int x = 0; x < 256; ++x)
                pixels[x] = greyPixel(
                    linearToSrgb(srgbToLinear(pixels[x].r) * (0.3F + float(x) / 256 + float(y) / 700)));
        });
        const Image blocks = resampled(evenlyLit(lit, 1), {4, 4}, Averaging::Plain);
        for (int index = 0; index < 16; ++index)
            VERIFY_AT_MOST(std::abs(blocks.pixel(index % 4, index / 4).r - blocks.pixel(1, 1).r), 0.025);
        QCOMPARE(meanDifference(evenlyLit(lit, 0), lit), 0);
    }

    void aTiledImageHasNeitherASeamNorABlurredBand() {
        const Image grain = cloud(300, 1.5);
        const Image photograph = convertImage(grain, 3, Depth::Bits8, [](int y, std::span<Rgba> pixels) {
            for (int x = 0; x < 300; ++x)
                pixels[x] = greyPixel(pixels[x].r + float(x + y) / 1500 - 0.2F);
        });
        QCOMPARE(edgesOf(photograph), Edges::Clamp);
        Image tiled = SeamCut(photograph).applied(photograph, Averaging::Plain);
        QCOMPARE(edgesOf(tiled), Edges::Tile);
        QCOMPARE(meanDifference(SeamCut(tiled).applied(tiled, Averaging::Plain), tiled), 0);
        for (int turn = 0; turn < 2; ++turn, tiled = reorient(tiled, false, false, true)) {
            const auto stepAfter = [](const Image& image, int x) {
                double sum = 0;
                for (int y = 0; y < 300; ++y)
                    sum += std::abs(image.pixel(x, y).r - image.pixel((x + 1) % 300, y).r);
                return sum;
            };
            const Image source = reorient(photograph, false, false, turn == 1);
            std::vector<double> own(299);
            for (int x = 0; x < 299; ++x)
                own[x] = stepAfter(source, x);
            for (int x = 0; x < 300; ++x) {
                VERIFY_AT_MOST(stepAfter(tiled, x), 1.15 * std::ranges::max(own));
                VERIFY_AT_MOST(0.85 * std::ranges::min(own), stepAfter(tiled, x));
            }
        }
    }

    void oneCutServesMapsOfAnySizeAndKeepsNormalsUnit() {
        const Image heights = cloud(128, 3);
        const SeamCut cut(heights);
        const Image large = cut.applied(resampled(heights, {256, 256}, Averaging::Plain), Averaging::Plain);
        VERIFY_AT_MOST(meanDifference(resampled(large, {128, 128}, Averaging::Plain),
                                      cut.applied(heights, Averaging::Plain)),
                       0.5);
        const Image normals = cut.applied(heightToNormal(heights, {.depth = 0.3}), Averaging::Normals);
        for (int index = 0; index < 128 * 128; ++index)
            VERIFY_AT_MOST(std::abs(length(decoded(normals.pixel(index % 128, index / 128))) - 1), 0.001);
    }

    void normalsGiveOcclusionAndCurvature() {
        const Image heights = paint(
            256,
            [](float u, float v) {
                return greyPixel(0.5F + 0.25F * (std::cos(50.265F * u) + std::cos(50.265F * v)));
            },
            1, Depth::Float);
        const Image normals = heightToNormal(heights, {.depth = 0.06});
        const Image occlusion = occlusionOfNormals(normals, Convention::OpenGl, Edges::Tile);
        QVERIFY(occlusion.pixel(32, 32).r > 0.98 && occlusion.pixel(48, 48).r < 0.7);
        const Image curvature = curvatureOfNormals(normals, Convention::OpenGl, Edges::Tile);
        QVERIFY(curvature.pixel(32, 32).r > 0.7 && curvature.pixel(48, 48).r < 0.3);
        VERIFY_AT_MOST(std::abs(curvature.pixel(32, 48).r - 0.5), 0.02); // a saddle
    }

    void makeNeverReplacesTheArtistsImages() {
        TestFolder folder;
        const QByteArray photograph = contentsOf(folder.write("wall_basecolor.png", cloud(64, 1)));
        const auto run = [&](const QString& words) {
            return runCli(("make " + words).split(' '), {folder.path()});
        };
        QCOMPARE(run("wall_basecolor.png -o wall.mat --tile --set make_fine=0 --set metallic=0.25").status,
                 0);
        QCOMPARE(contentsOf(folder.path("wall_basecolor.png")), photograph);
        QVERIFY(contentsOf(folder.path("wall.mat")).contains("\"metallic\": 0.25"));
        QCOMPARE(run("wall_basecolor.png -o wall.mat").status, 0);
        folder.write("wall_normal.png", hillNormals());
        folder.write("small.png", cloud(32, 1));
        for (const auto& [words, message] :
             {std::pair("wall_basecolor.png -o wall.mat", "was not made"),
              {"small.png small.png -o a.mat", "3 to 8"},
              {"small.png small.png small.png -o a.mat", "--lights"},
              {"small.png small.png small.png -o a.mat --lights 0,90", "2 lights"},
              {"small.png small.png small.png -o a.mat --lights 0,0,180", "different directions"},
              {"small.png small.png wall_normal.png -o a.mat --lights 0,90,180", "64 x 64"}}) {
            const CliRun refused = run(words);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.messages.contains(message), refused.messages);
        }
        QVERIFY(QDir(folder.path()).entryList({"a*"}).isEmpty());
    }
};

RELIEVO_TEST(MakingTest)
#include "MakingTest.moc"
