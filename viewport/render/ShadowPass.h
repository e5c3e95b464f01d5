#pragma once

#include "viewport/gl/RenderTarget.h"
#include "viewport/render/Frame.h"

namespace relievo {

/// The lights' views of the mesh, side by side in one map: how far along each light's axis the nearest
/// surface lies. At the best quality each frame looks from other points of the key light, the sun and the
/// sky.
class ShadowPass {
public:
    /// Does nothing if the last map still holds, as it does while only the camera moves.
    void draw(const Frame& frame);
    /// The uniforms of `shadow.glsl`. Without the environment, the sky is an even white.
    void setUniforms(gl::Program& program, const Frame& frame, bool isLitByEnvironment) const;

private:
    struct LightView {
        /// In the shader.
        QByteArray name;
        glm::mat4 toClip{};
        /// Away from the light.
        glm::vec3 axis{};
        /// In scene units, at axis depth d, it is x + y * d.
        glm::vec2 width{};
        /// Its corner and its side in the map.
        glm::ivec3 place{};
        bool operator==(const LightView&) const = default;
    };
    /// What the map depends on. Weak pointers, so that it keeps no old mesh or texture alive.
    struct Inputs {
        std::vector<LightView> views;
        glm::mat3 model{};
        std::vector<Submesh> runs;
        std::vector<Material> shaping;
        std::vector<std::weak_ptr<const void>> data;
        bool operator==(const Inputs& other) const;
    };

    static LightView viewFrom(const Frame& frame, const glm::vec3& towardsLight,
                              std::optional<float> distance = {});
    static std::vector<LightView> viewsOf(const Frame& frame);
    void drawCasters(const Frame& frame, const std::vector<LightView>& views);

    gl::ProgramVariants m_programs{{"surface.vert"}, {"maps.glsl", "shadow_caster.frag"}};
    /// The second is for the best quality, whose map has another size.
    gl::RenderTarget m_maps[2];
    Inputs m_drawn;
};

} // namespace relievo
