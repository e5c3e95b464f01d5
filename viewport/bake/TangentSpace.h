#pragma once

#include "materials/model/EngineRules.h"
#include "viewport/bake/Triangle.h"

namespace relievo {

/// The inverse of what an engine does with a normal map on one triangle. resources/shaders/normals.glsl has
/// the rules themselves. The frame is not orthonormal, so its transpose would not do.
class TangentSpace {
public:
    TangentSpace(const Mesh& mesh, std::uint32_t triangle, Engine engine);

    /// The unit texel that makes the engine shade with `normal` at this place, with green up.
    [[nodiscard]] glm::vec3 encode(const glm::vec3& normal, float u, float v) const;

private:
    Triangle m_triangle;
    FrameRule m_rule;
    bool m_ignoresBlue;
    std::array<glm::vec3, 3> m_bitangents;
};

} // namespace relievo
