#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/texture/Texture.h"
#include "tests/normalmap/Maps.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

class DerivingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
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
};

RELIEVO_TEST(DerivingTest)
#include "DerivingTest.moc"
