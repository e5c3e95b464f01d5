#include "viewport/bake/TangentSpace.h"

namespace relievo {

TangentSpace::TangentSpace(const Mesh& mesh, std::uint32_t triangle, Engine engine)
    : m_triangle(mesh, triangle), m_ignoresBlue(rulesOf(engine).ignoresBlue) {
    const EngineRules rules = rulesOf(engine);
    m_rule = mesh.submeshes[submeshOf(mesh, triangle)].layout.lacksTangents ? rules.frameWithoutTangents
                                                                            : rules.frame;
    const auto bitangentAt = [](const Vertex& vertex) {
        return vertex.tangent.w * unit(glm::cross(vertex.normal, glm::vec3(vertex.tangent)));
    };
    m_bitangents = {bitangentAt(m_triangle.a), bitangentAt(m_triangle.b), bitangentAt(m_triangle.c)};
}

glm::vec3 TangentSpace::encode(const glm::vec3& normal, float u, float v) const {
    const auto& [a, b, c] = m_triangle;
    const glm::vec4 signedTangent = m_triangle.at(&Vertex::tangent, u, v);
    glm::vec3 tangent(signedTangent);
    glm::vec3 up = m_triangle.at(&Vertex::normal, u, v);
    glm::vec3 bitangent = m_rule == FrameRule::PerPixel
                              ? (signedTangent.w < 0 ? -1.0F : 1.0F) * glm::cross(up, tangent)
                              : m_bitangents[0] * (1 - u - v) + m_bitangents[1] * u + m_bitangents[2] * v;
    if (m_rule == FrameRule::PerVertexNormalized) {
        tangent = unit(tangent);
        bitangent = unit(bitangent);
        up = unit(up);
    } else if (m_rule == FrameRule::Derivatives) {
        // The triangle's edges serve for the steps between pixels.
        up = unit(up);
        const glm::vec3 first = glm::cross(c.position - a.position, up);
        const glm::vec3 second = glm::cross(up, b.position - a.position);
        tangent = first * (b.uv.x - a.uv.x) + second * (c.uv.x - a.uv.x);
        bitangent = first * (b.uv.y - a.uv.y) + second * (c.uv.y - a.uv.y);
        const float scale =
            1 / std::sqrt(std::max({glm::dot(tangent, tangent), glm::dot(bitangent, bitangent), 1e-37F}));
        tangent *= scale;
        bitangent *= scale;
    }
    // Cramer's rule, without the division.
    const glm::vec3 across = glm::cross(tangent, bitangent);
    const float determinant = glm::dot(across, up);
    if (!(std::abs(determinant) > 1e-7F))
        return {0, 0, 1};
    glm::vec3 texel(glm::dot(normal, glm::cross(bitangent, up)), glm::dot(normal, glm::cross(up, tangent)),
                    glm::dot(normal, across));
    texel *= determinant < 0 ? -1.0F : 1.0F;
    if (m_ignoresBlue)
        texel.z = std::max(texel.z, 0.0F);
    return unit(texel);
}

} // namespace relievo
