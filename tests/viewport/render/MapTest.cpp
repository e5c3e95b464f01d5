#include "materials/core/Scratch.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/model/Parameter.h"
#include "materials/model/Slots.h"
#include "materials/normalmap/HeightToNormal.h"
#include "tests/viewport/render/Scenes.h"
#include "viewport/gl/Handle.h"
#include "viewport/mesh/MeshAssembly.h"
#include "viewport/meshfile/MeshFile.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>
#include <set>

using namespace relievo;
using namespace relievo::test;

namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

Image ramps() {
    return paint(64, [](float u, float v) { return Rgba{u, v, 1 - u * v, 1}; });
}

/// The plane as a file would give it, without tangents.
Surface square(const glm::vec2& uvScale) {
    Surface surface{.corners = {0, 1, 2, 3}, .faceSizes = {4}};
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}})
        surface.vertices.push_back({{2.0F * corner - 1.0F, 0}, {0, 0, 1}, {}, corner * uvScale});
    return surface;
}

std::size_t distinctReds(const Image& picture) {
    const std::vector<double> reds = redLight(picture);
    return std::set(reds.begin(), reds.end()).size();
}

} // namespace

/// How maps of every kind and depth reach the picture.
class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flatNormalMapEqualsNone() {
        const Scene sphere = sceneOf("sphere");
        VERIFY_AT_MOST(
            largestDifference(draw(with(sphere, Slot::Normal, leaningNormals({0, 0, 1}))), draw(sphere)), 1);
        // Eight bits cannot hold 0.5, and lean by a third of a degree.
        VERIFY_AT_MOST(
            meanDifference(draw(with(sphere, Slot::Normal, solidImage({0.5, 0.5, 1, 1}))), draw(sphere)),
            0.4);
    }

    void deepMapsEqualTheirEightBitCopies() {
        for (const QString colors : {"color_space=linear", "color_space=gamma"}) {
            const auto picture = [&](Depth depth) {
                Image base = convertImage(ramps(), 3, depth, [&](int, std::span<Rgba> pixels) {
                    if (depth == Depth::Float) // float colour is linear
                        decodeSrgb(pixels);
                });
                return draw(with(with(with(sceneOf("plane"), colors), Slot::Base, std::move(base)),
                                 Slot::Normal, convertImage(hillNormals(), 3, depth)));
            };
            VERIFY_AT_MOST(largestDifference(picture(Depth::Bits16), picture(Depth::Bits8)), 1);
            VERIFY_AT_MOST(largestDifference(picture(Depth::Float), picture(Depth::Bits8)), 1);
        }
    }

    void deepMapsKeepTheirPrecision() {
        // Each ramp spans two steps of an 8-bit map, and is then amplified.
        for (const Depth depth : {Depth::Bits16, Depth::Float}) {
            Image normals = paint(
                64,
                [](float u, float) {
                    return Rgba{0.5F + u / 128, 0.5F, 1, 1};
                },
                3, depth);
            VERIFY_AT_MOST(30,
                           distinctReds(draw(with(with(sceneOf("plane"), Slot::Normal, std::move(normals)),
                                                  "view=world_normal normal_strength=40"))));
            const float top = depth == Depth::Float ? srgbToLinear(1.0F / 128) : 1.0F / 128;
            VERIFY_AT_MOST(
                30, distinctReds(draw(with(with(sceneOf("plane"), Slot::Base,
                                                greyMap(
                                                    64, [&](float u, float) { return u * top; }, depth)),
                                           "ambient=1,1,1 light_intensity=0 exposure=10"))));
        }
    }

    void twoChannelNormalMapGetsItsZ() {
        Image twoChannels = convertImage(hillNormals(), 3, Depth::Bits8, [](int, std::span<Rgba> pixels) {
            for (Rgba& pixel : pixels)
                pixel.b = 0;
        });
        VERIFY_AT_MOST(meanDifference(draw(with(sceneOf("plane"), Slot::Normal, std::move(twoChannels))),
                                      draw(with(sceneOf("plane"), Slot::Normal, hillNormals()))),
                       0.3);
    }

    void bumpMapGivesItsSlopesWithoutTerraces() {
        const auto height = [](float u, float v) {
            return 0.5F + 0.01F * (std::sin(fullTurn * u) + std::sin(fullTurn * v));
        };
        // A bump map has no green to flip.
        const Image picture =
            draw(with(with(sceneOf("plane"), Slot::Normal, greyMap(64, height, Depth::Bits16)),
                      "view=world_normal normal_strength=100 normal_convention=directx"));
        for (int x = 0; x < 64; ++x) {
            const float at = (float(x) + 0.5F) / 64;
            const float slope = float(BumpOptions().depth) * fullTurn * std::cos(fullTurn * at);
            VERIFY_AT_MOST(degreesBetween(vectorAt(picture, at, at), {-slope, -slope, 1}), 1);
        }
    }

    void detailNormalsAreReorientedAndTiled() {
        const Scene plane = with(sceneOf("plane"), "view=world_normal");
        const auto tilt = [](float degrees) {
            return glm::vec3(std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees)));
        };
        const Scene both = with(with(plane, Slot::Normal, leaningNormals(tilt(20))), Slot::DetailNormal,
                                leaningNormals(tilt(15)));
        VERIFY_AT_MOST(degreesBetween(vectorAt(draw(both), 0.5, 0.5), tilt(35)), 0.5);
        VERIFY_AT_MOST(
            degreesBetween(vectorAt(draw(with(both, "detail_normal_strength=0")), 0.5, 0.5), tilt(20)), 0.5);

        const Scene detailAlone =
            with(with(both, Slot::Normal, leaningNormals({0, 0, 1})), Slot::DetailNormal, hillNormals(16));
        VERIFY_AT_MOST(
            largestDifference(draw(with(detailAlone, "detail_normal_scale=3")),
                              draw(with(with(plane, Slot::Normal, hillNormals(16)), "uv_scale=3,3"))),
            1);
    }

    void mirroredUvsAndNodesLeanTheRightWay() {
        const auto lean = [](const Surface& surface) {
            return vectorAt(
                draw(with(with(sceneOf(assembleMesh({surface})), Slot::Normal, leaningNormals({1, 1, 4})),
                          "view=world_normal")),
                0.5, 0.5);
        };
        VERIFY_AT_MOST(degreesBetween(lean(square({1, 1})), {1, 1, 4}), 0.5);
        VERIFY_AT_MOST(degreesBetween(lean(square({-1, 1})), {-1, 1, 4}), 0.5);
        VERIFY_AT_MOST(degreesBetween(lean(square({1, -1})), {1, -1, 4}), 0.5);
        Surface mirroredNode = square({1, 1});
        mirroredNode.placement = glm::scale(glm::dmat4(1), {-1, 1, 1});
        VERIFY_AT_MOST(degreesBetween(lean(mirroredNode), {-1, 1, 4}), 0.5);
    }

    void trianglesWithoutUvAreaAreLit() {
        for (const glm::vec2 uvScale : {glm::vec2(0, 0), {1, 0}}) {
            const Scene scene = with(sceneOf(assembleMesh({square(uvScale)})), "camera_distance=3");
            VERIFY_AT_MOST(
                largestDifference(draw(with(scene, Slot::Normal, leaningNormals({0, 0, 1}))), draw(scene)),
                1);
            VERIFY_AT_MOST(0.3, std::ranges::min(redLight(draw(scene))));
        }
    }

    void reservedRoomIsTakenOnlyByAMapOfItsShape() {
        const auto ramp = [](int side, Depth depth) {
            return with(sceneOf("plane"), Slot::Base,
                        greyMap(
                            side, [](float u, float) { return u; }, depth));
        };
        const auto textureNames = [] {
            QSet<GLuint> names;
            for (GLuint name = 1; name < 10'000; ++name)
                if (glIsTexture(name))
                    names << name;
            return names;
        };
        const Scene old = with(sceneOf("plane"), Slot::Base, greyMap(32, [](float, float) { return 1; }));
        for (const auto& [side, depth] :
             {std::pair(32, Depth::Bits8), {16, Depth::Bits8}, {32, Depth::Bits16}}) {
            const Image expected = draw(ramp(side, depth));
            draw(old);
            const QSet<GLuint> before = textureNames();
            for (int save = 0; save < 3; ++save)
                renderer().reserveLike(old.materials.front().textures[Slot::Base].get(),
                                       old.preview.colorSpace);
            const QSet<GLuint> reserved = textureNames();
            QCOMPARE(reserved.size(), before.size() + 1);
            QCOMPARE(largestDifference(draw(ramp(side, depth)), expected), 0);
            QCOMPARE(textureNames().size(), reserved.size());
            QCOMPARE(textureNames() == reserved, side == 32 && depth == Depth::Bits8);
        }
    }

    void bakedCubeIsFlat() {
        SKIP_WITHOUT_DATA();
        Scratch scratch;
        Progress progress;
        const Scene cube =
            with(sceneOf(require(readMeshFile(dataPath("tangents/baked_cube.obj"), scratch, progress)).mesh),
                 Slot::Normal, require(readImage(dataPath("tangents/baked_cube.png"))));
        const std::pair<const char*, glm::vec3> faces[] = {
            {"camera_yaw=0", {0, 0, 1}},    {"camera_yaw=90", {1, 0, 0}},   {"camera_yaw=180", {0, 0, -1}},
            {"camera_yaw=-90", {-1, 0, 0}}, {"camera_pitch=90", {0, 1, 0}}, {"camera_pitch=-90", {0, -1, 0}}};
        double worst = 0;
        for (const auto& [camera, normal] : faces) {
            const Image picture =
                draw(with(with(cube, "view=world_normal camera_distance=4.5"), camera), 256);
            for (int y = 0; y < 64; ++y)
                for (int x = 0; x < 64; ++x)
                    worst = std::max(worst, degreesBetween(vectorAt(picture, x / 64.0, y / 64.0), normal));
        }
        qInfo("worst pixel %.2f degrees", worst);
        VERIFY_AT_MOST(worst, 1);
    }

    void oneValueSlotsReadTheirChannel_data() {
        QTest::addColumn<int>("slotNumber");
        for (const Slot slot : allSlots)
            if (slotInfo(slot).content == Content::OneValue && parameter("view").offers(slotInfo(slot).stem))
                QTest::newRow(qPrintable(slotInfo(slot).stem)) << int(slot);
    }
    void oneValueSlotsReadTheirChannel() {
        QFETCH(int, slotNumber);
        const QString stem = slotInfo(Slot(slotNumber)).stem;
        const Scene scene =
            with(with(sceneOf("plane"), Slot(slotNumber), solidImage({0.2F, 0.4F, 0.6F, 0.8F}, 4)),
                 "roughness=1 metallic=1 view=" + stem);
        float stored = 0;
        for (const QChar channel : QString("rgba")) {
            stored += 0.2F;
            const Scene chosen = with(scene, stem + "_channel=" + channel);
            QCOMPARE(largestDifference(colorAt(draw(chosen), 0.5, 0.5), glm::vec3(stored)), 0);
            QCOMPARE(largestDifference(colorAt(draw(with(chosen, stem + "_invert=true")), 0.5, 0.5),
                                       glm::vec3(1 - stored)),
                     0);
        }
    }

    void mapsMultiplyTheirFactors() {
        const auto agree = [](const Scene& scene, Slot slot, const QString& factor, const QString& product) {
            return largestDifference(draw(with(with(scene, slot, solidImage({0.4F, 0.6F, 0.8F, 1})), factor)),
                                     draw(with(scene, product))) <= 1;
        };
        const Scene phong = sceneOf("sphere");
        QVERIFY(agree(phong, Slot::Specular, "specular=1,1,1", "specular=0.4,0.6,0.8"));
        QVERIFY(agree(phong, Slot::Emissive, "emissive=1,1,1", "emissive=0.4,0.6,0.8"));
        QVERIFY(agree(phong, Slot::Opacity, "opacity=0.5", "opacity=0.2"));
        QVERIFY(agree(with(phong, "color_space=gamma"), Slot::Occlusion,
                      "ambient=1,1,1 occlusion_strength=0.5", "ambient=0.7,0.7,0.7"));
        const Scene pbr = with(sceneUnder({}, "sphere"), "light_intensity=1 diffuse=0.7,0.4,0.2");
        QVERIFY(agree(pbr, Slot::Roughness, "roughness=0.5", "roughness=0.2"));
        QVERIFY(agree(pbr, Slot::Metallic, "metallic=0.5", "metallic=0.2"));
        QVERIFY(agree(pbr, Slot::Occlusion, "", "environment_intensity=0.4"));
    }

    void edgesRepeatClampOrMirror() {
        const Scene scene = with(with(sceneOf("plane"), Slot::Base, ramps()), "view=base uv_offset=1,0");
        for (const auto& [wrap, red] :
             {std::pair("uv_wrap=repeat", 0.25), {"uv_wrap=clamp", 1.0}, {"uv_wrap=mirror", 0.75}})
            VERIFY_AT_MOST(std::abs(colorAt(draw(with(scene, wrap)), 0.25, 0.5).r - red), 0.015);
    }

    void finalQualityKeepsDetailAtGrazingAngles() {
        const Scene stripes = with(
            with(sceneOf("plane"), Slot::Base, greyMap(256, [](float u, float) { return int(u * 16) % 2; })),
            "view=base camera_pitch=82 camera_distance=40 camera_fov=2.8");
        const auto darkest = [](const Image& picture) {
            float min = 1;
            for (int x = 8; x < 56; ++x)
                min = std::min(min, picture.pixel(x, 32).r);
            return min;
        };
        VERIFY_AT_MOST(darkest(draw(stripes)), 0.1);
        VERIFY_AT_MOST(0.5, darkest(draw(with(stripes, "quality=draft"))));
    }

    void tooLargeMapIsReducedWithANote() {
        const auto limited = require(Renderer::create(16));
        Scene scene = with(with(sceneOf("plane"), Slot::Base, ramps()), "view=base");
        scene.materials[0].material.maps[Slot::Base].path = "/maps/huge.png";
        VERIFY_AT_MOST(meanDifference(require(limited->picture(scene, {16, 16})), draw(scene, 16)), 0.5);
        const Warnings notes = limited->reducedMaps(scene);
        QCOMPARE(notes.size(), 1);
        QCOMPARE(notes[0].file, "/maps/huge.png");
        QVERIFY(notes[0].cause.contains("16 x 16"));
        QVERIFY(renderer().reducedMaps(scene).isEmpty());
    }

    void uploadInSlicesGivesTheSamePicture() {
        const auto scene = [] {
            return with(with(sceneOf("plane"), Slot::Base, greyMap(1024, std::multiplies())), "view=base");
        };
        const Scene sliced = scene();
        int calls = 1;
        while (!require(renderer().prepare(sliced, QDeadlineTimer(0))))
            ++calls;
        VERIFY_AT_MOST(3, calls);
        QCOMPARE(largestDifference(draw(sliced, 600), draw(scene(), 600)), 0);
    }

    void mipChainKeepsTheMeanAtOddSizes() {
        const auto top =
            std::make_shared<Image>(generateImage(13, 5, 1, Depth::Float, [](int y, std::span<Rgba> pixels) {
                std::ranges::fill(pixels, Rgba{});
                pixels.back().r = y == 4 ? 65 : 0;
            }));
        const std::vector<SharedImage> levels = mipChain(top, Averaging::Plain);
        QCOMPARE(levels.size(), 4);
        QCOMPARE(QSize(levels[1]->width(), levels[1]->height()), QSize(6, 2));
        QCOMPARE(levels.back()->pixel(0, 0).r, 1.0F);
    }

    void colorMipsAverageLight() {
        const Image stripes = greyMap(2, [](float u, float) { return u > 0.5F; });
        QCOMPARE(halve(stripes, Averaging::Srgb).row(0)[0], 188);
        QCOMPARE(halve(stripes, Averaging::Plain).row(0)[0], 128);
    }

    void normalMipsAreUnitAndRememberTheirSpread() {
        const auto ridges = std::make_shared<Image>(paint(
            4,
            [](float u, float) {
                return Rgba{int(u * 4) % 2 == 0 ? 0.8F : 0.2F, 0.5F, 0.9F, 1};
            },
            3, Depth::Float));
        const Rgba mean = mipChain(ridges, Averaging::Normals).back()->pixel(0, 0);
        QCOMPARE(largestDifference({mean.r, mean.g, mean.b}, {0.5, 0.5, 1}), 0);
        VERIFY_AT_MOST(std::abs(1 - mean.a - std::sqrt((1 - 0.8) / 0.8)), 1e-4);
    }
};

RELIEVO_TEST(MapTest)
#include "MapTest.moc"
