#include "tests/viewport/render/Scenes.h"
#include "viewport/mesh/MeshAssembly.h"

using namespace relievo;
using namespace relievo::test;

namespace {

/// A strip from `left` to `right`, facing +Z.
Surface strip(float left, float right, float z) {
    Surface surface{.corners = {0, 1, 2, 3}, .faceSizes = {4}};
    for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}})
        surface.vertices.push_back({{left + (right - left) * uv.x, 2 * uv.y - 1, z}, {0, 0, 1}, {}, uv});
    return surface;
}

/// Almost orthographic, showing -1 to 1.
const QString farCamera = "camera_distance=1000 camera_fov=0.11459 ";
const QString bareLight =
    "shading=lambert ambient=0,0,0 diffuse=1,1,1 light_intensity=1 light_type=directional light_pitch=0 ";

/// A wall, with a screen 1 in front of its left quarter. Lit from 45 degrees, the shadow ends at x = 0.5.
Scene screenAndWall() {
    return with(sceneOf(assembleMesh({strip(-1, 1, -0.5), strip(-1, -0.5, 0.5)})),
                farCamera + bareLight + "light_yaw=-45 shadows=true");
}

/// As a fraction of what a light 45 degrees off the normal gives.
double litFraction(const Image& picture, double x, double v = 0.5) {
    return lightAt(picture, (x + 1) / 2, v).r / std::sqrt(0.5);
}

} // namespace

/// Shadows, parallax and opacity.
class DepthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shadowFallsWhereGeometrySays() {
        const Scene scene = with(screenAndWall(), "shadow_softness=0");
        for (const QString quality : {"quality=final", "quality=draft"}) {
            const Image picture = draw(with(scene, quality), 200);
            VERIFY_AT_MOST(0.98, litFraction(picture, -0.03));
            VERIFY_AT_MOST(litFraction(picture, 0.03) + litFraction(picture, 0.47), 0.01);
            VERIFY_AT_MOST(0.98, litFraction(picture, 0.53));
        }
        // From (-3, 0, 3) the screen's edge lands at -3 + 2.5 * 3.5 / 2.5.
        const Image fromPoint = draw(with(scene, "light_type=point light_distance=4.2426"), 200);
        VERIFY_AT_MOST(0.9, litFraction(fromPoint, -0.23));
        VERIFY_AT_MOST(litFraction(fromPoint, -0.16) + litFraction(fromPoint, 0.47), 0.01);
        VERIFY_AT_MOST(0.9, litFraction(fromPoint, 0.54));
    }

    void softShadowIsASmoothRamp() {
        const Image picture = draw(with(screenAndWall(), "shadow_softness=0.7"), 200);
        const auto meanAt = [&](double x) {
            double sum = 0;
            for (int row = 0; row < 20; ++row)
                sum += litFraction(picture, x, 0.45 + row / 200.0) / 20;
            return sum;
        };
        VERIFY_AT_MOST(std::abs(meanAt(0.5) - 0.5), 0.12);
        VERIFY_AT_MOST(0.98, meanAt(0.8));
        for (int column = 40; column < 62; ++column) {
            const double rise = meanAt(column / 100.0 + 0.015) - meanAt(column / 100.0 + 0.005);
            QVERIFY2(rise > 0.005 && rise < 0.06, qPrintable(QString("%1 at %2").arg(rise).arg(column)));
        }
    }

    void convexMeshesDoNotShadowThemselves() {
        for (const QString mesh : {"sphere", "cube", "plane"}) {
            for (const QString settings : {"shadow_softness=0", "shadow_softness=1 light_yaw=-75",
                                           "light_type=directional light_pitch=70"}) {
                const Scene scene = with(with(sceneOf(mesh), "shading=lambert camera_yaw=-20"), settings);
                VERIFY_AT_MOST(largestDifference(draw(with(scene, "shadows=true"), 128), draw(scene, 128)),
                               3);
            }
        }
    }

    void shadowFollowsTheCastersOpacity() {
        Scene scene = screenAndWall();
        Mesh mesh = *scene.mesh;
        mesh.submeshes = {{.material = 0, .firstIndex = 0, .indexCount = 6},
                          {.material = 1, .firstIndex = 6, .indexCount = 6}};
        scene.materials.push_back(scene.materials[0]);
        const int screen = mesh.vertices[mesh.indices[0]].position.z > 0 ? 0 : 1;
        scene.mesh = std::make_shared<Mesh>(mesh);
        VERIFY_AT_MOST(litFraction(draw(scene), 0.25), 0.01);
        scene.materials[screen].material.opacity = 0.1;
        VERIFY_AT_MOST(0.98, litFraction(draw(scene), 0.25));
    }

    void glassCastsAShadowAsClay() {
        const Scene clay = with(screenAndWall(), "shading=pbr metallic=0 view=clay");
        QCOMPARE(largestDifference(draw(with(clay, "transmission=1")), draw(clay)), 0);
    }

    void parallaxShiftsByDepthTimesTangent() {
        const Scene flat = with(with(sceneOf("plane"), Slot::Base,
                                     paint(64,
                                           [](float u, float v) {
                                               return Rgba{u, v, 0, 1};
                                           })),
                                farCamera + "view=base");
        const Scene sunk = with(flat, Slot::Height, solidImage({0.4F, 0.4F, 0.4F, 1}));
        const auto centre = [](const Scene& scene, const QString& settings) {
            return colorAt(draw(with(scene, settings), 65), 0.5, 0.5);
        };
        VERIFY_AT_MOST(largestDifference(centre(sunk, "camera_yaw=45"), {0.5, 0.5, 0}), 1);
        VERIFY_AT_MOST(largestDifference(centre(sunk, "camera_yaw=45 height_depth=0.2"), {0.38, 0.5, 0}),
                       1.5);
        VERIFY_AT_MOST(largestDifference(centre(sunk, "camera_pitch=-45 height_depth=0.2 quality=draft"),
                                         {0.5, 0.62, 0}),
                       1.5);
        VERIFY_AT_MOST(
            largestDifference(centre(sunk, "camera_yaw=45 height_depth=0.2 uv_rotation=90 uv_offset=1,0"),
                              {0.5, 0.38, 0}),
            1.5);
        VERIFY_AT_MOST(largestDifference(centre(sunk, "camera_yaw=135 height_depth=0.2"), {0.38, 0.5, 0}),
                       1.5);
    }

    void reliefShadowsItself() {
        // A cliff at x = 0, a fifth of the texture deep, so its shadow reaches x = 0.4.
        const Image picture = draw(
            with(with(sceneOf("plane"), Slot::Height, greyMap(128, [](float u, float) { return u < 0.5F; })),
                 farCamera + bareLight + "light_yaw=-45 height_depth=0.2"),
            128);
        VERIFY_AT_MOST(0.98, litFraction(picture, -0.2));
        VERIFY_AT_MOST(litFraction(picture, 0.1) + litFraction(picture, 0.25), 0.02);
        VERIFY_AT_MOST(0.98, litFraction(picture, 0.45));
    }

    void blendingMixesLight() {
        const Scene scene =
            with(sceneOf("plane"), "ambient=1,0,0 light_intensity=0 background=0,0,1 opacity=0.25");
        VERIFY_AT_MOST(largestDifference(lightAt(draw(scene), 0.5, 0.5), {0.25, 0, 0.75}), 1.5);
        Scene layers = scene;
        layers.mesh = screenAndWall().mesh;
        VERIFY_AT_MOST(
            largestDifference(lightAt(draw(with(layers, farCamera)), 0.1, 0.5), {0.4375, 0, 0.5625}), 1.5);
    }

    void cutOutKeepsOrDropsWithASmoothEdge() {
        const Scene scene =
            with(with(sceneOf("plane"), Slot::Opacity,
                      greyMap(
                          64, [](float u, float v) { return 0.9F * u + 0.1F * v; }, Depth::Bits16)),
                 "ambient=1,1,1 light_intensity=0 background=0,0,0 opacity_mode=cutout opacity_cutoff=0.3");
        const auto partlyCovered = [](const Image& picture) {
            return std::ranges::count_if(redLight(picture),
                                         [](double light) { return light > 0 && light < 1; });
        };
        const Image picture = draw(scene);
        QCOMPARE(colorAt(picture, 0.25, 0.5).r, 0);
        QCOMPARE(colorAt(picture, 0.31, 0.5).r, 1);
        QVERIFY(partlyCovered(picture) > 20 && partlyCovered(picture) < 100);
        QCOMPARE(partlyCovered(draw(with(scene, "quality=draft"))), 0);
        // The edge's samples are solid: it is as bright as its coverage, whatever lies behind.
        const Image onWhite = draw(with(scene, "background=1,1,1"));
        QCOMPARE(std::ranges::min(redLight(onWhite)), 1);
        QCOMPARE(std::ranges::max(redLight(draw(with(scene, "ambient=0.6,0.6,0.6")))), srgbToLinear(0.6F));
    }
};

RELIEVO_TEST(DepthTest)
#include "DepthTest.moc"
