#include "viewport/scene/Environment.h"
#include "tests/viewport/render/Scenes.h"

#include <glm/geometric.hpp>

#include <numbers>

using namespace relievo;
using namespace relievo::test;

namespace {

/// A small sun, brighter than a half float holds, in a black sky.
glm::vec3 sunlight(glm::vec3 direction) {
    return glm::vec3(degreesBetween(direction, {1, 0.8, 0.9}) < 1 ? 200000.0F : 0.0F);
}

} // namespace

/// Light from panoramas.
class EnvironmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whiteFurnace() {
        // One stop down, so that too much light shows as well as too little.
        const Scene sphere = with(sceneUnder({}, "sphere"), "exposure=-1 backdrop=sharp");
        double worst = 0;
        for (const Scene& scene : {sphere, with(sphere, Slot::Normal, hillNormals())})
            for (const double metallic : {0.0, 0.5, 1.0})
                for (int tenths = 0; tenths <= 10; ++tenths)
                    for (const double light : redLight(draw(with(
                             scene, QString("metallic=%1 roughness=%2").arg(metallic).arg(tenths / 10.0)))))
                        worst = std::max(worst, std::abs(2 * light - 1));
        qInfo("worst pixel is %.1f%% off", 100 * worst);
        VERIFY_AT_MOST(worst, 0.03);
    }

    void panoramaHasPlusXInTheMiddleAndYUp() {
        VERIFY_AT_MOST(degreesBetween(panoramaDirection(0.5, 0.5), {1, 0, 0}), 0.01);
        VERIFY_AT_MOST(degreesBetween(panoramaDirection(0.75, 0.5), {0, 0, 1}), 0.01);
        VERIFY_AT_MOST(degreesBetween(panoramaDirection(0.5, 0.25), {1, 1, 0}), 0.01);
    }

    void backdropMirrorAndMatteAgreeOnDirections() {
        const Scene scene =
            sceneUnder(environmentOf([](glm::vec3 direction) { return 0.5F * direction + 0.5F; }), "sphere");
        const auto shown = [&](const QString& camera, const QString& settings) {
            return 2.0F * lightAt(draw(with(with(scene, camera), settings), 65), 0.5, 0.5) - 1.0F;
        };
        const std::pair<const char*, glm::vec3> views[] = {{"", {0, 0, 1}},
                                                           {"camera_yaw=-90", {-1, 0, 0}},
                                                           {"camera_yaw=135 camera_pitch=45", {1, 1.414, -1}},
                                                           {"camera_pitch=-90", {0, -1, 0}},
                                                           {"environment_yaw=90", {-1, 0, 0}}};
        for (const auto& [camera, towardsEye] : views) {
            VERIFY_AT_MOST(degreesBetween(shown(camera, "metallic=1 roughness=0"), towardsEye), 1.5);
            VERIFY_AT_MOST(degreesBetween(shown(camera, "opacity=0 backdrop=sharp"), -towardsEye), 1.5);
            VERIFY_AT_MOST(degreesBetween(shown(camera, "opacity=0 backdrop=blurred"), -towardsEye), 1.5);
            // The cosine lobe's mean direction is two thirds as long as the normal.
            VERIFY_AT_MOST(
                glm::distance(shown(camera, "roughness=1"), glm::normalize(towardsEye) * 2.0F / 3.0F), 0.025);
        }
    }

    /// The camera looks at a corner of the cube, where three faces and their edges meet.
    void reflectionsShowNoSeamBetweenCubeFaces() {
        const Scene scene = with(
            sceneUnder(environmentOf([](glm::vec3 direction) { return 0.45F * direction + 0.5F; }), "sphere"),
            "metallic=1 camera_distance=12 camera_fov=4");
        for (const char* camera : {"camera_yaw=45 camera_pitch=35.3", "camera_yaw=-135 camera_pitch=-35.3"}) {
            for (const char* roughness :
                 {"roughness=0", "roughness=0.5", "roughness=1", "roughness=1 metallic=0"}) {
                const Image picture = draw(with(with(scene, camera), roughness), 256);
                float steepest = 0;
                for (int y = 1; y < picture.height(); ++y)
                    for (int x = 1; x < picture.width(); ++x)
                        for (const Rgba& other : {picture.pixel(x - 1, y), picture.pixel(x, y - 1)}) {
                            const Rgba own = picture.pixel(x, y);
                            steepest = std::max({steepest, std::abs(own.r - other.r),
                                                 std::abs(own.g - other.g), std::abs(own.b - other.b)});
                        }
                VERIFY_AT_MOST(255 * steepest, 1.01);
            }
        }
    }

    void sunKeepsItsEnergyAndBlursWithoutSpeckles() {
        const auto environment = environmentOf(sunlight);
        double power = 0;
        glm::vec3 sun(0);
        const Image& panorama = *environment->panorama->source;
        for (int y = 0; y < panorama.height(); ++y) {
            for (int x = 0; x < panorama.width(); ++x) {
                const glm::vec3 direction =
                    panoramaDirection((x + 0.5) / panorama.width(), (y + 0.5) / panorama.height());
                const double fraction = panorama.pixel(x, y).r * std::hypot(direction.x, direction.z) *
                                        std::pow(std::numbers::pi / panorama.height(), 2);
                power += fraction;
                sun += direction * float(fraction);
            }
        }
        sun = glm::normalize(sun);

        for (int level = 2; level < specularLevels; ++level) {
            const double a2 = std::pow(levelAlphaRatio, 2 * (level + 1 - specularLevels));
            const auto lobe = [&](double cosine) {
                return cosine / std::pow((1 + cosine) / 2 * (a2 - 1) + 1, 2);
            };
            double total = 0;
            for (int ring = 0; ring < 100000; ++ring)
                total += 2 * std::numbers::pi * lobe((ring + 0.5) / 100000) / 100000;
            const CubeAtlas::Place place = CubeAtlas::specular(level);
            const CubeMap cube(place.side);
            double worst = 0;
            for (int row = 0; row < 6 * cube.side; ++row) {
                for (int x = 0; x < cube.side; ++x) {
                    const float cosine = glm::dot(
                        sun, glm::normalize(cube.vector(row / cube.side, x + 0.5, row % cube.side + 0.5)));
                    const float red =
                        environment->cubes.texels.get()[place.index(row / cube.side, x, row % cube.side)][0];
                    if (cosine > 0.3)
                        worst = std::max(worst, std::abs(red * total / (power * lobe(cosine)) - 1));
                }
            }
            qInfo("level %d: worst texel is %.1f%% off", level, 100 * worst);
            VERIFY_AT_MOST(worst, 0.07);
        }

        // The mirror level exceeds a half float.
        const Scene mirror = with(sceneUnder(environment, "sphere"),
                                  "metallic=1 roughness=0 camera_yaw=48 camera_pitch=30.7 camera_fov=1");
        QCOMPARE(colorAt(draw(mirror), 0.5, 0.5).r, 1);
    }

    void brokenTexelsDoNotSpread() {
        const Scene scene = sceneUnder(
            environmentOf([](glm::vec3 direction) {
                return glm::vec3(direction.y > 0.999F ? std::nanf("") : direction.y < -0.999F ? -5.0F : 0.5F);
            }),
            "sphere");
        VERIFY_AT_MOST(std::abs(lightAt(draw(scene), 0.5, 0.5).r - 0.5), 0.01);
    }

    void distantBumpsShadeAsRoughness() {
        const Scene plane = with(sceneOf("plane"), "shading=pbr metallic=1 roughness=0.05 light_yaw=20 "
                                                   "light_pitch=0 light_type=directional camera_distance=3");
        const Image bumpy = draw(with(with(plane, Slot::Normal, hillNormals()), "uv_scale=200,200"));
        const std::vector<double> light = redLight(bumpy);
        VERIFY_AT_MOST(0.1, std::ranges::min(light));
        VERIFY_AT_MOST(lightAt(draw(plane), 0.1, 0.5).r, 0.01);
    }
};

RELIEVO_TEST(EnvironmentTest)
#include "EnvironmentTest.moc"
