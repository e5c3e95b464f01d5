#include "materials/image/MipChain.h"
#include "tests/viewport/render/Scenes.h"
#include "viewport/gl/RenderTarget.h"

#include <numeric>

using namespace relievo;
using namespace relievo::test;

namespace {

/// A small square that gives off `radiance`, on black.
Scene lamp(double radiance) {
    return with(sceneOf("plane"),
                "ambient=0,0,0 light_intensity=0 emissive=1,1,1 background=0,0,0 bloom=true "
                "bloom_intensity=1 camera_distance=40 emissive_strength=" +
                    QString::number(radiance));
}

double meanLight(const Image& picture) {
    const std::vector<double> light = redLight(picture);
    return std::accumulate(light.begin(), light.end(), 0.0) / double(light.size());
}

glm::vec3 toneMapped(const QString& toneMap, const glm::vec3& light) {
    Scene scene = with(lamp(100), "bloom=false camera_distance=3 tone_map=" + toneMap);
    scene.materials[0].material.emissive = {linearToSrgb(light.r / 100), linearToSrgb(light.g / 100),
                                            linearToSrgb(light.b / 100)};
    return colorAt(draw(scene, 8), 0.5, 0.5);
}

glm::vec3 encoded(const glm::vec3& light) {
    return {linearToSrgb(light.r), linearToSrgb(light.g), linearToSrgb(light.b)};
}

} // namespace

/// What happens to the light after the surface is drawn.
class BloomAndToneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingGlowsBelowTheThreshold() {
        for (const Scene& scene : {with(lamp(0.99), "exposure=3"), with(lamp(3.9), "bloom_threshold=4"),
                                   with(lamp(0), "background=1,1,1 bloom_threshold=0.1")})
            QCOMPARE(
                largestDifference(draw(with(scene, "bloom_intensity=100")), draw(with(scene, "bloom=false"))),
                0);
    }

    void thresholdAppliesToTheLargestChannel() {
        const glm::vec3 glow = colorAt(draw(with(lamp(3), "emissive=0,0,1")), 0.58, 0.5);
        VERIFY_AT_MOST(0.1, glow.b);
        QCOMPARE(glow.r, 0);
    }

    void glowIsTheExcessTimesTheIntensity() {
        const Scene scene = with(lamp(3), "bloom_radius=0.2 bloom_intensity=0.3 view=bloom_only");
        const double fraction = meanLight(draw(with(lamp(1), "bloom=false"), 256));
        VERIFY_AT_MOST(std::abs(meanLight(draw(scene, 256)) / (fraction * 2 * 0.3) - 1), 0.05);
    }

    void radiusWidensTheGlow() {
        float farGlow = -1;
        for (const QString radius : {"0", "0.3", "0.6", "1"}) {
            const float glow = colorAt(draw(with(lamp(30), "bloom_radius=" + radius)), 0.8, 0.5).r;
            QVERIFY(glow > farGlow);
            farGlow = glow;
        }
    }

    void glowIsTheSameAtAnySize() {
        const Scene scene = with(lamp(10), "view=bloom_only bloom_intensity=0.2");
        const Image small = require(renderer().picture(scene, {250, 150}));
        const Image large = require(renderer().picture(scene, {1000, 600}));
        VERIFY_AT_MOST(meanDifference(small, halve(halve(large, Averaging::Srgb), Averaging::Srgb)), 0.5);
    }

    void glowIsRoundAndSmooth() {
        const Image picture = draw(with(lamp(3000), "view=bloom_only camera_distance=300"), 512);
        for (const double radius : {0.1, 0.2, 0.3}) {
            std::vector<float> ring(48);
            for (std::size_t step = 0; step < ring.size(); ++step)
                ring[step] = colorAt(picture, 0.5 + radius * std::cos(0.131 * double(step)),
                                     0.5 + radius * std::sin(0.131 * double(step)))
                                 .r;
            VERIFY_AT_MOST(0.05, std::ranges::min(ring));
            VERIFY_AT_MOST(std::ranges::max(ring) / std::ranges::min(ring), 1.12);
        }
        for (int x = 330; x < 511; ++x) {
            const float fall = 255 * (picture.pixel(x, 256).r - picture.pixel(x + 1, 256).r);
            QVERIFY2(fall >= 0 && fall < 3.5, qPrintable(QString("%1 at %2").arg(fall).arg(x)));
        }
    }

    void evenGlowReachesThePicturesEdges() {
        const Image picture = draw(with(lamp(1.5), "view=bloom_only camera_distance=2 bloom_radius=1"), 256);
        // Half of what would light the edge lies outside the picture.
        VERIFY_AT_MOST(0.5, lightAt(picture, 0, 0.5).r / lightAt(picture, 0.5, 0.5).r);
    }

    void movingHighlightDoesNotFlicker() {
        const Scene shiny = with(sceneOf("sphere"), "bloom=true view=bloom_only diffuse=0,0,0 specular=1,1,1 "
                                                    "specular_power=1024 light_intensity=100");
        const Scene mirror = with(shiny, "shading=pbr roughness=0 light_intensity=10 bloom_intensity=0.1");
        for (const auto& [scene, tolerance] : {std::pair(shiny, 1.01), {mirror, 1.15}}) {
            std::vector<double> glows(12);
            for (std::size_t step = 0; step < glows.size(); ++step)
                glows[step] = meanLight(draw(with(scene, QString("camera_target_x=%1 camera_target_y=%2")
                                                             .arg(0.0013 * double(step))
                                                             .arg(0.0009 * double(step))),
                                             256));
            qInfo("brightest over dimmest %.3f", std::ranges::max(glows) / std::ranges::min(glows));
            VERIFY_AT_MOST(1e-3, std::ranges::min(glows));
            VERIFY_AT_MOST(std::ranges::max(glows) / std::ranges::min(glows), tolerance);
        }
    }

    void bumpyMirrorUnderAFierceLightLeavesNoBlack() {
        const Scene scene = with(with(sceneUnder({}, "sphere"), Slot::Normal, hillNormals(128)),
                                 "roughness=0 metallic=1 light_intensity=100 bloom=true uv_scale=3,3 "
                                 "background=0.5,0.5,0.5 tone_map=aces");
        for (const QString settings :
             {"light_yaw=0 light_pitch=0", "light_yaw=180 light_pitch=0", "normal_strength=100",
              "light_yaw=0 light_pitch=0 light_distance=1", "emissive=1,1,1 emissive_strength=10000"})
            VERIFY_AT_MOST(0.2, std::ranges::min(redLight(draw(with(scene, settings), 128))));
    }

    void toneMapsGiveTheirPublishedValues_data() {
        QTest::addColumn<QString>("toneMap");
        QTest::addColumn<glm::vec3>("light");
        QTest::addColumn<glm::vec3>("shown");
        const auto row = [](const char* toneMap, const glm::vec3& light, const glm::vec3& shown) {
            QTest::addRow("%s %g", toneMap, light.r) << toneMap << light << encoded(shown);
        };
        using glm::vec3;
        row("none", {4, 0.5, 0.1}, {1, 0.5, 0.1});
        // Khronos PBR Neutral: 4% less up to the knee, then its rational shoulder and desaturation.
        row("neutral", {0.54, 0.34, 0.14}, {0.5, 0.3, 0.1});
        row("neutral", vec3(0.04), vec3(0.01));
        row("neutral", vec3(1), vec3(0.8691));
        row("neutral", {4, 1, 0.2}, {0.9833, 0.4683, 0.3310});
        // Hill's fit at 0.18 / 0.6, 1 / 0.6 and 8 / 0.6.
        row("aces", vec3(0.18), vec3(0.2131));
        row("aces", vec3(1), vec3(0.7634));
        row("aces", vec3(8), vec3(0.9846));
        // AgX shows middle grey at half the display's range, and white 4 stops above 1.
        row("agx", vec3(0.18), vec3(std::pow(0.5, 2.2)));
        row("agx", vec3(16.3), vec3(1));
    }
    void toneMapsGiveTheirPublishedValues() {
        QFETCH(QString, toneMap);
        QFETCH(glm::vec3, light);
        QFETCH(glm::vec3, shown);
        VERIFY_AT_MOST(largestDifference(toneMapped(toneMap, light), shown), 1.5);
    }

    void backgroundIsShownAsPicked() {
        const Scene scene = with(sceneOf("sphere"), "background=#3366cc exposure=2");
        for (const QString settings :
             {"", "tone_map=neutral", "tone_map=aces", "tone_map=agx", "color_space=gamma", "view=base"})
            QCOMPARE(largestDifference(colorAt(draw(with(scene, settings)), 0, 0), {0.2, 0.4, 0.8}), 0);
    }

    void transparentPictureHasStraightAlpha() {
        const Scene scene = with(lamp(1), "camera_distance=8 emissive=0.8,0.4,0.2 bloom=false opacity=0.6");
        const Image picture = require(renderer().picture(scene, {64, 64}, true));
        QCOMPARE(picture.pixel(0, 0).a, 0);
        VERIFY_AT_MOST(std::abs(picture.pixel(32, 32).a - 0.6), 0.005);
        VERIFY_AT_MOST(largestDifference(colorAt(picture, 0.5, 0.5), {0.8, 0.4, 0.2}), 1);

        const float glowAlpha = require(renderer().picture(lamp(10), {64, 64}, true)).pixel(38, 32).a;
        QVERIFY(glowAlpha > 0.02 && glowAlpha < 0.98);
    }

    void drawingStretchesAndKeepsToItsColumns() {
        const Scene red = with(lamp(1), "camera_distance=8 emissive=1,0,0");
        gl::RenderTarget window;
        window.bind({.size = {64, 64}, .color = GL_RGBA8});
        require(renderer().draw(red, window.framebuffer(), {64, 64}));
        require(renderer().draw(with(red, "emissive=0,1,0"), window.framebuffer(), {64, 64}, 32, 0.5));
        Image shown(64, 64, 4, Depth::Bits8);
        glReadPixels(0, 0, 64, 64, GL_RGBA, GL_UNSIGNED_BYTE, shown.row(0));
        QCOMPARE(colorAt(shown, 0.49, 0.5), glm::vec3(1, 0, 0));
        QCOMPARE(colorAt(shown, 0.5, 0.5), glm::vec3(0, 1, 0));
        QCOMPARE(colorAt(shown, 0.68, 0.68), glm::vec3(0, 1, 0));
        QCOMPARE(colorAt(shown, 0.8, 0.5), glm::vec3(0));
    }

    void processingAgainGivesWhatDrawingAnewGives() {
        gl::RenderTarget window;
        window.bind({.size = {64, 64}, .color = GL_RGBA8});
        const auto shown = [&](const Scene& scene) {
            require(renderer().draw(scene, window.framebuffer(), {64, 64}));
            Image pixels(64, 64, 4, Depth::Bits8);
            glReadPixels(0, 0, 64, 64, GL_RGBA, GL_UNSIGNED_BYTE, pixels.row(0));
            return pixels;
        };
        const auto check = [&](const Scene& before, const char* change, bool keepsLight) {
            const Scene after = with(before, change);
            const Image old = shown(before);
            QVERIFY2(renderer().hasLightOf(after, {64, 64}) == keepsLight, change);
            QVERIFY(!renderer().hasLightOf(after, {64, 65}));
            const Image next = shown(after);
            QVERIFY2(largestDifference(old, next) > 1, change);
            draw(with(before, "diffuse=0,1,0")); // into the same targets
            QVERIFY(!renderer().hasLightOf(after, {64, 64}));
            QCOMPARE(largestDifference(next, shown(after)), 0);
        };
        const Scene ball =
            with(sceneOf("sphere"), "light_intensity=5 bloom=true bloom_intensity=1 tone_map=neutral");
        for (const char* change : {"exposure=-1", "tone_map=agx", "background=0,0,1", "bloom=false",
                                   "bloom_threshold=0.2", "bloom_intensity=0.2", "bloom_radius=0"})
            check(ball, change, true);
        for (const char* change : {"light_yaw=80", "camera_distance=9", "diffuse=1,0,0", "view=clay"})
            check(ball, change, false);
        check(with(ball, "uv_seams=true"), "exposure=-1", false);
    }

    /// A bounding sphere that holds the camera leaves the passes nothing to skip.
    void skippingWhatLiesRoundTheMeshChangesNothing() {
        const Scene ball = with(sceneOf("sphere"), "emissive=1,0.5,0.2 emissive_strength=30 bloom=true");
        Mesh unbounded = *ball.mesh;
        unbounded.radius = 30;
        for (const char* camera :
             {"camera_distance=12", "camera_distance=9 camera_target_x=2.5 camera_target_y=-1",
              "camera_distance=2 camera_fov=100 camera_target_x=-1.5 camera_pitch=40",
              "camera_distance=5 camera_target_y=2.4"}) {
            const Scene bounded = with(ball, camera);
            Scene whole = bounded;
            whole.mesh = std::make_shared<Mesh>(unbounded);
            const auto picture = [](const Scene& scene) {
                return require(renderer().picture(scene, {400, 260}));
            };
            VERIFY_AT_MOST(largestDifference(picture(bounded), picture(whole)), 1.01);
        }
    }

    void tiledPictureEqualsAnUntiledOne() {
        // The wide picture's seam, at column 2560, crosses the sphere; the narrow one is its middle.
        const Scene scene = with(sceneUnder({}, "sphere"), "light_intensity=5 diffuse=0.7,0.3,0.2 bloom=true "
                                                           "environment_intensity=0.3 backdrop=blurred");
        const Image wide = require(renderer().picture(scene, {5100, 200}));
        const Image narrow = require(renderer().picture(scene, {400, 200}));
        Image middle(400, 200, 3, Depth::Bits8);
        for (int y = 0; y < 200; ++y)
            std::copy_n(wide.row(y) + 2350 * wide.pixelBytes(), middle.rowBytes(), middle.row(y));
        VERIFY_AT_MOST(meanDifference(middle, narrow), 0.5);
    }
};

RELIEVO_TEST(BloomAndToneTest)
#include "BloomAndToneTest.moc"
