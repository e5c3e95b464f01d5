#include "viewport/render/ShadowPass.h"

#include "materials/model/PbrLayers.h"
#include "viewport/render/SurfaceShading.h"
#include "viewport/scene/SunAndSky.h"

#include <glm/ext/matrix_clip_space.hpp>

#include <numbers>
#include <span>

namespace relievo {
namespace {

constexpr int filteredSide = 1536;
/// Smaller, since many of them are averaged.
constexpr int jitteredSide = 1024;
constexpr int skySide = jitteredSide / 2;
constexpr int skySamplesPerFrame = skySampleCount / bestFrameCount;
static_assert(skySamplesPerFrame == 4, "shadow.glsl takes four");
/// The tangent of the key light's angular radius at softness 1.
constexpr float widestPenumbra = 0.2F;

/// What glass turns aside is missing behind it.
constexpr float glassOpacity = 0.4F;

bool isClearGlass(const LoadedMaterial& loaded) {
    return hasLayer(loaded.material, PbrLayer::Transmission) && !loaded.textures[Slot::Transmission] &&
           loaded.material.transmission * (1 - loaded.material.metallic) > 0.5;
}

/// What is less opaque casts no shadow. Over the frames of the best quality, that gives shadows with shades.
float opacityThreshold(const Frame& frame) {
    return frame.preview.quality == Quality::Best
               ? (float(frame.number * 11 % bestFrameCount) + 0.5F) / bestFrameCount
               : 0.5F;
}

Preview cameraTowards(const glm::vec3& way) {
    return {.cameraYaw = glm::degrees(std::atan2(way.x, way.z)),
            .cameraPitch = glm::degrees(std::asin(std::clamp(way.y, -1.0F, 1.0F)))};
}

/// This frame's point of a round light, on a sunflower's spiral.
glm::vec3 pointOfLight(const glm::vec3& centre, float radius, int frameNumber) {
    const auto seed = float(frameNumber * 27 % bestFrameCount);
    const float angle = seed * 2.3999632F;
    const OrbitCamera light(cameraTowards(centre), 1);
    return glm::normalize(centre + radius * std::sqrt((seed + 0.5F) / bestFrameCount) *
                                       (light.right * std::cos(angle) + light.up * std::sin(angle)));
}

std::span<const SkySample> skySamplesOf(const Frame& frame) {
    return std::span(frame.sunAndSky() ? frame.sunAndSky()->samples : evenSkySamples())
        .subspan(std::size_t(frame.number) * skySamplesPerFrame, skySamplesPerFrame);
}

/// As `environment.glsl` has it.
glm::vec3 environmentLight(const Preview& preview, glm::vec3 radiance) {
    if (preview.colorSpace == ColorSpace::Gamma)
        radiance = {linearToSrgb(radiance.r), linearToSrgb(radiance.g), linearToSrgb(radiance.b)};
    return radiance * float(preview.environmentIntensity);
}

} // namespace

bool ShadowPass::Inputs::operator==(const Inputs& other) const {
    const auto isSame = [](const auto& a, const auto& b) { return !a.owner_before(b) && !b.owner_before(a); };
    return views == other.views && model == other.model && runs == other.runs && shaping == other.shaping &&
           std::equal(data.begin(), data.end(), other.data.begin(), other.data.end(), isSame);
}

ShadowPass::LightView ShadowPass::viewFrom(const Frame& frame, const glm::vec3& towardsLight,
                                           std::optional<float> distance) {
    // A filtered penumbra on the ground reaches past the mesh's outline.
    const bool needsMargin = frame.showsGround() && frame.preview.quality != Quality::Best;
    const float radius = frame.scene.mesh->radius * 1.02F +
                         (needsMargin ? 2 * widestPenumbra * float(frame.preview.shadowSoftness) : 0);
    Preview camera = cameraTowards(towardsLight);
    camera.cameraDistance = distance.value_or(1);
    // A point light close to the mesh cannot see all of it; what it misses stays unshadowed.
    camera.cameraFov = 2 * glm::degrees(std::asin(std::min(radius / distance.value_or(1), 0.95F)));
    const OrbitCamera light(camera, 1);
    if (distance)
        return {.toClip = light.viewProjection(radius),
                .axis = -light.back,
                .width = 2 * light.halfExtent.x * glm::vec2(*distance, 1)};
    return {.toClip = glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
                      glm::mat4(glm::transpose(glm::mat3(light.right, light.up, light.back))),
            .axis = -light.back,
            .width = {2 * radius, 0}};
}

std::vector<ShadowPass::LightView> ShadowPass::viewsOf(const Frame& frame) {
    const Preview& preview = frame.preview;
    const bool isBest = preview.quality == Quality::Best;
    std::vector<LightView> views;
    const auto add = [&](const QByteArray& name, LightView view, const glm::ivec3& place) {
        view.name = name;
        view.place = place;
        views.push_back(view);
    };
    if (castsShadows(preview))
        add("keyView",
            viewFrom(frame,
                     pointOfLight(directionOf(preview.lightYaw, preview.lightPitch),
                                  isBest ? widestPenumbra * float(preview.shadowSoftness) : 0, frame.number),
                     preview.lightType == LightType::Point ? std::optional(float(preview.lightDistance))
                                                           : std::nullopt),
            {0, 0, isBest ? jitteredSide : filteredSide});
    if (!castsSkyShadows(preview))
        return views;
    const glm::mat3 turn = meshRotation({.meshYaw = preview.environmentYaw});
    if (const SunAndSky* parts = frame.sunAndSky(); parts && parts->sunlight != glm::vec3(0))
        add("sunView",
            viewFrom(frame, pointOfLight(turn * parts->towardsSun, parts->sunRadius, frame.number)),
            {jitteredSide * std::ssize(views), 0, jitteredSide});
    const int left = jitteredSide * int(views.size());
    for (int index = 0; index < skySamplesPerFrame; ++index)
        add("skyViews[" + QByteArray::number(index) + ']',
            viewFrom(frame, turn * skySamplesOf(frame)[index].direction),
            {left + index % 2 * skySide, index / 2 * skySide, skySide});
    return views;
}

void ShadowPass::draw(const Frame& frame) {
    Inputs inputs{
        .views = viewsOf(frame), .model = frame.model, .runs = frame.runs, .data = {frame.scene.mesh}};
    if (inputs.views.empty())
        return;
    for (const LoadedMaterial& own : frame.scene.materials) {
        const LoadedMaterial loaded = shownMaterial(frame.preview, own);
        const bool displaces = isDisplaced(frame.preview, loaded);
        const bool shapesShadow =
            hasOpacity(loaded, {.hasColors = true}) || isClearGlass(loaded) || displaces;
        inputs.shaping.push_back(shapesShadow ? loaded.material : Material());
        inputs.data.emplace_back(loaded.textures[Slot::Opacity]);
        inputs.data.emplace_back(displaces ? loaded.textures[Slot::Height] : nullptr);
    }
    if (inputs == m_drawn && frame.preview.quality != Quality::Best)
        return;
    const glm::ivec3& last = inputs.views.back().place;
    m_maps[int(frame.preview.quality == Quality::Best)].bind(
        {.size = glm::ivec2(last) + last.z, .color = GL_R32F, .hasDepth = true});
    glClearColor(1000, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    drawCasters(frame, inputs.views);
    glDisable(GL_DEPTH_TEST);
    m_drawn = std::move(inputs);
}

void ShadowPass::drawCasters(const Frame& frame, const std::vector<LightView>& views) {
    const Preview plain{.mesh = frame.preview.mesh, .displacement = frame.preview.displacement};
    for (const Submesh& submesh : frame.runs) {
        const LoadedMaterial own = shownMaterial(frame.preview, frame.scene.materials[submesh.material]);
        if (isClearGlass(own) && glassOpacity < opacityThreshold(frame))
            continue;
        LoadedMaterial loaded{own.material};
        loaded.textures[Slot::Opacity] = own.textures[Slot::Opacity];
        loaded.textures[Slot::Height] = isDisplaced(plain, own) ? own.textures[Slot::Height] : nullptr;
        const MaterialMaps maps(plain, loaded, submesh.layout);
        gl::Program& program = m_programs.use(maps.defines());
        maps.setUniforms(program, frame);
        program.set("minOpacity", loaded.material.opacityMode == OpacityMode::Cutout
                                      ? float(loaded.material.opacityCutoff)
                                      : opacityThreshold(frame));
        for (const LightView& view : views) {
            glViewport(view.place.x, view.place.y, view.place.z, view.place.z);
            program.set("viewProjection", view.toClip);
            program.set("lightAxis", view.axis);
            frame.drawTriangles(submesh);
        }
    }
}

void ShadowPass::setUniforms(gl::Program& program, const Frame& frame, bool isLitByEnvironment) const {
    const Preview& preview = frame.preview;
    if (!castsShadows(preview) && !castsSkyShadows(preview))
        return;
    program.setTexture("shadowMap", m_maps[int(preview.quality == Quality::Best)].texture());
    program.set("penumbraSlope", widestPenumbra * float(preview.shadowSoftness));
    for (const LightView& view : m_drawn.views) {
        program.set(view.name + ".toClip", view.toClip);
        program.set(view.name + ".axis", view.axis);
        program.set(view.name + ".width", view.width);
        program.set(view.name + ".place", glm::vec3(view.place));
    }
    if (const SunAndSky* parts = frame.sunAndSky())
        program.set("sunColor", environmentLight(preview, parts->sunlight));
    for (int index = 0; index < skySamplesPerFrame && castsSkyShadows(preview); ++index) {
        const SkySample& sample = skySamplesOf(frame)[index];
        program.set("skyRadii[" + QByteArray::number(index) + ']',
                    std::sqrt(sample.solidAngle / std::numbers::pi_v<float>));
        // Each frame stands for the whole sky.
        program.set("skyColors[" + QByteArray::number(index) + ']',
                    (isLitByEnvironment ? environmentLight(preview, sample.radiance) : glm::vec3(1)) *
                        (sample.solidAngle * bestFrameCount / std::numbers::pi_v<float>));
    }
}

} // namespace relievo
