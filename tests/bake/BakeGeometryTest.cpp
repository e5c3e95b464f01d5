#include "materials/image/Padding.h"
#include "tests/bake/BakeFolder.h"

#include <random>

using namespace relievo;
using namespace relievo::test;

class BakeGeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpheresNormalsPointFromItsCentre() {
        BakeFolder folder;
        QCOMPARE(
            folder.bake(ObjShapes().sphere({}, 1, 8), ObjShapes().sphere({}, 1, 48), "--size 512").status, 0);
        QCOMPARE(folder.report["missed"].toDouble(), 0);
        QCOMPARE(folder.run("bake out.mat --maps object_normal,curvature,thickness --size 256").status, 0);
        const Image normals = folder.map("object_normal");
        for (int y = 16; y < 240; ++y)
            for (int x = 0; x < 256; ++x) {
                const glm::vec2 uv = (glm::vec2(x, y) + 0.5F) / 256.0F;
                const glm::vec2 cells = uv * glm::vec2(16, 8);
                if (glm::length(glm::fract(cells + 0.5F) - 0.5F) <
                    0.05F) // at a vertex, however the quads are cut
                    VERIFY_AT_MOST(degreesOff(texelAt(normals, uv), sphereDirection(uv)), 1);
            }
        QVERIFY(texelAt(folder.map("curvature"), {0.3, 0.5}).r > 0.505);
        // The mean chord of a ball is two thirds of its diameter.
        VERIFY_AT_MOST(std::abs(texelAt(folder.map("thickness"), {0.3, 0.5}).r - 2.0 / 3), 0.02);
    }

    void buriedPiecesDoNotThinTheMaterial() {
        BakeFolder folder;
        QCOMPARE(folder
                     .bake(ObjShapes().sphere({}, 1, 8), ObjShapes().sphere({}, 1, 32).sphere({}, 0.9F, 32),
                           "--maps thickness --size 32")
                     .status,
                 0);
        VERIFY_AT_MOST(std::abs(texelAt(folder.map("thickness"), {0.3, 0.5}).r - 2.0 / 3), 0.02);
    }

    void aBallDarkensThePlateByTheShareThatItHides() {
        BakeFolder folder;
        QCOMPARE(
            folder
                .bake(
                    ObjShapes().line("o plate_low").square({}, 2),
                    ObjShapes().line("o plate_high").square({}, 2).line("o ball").sphere({0, 0, 1}, 0.6F, 32),
                    "--maps occlusion,normal,bent_normal --size 64 --rays 512")
                .status,
            0);
        QCOMPARE(folder.codes(), "no_partner");
        VERIFY_AT_MOST(steepestIn(folder.map("normal")), 0.4);
        const Image occlusion = folder.map("occlusion");
        for (int y = 0; y < 64; ++y)
            for (int x = 0; x < 64; ++x) {
                const glm::vec2 uv = (glm::vec2(x, y) + 0.5F) / 64.0F;
                const double hidden = 0.36 / std::pow(glm::length(glm::vec3(4.0F * uv - 2.0F, 1)), 3);
                VERIFY_AT_MOST(std::abs(texelAt(occlusion, uv).r - (1 - hidden)), 0.02);
            }
        QVERIFY(texelAt(folder.map("bent_normal"), {0.7, 0.5}).r > 0.55); // away from the ball
        QCOMPARE(folder.run("bake out.mat --occlusion-distance 0.3").status, 0);
        QCOMPARE(texelAt(folder.map("occlusion"), {0.5, 0.5}).r, 1);
    }

    void aFloatingBoltLandsStraightBelowItself() {
        for (const glm::vec2 place : {glm::vec2(0.5, 0.3), glm::vec2(-0.75, 0.75), glm::vec2(0, 0)}) {
            BakeFolder folder;
            const ObjShapes high = ObjShapes()
                                       .line("o box_high")
                                       .box(1, false, 0.06F, 64)
                                       .line("o box_high_bolt")
                                       .floater({place, 1.2}, 0.08F, 0.04F);
            QCOMPARE(
                folder.bake(ObjShapes().line("o Box_LOW").box(1, true), high, "--size 768 --maps id").status,
                0);
            QCOMPARE(folder.report["missed"].toDouble(), 0);
            const Image ids = folder.map("id");
            glm::vec3 sum(0);
            for (int y = -99; y < 100; ++y)
                for (int x = -99; x < 100; ++x)
                    if (const glm::vec2 at = glm::vec2(x, y) / 100.0F;
                        texelAt(ids, boxUv(at)) != texelAt(ids, boxUv({0.9, -0.9})))
                        sum += glm::vec3(at, 1);
            VERIFY_AT_MOST(std::abs(sum.z - 400), 60);
            VERIFY_AT_MOST(glm::distance(glm::vec2(sum) / sum.z, place), 0.01);
        }
    }

    void hardEdgesHaveNoGaps() {
        for (const float sculptSize : {0.95F, 1.0F, 1.1F}) {
            BakeFolder folder;
            QCOMPARE(folder
                         .bake(ObjShapes().box(1, false), ObjShapes().box(sculptSize, false, 0.2F, 40),
                               "--size 1024 --maps object_normal")
                         .status,
                     0);
            QCOMPARE(folder.report["missed"].toDouble(), 0);
            VERIFY_AT_MOST(degreesOff(texelAt(folder.map("object_normal"), boxUv({0.999, 0})), {1, 0, 1}), 2);
            VERIFY_AT_MOST(degreesOff(texelAt(folder.map("object_normal"), boxUv({0.999, 0.999})), {1, 1, 1}),
                           3);
        }
    }

    void eachEngineDrawsItsOwnBakeFlat() {
        BakeFolder folder;
        const auto worstDegrees = [&](const QString& settings) {
            folder.run("render out.mat -o seen.png --size 64x64 --set view=world_normal --set quality=draft "
                       "--set camera_distance=5.2 " +
                       settings);
            return steepestIn(require(readImage(folder.path("seen.png"))), {0.08, 0.1}, {0.92, 0.9});
        };
        for (const QString engine : {"reference", "unity-builtin", "unreal", "godot", "three", "babylon"}) {
            QCOMPARE(folder
                         .bake(ObjShapes().box(1, true), ObjShapes().box(1, false),
                               "--size 1024 --samples 1 --to directx --engine " + engine)
                         .status,
                     0);
            VERIFY_AT_MOST(worstDegrees({}), 1);
        }
        QVERIFY(worstDegrees("--set engine=reference") > 3);
    }

    void floatersLieOnTheSurface() {
        BakeFolder folder;
        const ObjShapes high = ObjShapes()
                                   .square({}, 1)
                                   .floater({-0.5, 0, 0.15}, 0.2F, 0.05F)
                                   .floater({0.5, 0, 0.15}, 0.2F, -0.05F);
        QCOMPARE(
            folder.bake(ObjShapes().square({}, 1), high, "--maps normal,height,occlusion,thickness").status,
            0);
        QVERIFY(steepestIn(folder.map("normal")) > 15);
        const auto heightAt = [&, map = folder.map("height")](float x, float y) {
            return (2 * texelAt(map, glm::vec2(x, y) / 2.0F + 0.5F).r - 1) *
                   folder.report["height_range"].toDouble();
        };
        VERIFY_AT_MOST(std::abs(heightAt(-0.5, 0) - 0.05), 0.002);
        VERIFY_AT_MOST(std::abs(heightAt(0.5, 0) + 0.05), 0.002);
        VERIFY_AT_MOST(std::abs(heightAt(0.72F, 0.22F)), 0.001);          // on the skirt
        QVERIFY(texelAt(folder.map("occlusion"), {0.25, 0.65}).r > 0.95); // beside it
        QVERIFY(texelAt(folder.map("occlusion"), {0.75, 0.5}).r > 0.85);  // in the dent
    }

    void neighboursDoNotPrintOnEachOther() {
        BakeFolder folder;
        const auto layers = [](const char* below, const char* above, float rise) {
            ObjShapes shapes;
            shapes.line(below).square({}, 1, {0, 0}, {0.48, 1}).line(above);
            return rise > 0 ? shapes.floater({0, 0, 0.1}, 0.8F, rise)
                            : shapes.square({0, 0, 0.1}, 1, {0.52, 0}, {1, 1});
        };
        const ObjShapes low = layers("o base_low", "o LidLow", 0);
        const ObjShapes high = layers("o base_high", "o lid_high_v2", 0.15F);
        for (const auto& [options, prints] : {std::pair("--distance 0.4", false),
                                              {"--distance 0.4 --match all", true},
                                              {"--match all", false}}) {
            QCOMPARE(folder.bake(low, high, options).status, 0);
            QVERIFY(steepestIn(folder.map("normal"), {0.52, 0}, {1, 1}) > 10);
            QCOMPARE(steepestIn(folder.map("normal"), {0, 0}, {0.48, 1}) > 1, prints);
        }
    }

    void backFacesAreSkipped() {
        BakeFolder folder;
        const ObjShapes high = ObjShapes().square({}, 1).grid(1, 1, [](glm::vec2 at) {
            return ObjShapes::Point{{1 - 2 * at.x, 2 * at.y - 1, 0.1 + 0.1 * at.x}, {-0.05, 0, -1}, at};
        });
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), high, "--distance 0.5").status, 0);
        VERIFY_AT_MOST(steepestIn(folder.map("normal")), 0.4);
    }

    void aCageAimsTheRays() {
        BakeFolder folder;
        folder.write("cage.obj", ObjShapes().square({0.2, 0, 0.4}, 1).text());
        const ObjShapes high = ObjShapes().line("o a").square({}, 2).line("o b").square({0, 0, 0.2}, 0.05F);
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), high, "--cage cage.obj --maps id").status, 0);
        const Image ids = folder.map("id");
        QCOMPARE(texelAt(ids, {0.5, 0.5}), texelAt(ids, {0.9, 0.9}));
        QVERIFY(texelAt(ids, {0.45, 0.5}) != texelAt(ids, {0.9, 0.9}));
        folder.write("cage.obj", ObjShapes().box(1, true).text());
        const CliRun refused = folder.run("bake out.mat");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.messages.contains("cage.obj: The cage has 12 triangles"));
    }

    void edgesAreLightAndCreasesDark() {
        BakeFolder folder;
        const ObjShapes folded = ObjShapes().grid(4, 1, [](glm::vec2 at) {
            return ObjShapes::Point{{2.0F * at - 1.0F, at.x == 0.25F   ? 0.4
                                                       : at.x == 0.75F ? -0.4
                                                                       : 0},
                                    {0, 0, 1},
                                    at};
        });
        QByteArray text = folded.text();
        folder.write("a.obj", text.replace("vn 0 0 1\n", ""));
        QCOMPARE(folder.run("bake a.obj -o out.mat --size 512 --maps curvature --json").status, 0);
        QVERIFY(folder.codes().contains("no_normals"));
        const Image map = folder.map("curvature");
        QVERIFY(texelAt(map, {0.25, 0.5}).r > 0.8);
        QVERIFY(texelAt(map, {0.75, 0.5}).r < 0.2);
        VERIFY_AT_MOST(std::abs(texelAt(map, {0.4, 0.5}).r - 0.5), 0.005);
    }

    void colourComesFromVerticesOrTheBaseMap() {
        BakeFolder folder;
        const ObjShapes painted = ObjShapes().line(
            "v -1 -1 0 1 0.5 0\nv 1 -1 0 1 0.5 0\nv 1 1 0 1 0.5 0\nv -1 1 0 1 0.5 0\nf 1 2 3 4");
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), painted, "--maps color").status, 0);
        VERIFY_AT_MOST(glm::distance(texelAt(folder.map("color"), {0.3, 0.3}), {1, 0.5, 0}), 0.005);
        const Image base = paint(128, [](float u, float v) { return Rgba{u, v, 0.25F, 1}; });
        folder.write("base.png", base);
        folder.write("b.mtl", QByteArray("newmtl skin\nKd 1 1 1\nmap_Kd base.png\n"));
        QCOMPARE(folder
                     .bake(ObjShapes().square({}, 1),
                           ObjShapes().line("mtllib b.mtl\nusemtl skin").square({}, 1),
                           "--maps color --samples 1")
                     .status,
                 0);
        VERIFY_AT_MOST(meanDifference(folder.map("color"), base), 0.1);
    }

    void eightBitsAreDitheredAndEdgesSupersampled() {
        BakeFolder folder;
        const ObjShapes tilted = ObjShapes().grid(1, 1, [](glm::vec2 at) {
            return ObjShapes::Point{{2.0F * at - 1.0F, 0}, {0.1025, 0, 1}, at};
        });
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), tilted).status, 0);
        const Image map = folder.map("normal");
        double sum = 0;
        for (int index = 0; index < 128 * 128; ++index)
            sum += map.pixel(index % 128, index / 128).r;
        VERIFY_AT_MOST(std::abs(sum / 128 / 128 - (0.5 + 0.5 * 0.1025 / std::hypot(1, 0.1025))), 0.05 / 255);
        const ObjShapes step = ObjShapes().square({}, 1).grid(1, 1, [](glm::vec2 at) {
            return ObjShapes::Point{{at.x + 1 / 128.0, 2 * at.y - 1, 0.01}, {1, 0, 1}, at};
        });
        QCOMPARE(folder.bake(ObjShapes().square({}, 1), step, "--samples 16 --depth 16").status, 0);
        VERIFY_AT_MOST(
            degreesOff(texelAt(folder.map("normal"), {0.503, 0.5}), {std::tan(glm::radians(22.5F)), 0, 1}),
            0.1);
    }

    void paddingTakesTheNearestTexel() {
        std::mt19937 random(3);
        constexpr int side = 40;
        Image image(side, side, 2, Depth::Bits8);
        std::vector<std::uint8_t> isCovered(side * side);
        for (int index = 0; index < side * side; ++index) {
            isCovered[index] = random() % 60 == 0 || (index / side == 7 && index % side > 25);
            image.row(0)[2 * index] = index % side;
            image.row(0)[2 * index + 1] = index / side;
        }
        padIslands({&image}, isCovered, side);
        for (int index = 0; index < side * side; ++index) {
            const auto squared = [&](int other) {
                return std::pow(other % side - index % side, 2) + std::pow(other / side - index / side, 2);
            };
            double nearest = 1e9;
            for (int other = 0; other < side * side; ++other)
                nearest = isCovered[other] ? std::min(nearest, squared(other)) : nearest;
            const int source = image.row(0)[2 * index] + side * image.row(0)[2 * index + 1];
            QVERIFY(isCovered[source]);
            QCOMPARE(squared(source), nearest);
        }
    }

    void thePublishedKoalaBakesWithNoSettings() {
        SKIP_WITHOUT_DATA();
        BakeFolder folder;
        const QString high = dataPath("baking/koala_high.obj");
        QCOMPARE(runCli({"bake", dataPath("baking/koala_low.obj"), "--high", high, "-o",
                         folder.path("out.mat"), "--size", "1024", "--maps", "normal,height,object_normal"})
                     .status,
                 0);
        QCOMPARE(folder.run("check .").status, 0);
        const auto seen = [&](const QString& file) {
            runCli({"render", file, "-o", folder.path("seen.png"), "--size", "256x256", "--set",
                    "view=world_normal", "--set", "quality=draft", "--set", "camera_yaw=70"});
            return require(readImage(folder.path("seen.png")));
        };
        const Image sculpt = seen(high);
        VERIFY_AT_MOST(meanDifference(seen(folder.path("out.mat")), sculpt),
                       0.6 * meanDifference(seen(dataPath("baking/koala_low.obj")), sculpt));
    }
};

RELIEVO_TEST(BakeGeometryTest)
#include "BakeGeometryTest.moc"
