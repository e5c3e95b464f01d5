#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace relievo::generator {

/// In linear light.
struct CourtyardLight {
    glm::vec3 towardsSun;
    /// What a white surface shows of the sun when it faces it, and of the open sky.
    glm::vec3 sunlight;
    glm::vec3 skylight;
    /// 0 while the lanterns are out.
    float lanterns = 0;
};

/// The radiance along a ray from within an arcaded square; none where that reaches the sky.
std::optional<glm::vec3> courtyardRadiance(const glm::vec3& ray, const CourtyardLight& light);

} // namespace relievo::generator
