#include "viewport/render/ShadowPass.h"

#include "materials/model/PbrLayers.h"
#include "viewport/render/MaterialMaps.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace relievo {
namespace {

constexpr int mapSide = 1536;

/// The shadow map has no shades, so what lets most light through casts none.
bool isClearGlass(const LoadedMaterial& loaded) {
    return hasLayer(loaded.material, PbrLayer::Transmission) && !loaded.textures[Slot::Transmission] &&
           loaded.material.transmission * (1 - loaded.material.metallic) > 0.5;
}

} // namespace

bool ShadowPass::Inputs::operator==(const Inputs& other) const {
    const auto isSame = [](const auto& a, const auto& b) { return !a.owner_before(b) && !b.owner_before(a); };
    return lightViewProjection == other.lightViewProjection && model == other.model && runs == other.runs &&
           translucent == other.translucent &&
           std::equal(data.begin(), data.end(), other.data.begin(), other.data.end(), isSame);
}

void ShadowPass::draw(const Frame& frame) {
    const Preview& preview = frame.preview;
    const float radius = frame.scene.mesh->radius * 1.02F;
    const auto distance = float(preview.lightDistance);
    // A point light close to the mesh cannot see all of it; what it misses stays unshadowed.
    const float halfAngle = std::asin(std::min(radius / distance, 0.95F));
    const OrbitCamera light({.cameraYaw = preview.lightYaw,
                             .cameraPitch = preview.lightPitch,
                             .cameraDistance = distance,
                             .cameraFov = 2 * glm::degrees(halfAngle)},
                            1);
    Inputs inputs{.model = frame.model, .runs = frame.runs, .data = {frame.scene.mesh}};
    if (preview.lightType == LightType::Point) {
        inputs.lightViewProjection = light.viewProjection(radius);
        m_width = 2 * light.halfExtent.x * glm::vec2(distance, 1);
    } else {
        inputs.lightViewProjection = glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
                                     glm::mat4(glm::transpose(glm::mat3(light.right, light.up, light.back)));
        m_width = {2 * radius, 0};
    }
    for (const LoadedMaterial& loaded : frame.scene.materials) {
        const bool mayPassLight = hasOpacity(loaded, {.hasColors = true}) || isClearGlass(loaded);
        inputs.translucent.push_back(mayPassLight ? loaded.material : Material());
        inputs.data.emplace_back(loaded.textures[Slot::Opacity]);
    }
    if (inputs == m_drawn)
        return;

    m_map.bind({.size = glm::ivec2(mapSide), .color = GL_R32F, .hasDepth = true});
    glClearColor(1000, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    for (const Submesh& submesh : frame.runs) {
        const LoadedMaterial& own = frame.scene.materials[submesh.material];
        if (isClearGlass(own))
            continue;
        LoadedMaterial loaded{own.material};
        loaded.textures[Slot::Opacity] = own.textures[Slot::Opacity];
        const Preview draft{.quality = Quality::Draft};
        const MaterialMaps maps(draft, loaded, submesh.layout);
        gl::Program& program = m_programs.use(maps.defines());
        maps.setUniforms(program, frame);
        program.set("viewProjection", inputs.lightViewProjection);
        program.set("lightAxis", -light.back);
        program.set("minOpacity", loaded.material.opacityMode == OpacityMode::Cutout
                                      ? float(loaded.material.opacityCutoff)
                                      : 0.5F);
        frame.cache.mesh(frame.scene.mesh).draw(submesh);
    }
    glDisable(GL_DEPTH_TEST);
    m_drawn = std::move(inputs);
}

void ShadowPass::setUniforms(gl::Program& program, const Frame& frame) const {
    constexpr float widestPenumbra = 0.2F; // the tangent of the light's angular radius at softness 1
    program.setTexture("shadowMap", m_map.texture());
    program.set("toShadowMap", m_drawn.lightViewProjection);
    program.set("shadowMapWidth", m_width);
    program.set("lightAxis", -directionOf(frame.preview.lightYaw, frame.preview.lightPitch));
    program.set("penumbraSlope", widestPenumbra * float(frame.preview.shadowSoftness));
}

} // namespace relievo
