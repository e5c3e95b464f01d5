#pragma once

#include "viewport/gl/RenderTarget.h"
#include "viewport/render/Frame.h"

namespace relievo {

/// The key light's view of the mesh: how far along the light's axis the nearest surface lies.
class ShadowPass {
public:
    /// Does nothing if the last map still holds, as it does while only the camera moves.
    void draw(const Frame& frame);
    /// The uniforms of `shadow.glsl`.
    void setUniforms(gl::Program& program, const Frame& frame) const;

private:
    /// What the map depends on. Weak pointers, so that it keeps no old mesh or texture alive.
    struct Inputs {
        glm::mat4 lightViewProjection{};
        glm::mat3 model{};
        std::vector<Submesh> runs;
        std::vector<Material> translucent;
        std::vector<std::weak_ptr<const void>> data;
        bool operator==(const Inputs& other) const;
    };

    gl::ProgramVariants m_programs{{"surface.vert"}, {"maps.glsl", "shadow_caster.frag"}};
    gl::RenderTarget m_map;
    Inputs m_drawn;
    /// The map's width in scene units at axis depth d is x + y * d.
    glm::vec2 m_width{};
};

} // namespace relievo
