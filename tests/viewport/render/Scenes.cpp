#include "tests/viewport/render/Scenes.h"

#include "materials/image/ImageRows.h"
#include "materials/model/ParameterText.h"
#include "viewport/mesh/Primitives.h"
#include "viewport/scene/SunAndSky.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace relievo::test {
namespace {

Renderer* sharedRenderer = nullptr;

} // namespace

Renderer& renderer() {
    return *sharedRenderer;
}

void setRenderer(Renderer* renderer) {
    sharedRenderer = renderer;
}

Scene sceneOf(Mesh mesh) {
    Scene scene{.mesh = std::make_shared<Mesh>(std::move(mesh)), .materials = {LoadedMaterial()}};
    scene.preview.bloom = false;
    return scene;
}

Scene sceneOf(const QString& meshName) {
    Scene scene = sceneOf(makePrimitive(meshName));
    if (meshName == "plane")
        scene.preview.cameraDistance = 1 / std::tan(scene.preview.cameraFov * std::numbers::pi / 360);
    return scene;
}

std::shared_ptr<const Environment> environmentOf(const std::function<glm::vec3(glm::vec3)>& radianceFrom) {
    constexpr int height = 256;
    return std::make_shared<Environment>(makeEnvironment(std::make_shared<Image>(
        generateImage(2 * height, height, 3, Depth::Float, [&](int y, std::span<Rgba> pixels) {
            for (int x = 0; x < 2 * height; ++x) {
                const glm::vec3 light = radianceFrom(
                    panoramaDirection((float(x) + 0.5F) / (2 * height), (float(y) + 0.5F) / height));
                pixels[x] = {light.r, light.g, light.b, 1};
            }
        }))));
}

Scene sceneUnder(const std::shared_ptr<const Environment>& panorama, const QString& meshName) {
    static const auto uniform = environmentOf([](glm::vec3) { return glm::vec3(1); });
    Scene scene = with(sceneOf(meshName), "shading=pbr diffuse=1,1,1 light_intensity=0");
    scene.environment = panorama ? panorama : uniform;
    return scene;
}

Scene with(Scene scene, const QString& settings) {
    Preset preset{scene.materials[0].material, scene.preview};
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) {
        const Parameter& row = parameter(setting.section('=', 0, 0));
        row.set(preset, require(valueFromText(row, setting.section('=', 1))));
    }
    scene.materials[0].material = preset.material;
    scene.preview = preset.preview;
    return scene;
}

Scene with(Scene scene, Slot slot, Image map) {
    scene.materials[0].textures[slot] = std::make_shared<Texture>(
        makeTexture(std::make_shared<Image>(std::move(map)), {.content = slotInfo(slot).content}));
    return scene;
}

Scene withSkyShadows(Scene scene) {
    if (scene.environment)
        scene.environment = std::make_shared<Environment>(
            Environment{scene.environment->panorama, scene.environment->cubes,
                        std::make_shared<SunAndSky>(separateSun(*scene.environment))});
    return with(scene, "quality=best environment_shadows=true");
}

Image draw(const Scene& scene, int side) {
    return require(renderer().picture(scene, {side, side}));
}

Image greyMap(int side, const std::function<float(float, float)>& value, Depth depth) {
    return paint(
        side,
        [&](float u, float v) {
            const float level = value(u, v);
            return Rgba{level, level, level, 1};
        },
        1, depth);
}

Image leaningNormals(const glm::vec3& normal) {
    const glm::vec3 texel = 0.5F * glm::normalize(normal) + 0.5F;
    return solidImage({texel.r, texel.g, texel.b, 1}, 3, Depth::Bits16);
}

glm::vec3 colorAt(const Image& picture, double u, double v) {
    const Rgba pixel =
        picture.pixel(int(u * picture.width()), picture.height() - 1 - int(v * picture.height()));
    return {pixel.r, pixel.g, pixel.b};
}

glm::vec3 lightAt(const Image& picture, double u, double v) {
    const glm::vec3 color = colorAt(picture, u, v);
    return {srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)};
}

glm::vec3 vectorAt(const Image& picture, double u, double v) {
    return glm::normalize(2.0F * colorAt(picture, u, v) - 1.0F);
}

std::vector<double> redLight(const Image& picture) {
    std::vector<double> values;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            values.push_back(srgbToLinear(picture.pixel(x, y).r));
    return values;
}

double largestDifference(const glm::vec3& a, const glm::vec3& b) {
    // Rounded, so that a whole number of steps compares equal to itself.
    return std::round(25500 * std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)})) /
           100;
}

double largestDifference(const Image& a, const Image& b) {
    double largest = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const Rgba p = a.pixel(x, y);
            const Rgba q = b.pixel(x, y);
            largest = std::max(largest, largestDifference({p.r, p.g, p.b}, {q.r, q.g, q.b}));
        }
    }
    return largest;
}

double degreesBetween(const glm::vec3& a, const glm::vec3& b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)) * 180 / std::numbers::pi;
}

} // namespace relievo::test
