#include "tests/viewport/render/Scenes.h"
#include "viewport/gl/RenderTarget.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/mesh/Subdivision.h"
#include "viewport/scene/OrbitCamera.h"
#include "viewport/scene/SunAndSky.h"

#include <glm/geometric.hpp>

namespace relievo::test {
namespace {

constexpr float ballRadius = 0.25F;
constexpr float ballDistance = 0.4F;

/// The plane, with a ball in front of its left half.
Mesh ballBeforePlate() {
    Mesh mesh = makePrimitive("plane");
    const Mesh ball = makePrimitive("sphere");
    for (const std::uint32_t index : ball.indices)
        mesh.indices.push_back(index + std::uint32_t(mesh.vertices.size()));
    for (Vertex vertex : ball.vertices) {
        vertex.position = vertex.position * ballRadius + glm::vec3(-0.4, 0, ballDistance);
        mesh.vertices.push_back(vertex);
    }
    mesh.submeshes.front().indexCount = std::uint32_t(mesh.indices.size());
    return mesh;
}

/// A white surface that faces the sun shows 0.5 of it.
std::shared_ptr<const Environment> sunnySky() {
    static const auto environment = environmentOf([](glm::vec3 way) {
        return glm::vec3(glm::distance(way, directionOf(-90, 45)) < 0.05F ? 200.2F : 0.2F);
    });
    return environment;
}

/// From straight above, where the ground runs from -4 to 4.
Image groundFromAbove(const Scene& scene) {
    return require(renderer().picture(
        with(scene, "ground=shadow camera_pitch=90 camera_distance=99 camera_fov=4.581"), {128, 128}, true));
}

float shadeAt(const Image& ground, float x, float z) {
    return ground.pixel(int(64 + 16 * x), int(64 + 16 * z)).a;
}

} // namespace

class BestPictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBallDarkensThePlateByTheShareOfTheSkyThatItHides() {
        for (const char* material : {"shading=pbr", "shading=lambert ambient=1,1,1"}) {
            Scene scene = with(sceneUnder(nullptr, "plane"), material);
            scene.mesh = std::make_shared<Mesh>(ballBeforePlate());
            const Image picture = draw(withSkyShadows(scene));
            for (int column = 31; column < 62; ++column) {
                const double u = (column + 0.5) / 64;
                const double hidden = ballRadius * ballRadius * ballDistance /
                                      std::pow(std::hypot(2 * u - 0.6, ballDistance), 3);
                VERIFY_AT_MOST(std::abs(1 - lightAt(picture, u, 0.5).r - hidden), 0.025);
            }
        }
    }

    void whatHidesNothingLooksAsAtFinalQuality() {
        for (const char* material : {"roughness=0.9", "roughness=0.5 metallic=1 diffuse=0.7,0.7,0.7"}) {
            const Scene scene = with(sceneUnder(sunnySky(), "sphere"), material);
            VERIFY_AT_MOST(meanDifference(draw(withSkyShadows(scene)), draw(scene)),
                           2.5); // the sun's highlight is now exact
        }
    }

    void theSunIsFoundAndTheKeyLightCanFollowIt() {
        const Scene scene = withSkyShadows(
            with(sceneUnder(sunnySky(), "sphere"), "environment_yaw=30 light_follows_sun=true"));
        const SunAndSky& parts = *scene.environment->sunAndSky;
        VERIFY_AT_MOST(std::abs(parts.sunlight.g - 0.5), 0.04);
        VERIFY_AT_MOST(std::abs(parts.sunRadius - 0.05), 0.01);
        const Preview aimed = withLightAtSun(scene.preview, scene.environment.get());
        VERIFY_AT_MOST(degreesBetween(directionOf(aimed.lightYaw, aimed.lightPitch), directionOf(-60, 45)),
                       0.5);
        QCOMPARE(withSkyShadows(sceneUnder(nullptr, "sphere")).environment->sunAndSky->sunlight,
                 glm::vec3(0));
    }

    void theGroundShowsOnlyItsShadowsAlsoOnTransparency() {
        const Image sunny = groundFromAbove(withSkyShadows(sceneUnder(sunnySky(), "sphere")));
        const auto hiddenSky = [](float x) { return 0.2 / std::pow(1 + x * x, 1.5); };
        const double sun = 0.5 * std::sqrt(0.5);
        VERIFY_AT_MOST(std::abs(shadeAt(sunny, 1.6F, 0) - (sun + hiddenSky(1.6F)) / (sun + 0.2)), 0.03);
        VERIFY_AT_MOST(std::abs(shadeAt(sunny, -1.6F, 0) - hiddenSky(1.6F) / (sun + 0.2)), 0.02);
        const Image keyed = groundFromAbove(
            with(sceneOf("sphere"),
                 "shadows=true ambient=0,0,0 light_type=directional light_yaw=0 light_pitch=45"));
        QVERIFY(shadeAt(keyed, 0, -1.6F) > 0.98 && shadeAt(keyed, 0, 1.6F) == 0);
    }

    void shadingIsAntialiased() {
        const Scene stripes =
            with(with(sceneOf("plane"), "shading=unlit diffuse=1,1,1 uv_filter=no_mips uv_scale=23.3,1"),
                 Slot::Base, greyMap(4, [](float u, float) { return u < 0.5 ? 0.0F : 1.0F; }));
        const auto spread = [&](const char* quality) {
            const std::vector<double> light = redLight(draw(with(stripes, quality), 24));
            const auto [least, most] =
                std::minmax_element(light.begin() + 12 * 24 + 1, light.begin() + 12 * 24 + 23);
            return *most - *least;
        };
        QVERIFY(spread("quality=draft") > 0.8);
        VERIFY_AT_MOST(spread("quality=best"), 0.15);
    }

    void refiningInStepsEndsAtTheSamePicture() {
        gl::RenderTarget window;
        window.bind({.size = {48, 48}, .color = GL_RGBA8});
        for (const char* quality : {"quality=final", "quality=best"}) {
            const Scene scene = with(with(sceneOf("material_ball"),
                                          "shadows=true ground=shadow camera_distance=6 camera_pitch=30"),
                                     quality);
            const Image whole = draw(scene, 48);
            int steps = 1;
            while (require(renderer().refine(scene, {48, 48}, QDeadlineTimer(0))) < 1)
                ++steps;
            QVERIFY(steps > 10 && renderer().hasLightOf(scene, {48, 48}));
            require(renderer().draw(scene, window.framebuffer(), {48, 48}));
            Image stepped(48, 48, 3, Depth::Bits8);
            for (int y = 0; y < 48; ++y)
                glReadPixels(0, 47 - y, 48, 1, GL_RGB, GL_UNSIGNED_BYTE, stepped.row(y));
            QCOMPARE(largestDifference(stepped, whole), 0.0);
        }
    }

    void aDenseMeshIsAntialiasedLikeALightOne() {
        const Scene light = with(with(sceneOf("sphere"), "camera_distance=9 camera_target_x=0.7"),
                                 Slot::Normal, hillNormals());
        Scene dense = light;
        Mesh mesh = *light.mesh;
        Subdivision fine = subdivide(mesh);
        mesh.vertices = std::move(fine.mesh.vertices);
        mesh.indices = std::move(fine.mesh.indices);
        mesh.submeshes.front().indexCount = std::uint32_t(mesh.indices.size());
        dense.mesh = std::make_shared<Mesh>(std::move(mesh));
        const Image expected = draw(light, 200);
        VERIFY_AT_MOST(meanDifference(draw(dense, 200), expected),
                       meanDifference(draw(with(light, "quality=draft"), 200), expected));
    }

    void heightMovesTheSilhouette() {
        Scene scene = with(
            with(sceneOf("sphere"), "camera_distance=100 camera_fov=1.146 height_depth=0.1"), Slot::Height,
            greyMap(16, [](float, float v) { return std::abs(v - 0.5F) < 0.2F ? 0.0F : 1.0F; }));
        const auto coveredOfEquator = [&] {
            const Image picture = require(renderer().picture(scene, {100, 100}, true));
            double covered = 0;
            for (int x = 0; x < 100; ++x)
                covered += picture.pixel(x, 50).a / 100;
            return covered;
        };
        QVERIFY(coveredOfEquator() > 0.99);
        scene.preview.displacement = true;
        // Two textures cover the sphere, so one is about 2.5 wide.
        VERIFY_AT_MOST(std::abs(coveredOfEquator() - 0.75), 0.02);
    }

    void displacedFacesMeetInAMitre() {
        for (const char* shape : {"cube", "cylinder"}) {
            const auto coverage = [&](const QString& settings, float (*height)(float, float)) {
                const Scene scene =
                    with(with(sceneOf(shape), "displacement=true height_depth=0.1 " + settings), Slot::Height,
                         greyMap(16, height));
                const Image picture = require(renderer().picture(scene, {160, 160}, true));
                std::vector<float> alphas(160 * 160);
                for (int index = 0; index < 160 * 160; ++index)
                    alphas[index] = picture.pixel(index % 160, index / 160).a;
                return alphas;
            };
            const QString view = "camera_yaw=35 camera_pitch=25 camera_distance=8";
            const std::vector<float> sunk = coverage(view, [](float, float) { return 0.0F; });
            const std::vector<float> level = coverage(view, [](float, float) { return 1.0F; });
            const std::vector<float> uneven = coverage(view, [](float u, float v) { return u * v; });
            // No fin keeps the old outline, and no crack lets the background through.
            VERIFY_AT_MOST(std::reduce(sunk.begin(), sunk.end()),
                           0.72 * std::reduce(level.begin(), level.end()));
            QVERIFY(std::ranges::equal(sunk, uneven,
                                       [](float least, float alpha) { return alpha >= least - 0.3F; }));
        }
    }

    void theShaderBallsRowsAreLevel() {
        const Mesh ball = makePrimitive("material_ball");
        const auto isLevel = [](const Vertex& vertex) { return std::abs(vertex.tangent.y) < 0.1F; };
        QVERIFY(double(std::ranges::count_if(ball.vertices, isLevel)) > 0.85 * double(ball.vertices.size()));
    }
};

RELIEVO_TEST(BestPictureTest)

} // namespace relievo::test

#include "BestPictureTest.moc"
