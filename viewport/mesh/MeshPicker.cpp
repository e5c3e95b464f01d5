#include "viewport/mesh/MeshPicker.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace relievo {
namespace {

bool touchesBox(const Ray& ray, const glm::vec3& min, const glm::vec3& max) {
    constexpr float margin = 1e-4F;
    const glm::vec3 toMin = (min - margin - ray.origin) / ray.direction;
    const glm::vec3 toMax = (max + margin - ray.origin) / ray.direction;
    const glm::vec3 entry = glm::min(toMin, toMax);
    const glm::vec3 exit = glm::max(toMin, toMax);
    return std::max({entry.x, entry.y, entry.z, 0.0F}) <= std::min({exit.x, exit.y, exit.z});
}

} // namespace

MeshPicker::MeshPicker(SharedMesh mesh) : m_mesh(std::move(mesh)) {
    constexpr std::uint32_t runIndices = 3 * 256;
    for (const MeshPart& part : m_mesh->parts) {
        for (std::uint32_t done = 0; done < part.indexCount; done += runIndices) {
            Run run{{part.material, part.isDoubleSided, part.firstIndex + done,
                     std::min(runIndices, part.indexCount - done)},
                    glm::vec3(2),
                    glm::vec3(-2)};
            for (std::uint32_t i = 0; i < run.triangles.indexCount; ++i) {
                const glm::vec3& position =
                    m_mesh->vertices[m_mesh->indices[run.triangles.firstIndex + i]].position;
                run.min = glm::min(run.min, position);
                run.max = glm::max(run.max, position);
            }
            m_runs.push_back(run);
        }
    }
}

// Möller and Trumbore, Fast, Minimum Storage Ray/Triangle Intersection, 1997.
std::optional<MeshHit> MeshPicker::pick(const Ray& ray) const {
    std::optional<MeshHit> hit;
    float nearest = std::numeric_limits<float>::max();
    for (const Run& run : m_runs) {
        if (!touchesBox(ray, run.min, run.max))
            continue;
        for (std::uint32_t i = 0; i < run.triangles.indexCount; i += 3) {
            const std::uint32_t* corners = &m_mesh->indices[run.triangles.firstIndex + i];
            const Vertex& a = m_mesh->vertices[corners[0]];
            const Vertex& b = m_mesh->vertices[corners[1]];
            const Vertex& c = m_mesh->vertices[corners[2]];
            const glm::vec3 across = glm::cross(ray.direction, c.position - a.position);
            const float facing = glm::dot(b.position - a.position, across);
            if (facing == 0 || (facing < 0 && !run.triangles.isDoubleSided))
                continue;
            const glm::vec3 along = glm::cross(ray.origin - a.position, b.position - a.position);
            const float towardsB = glm::dot(ray.origin - a.position, across) / facing;
            const float towardsC = glm::dot(ray.direction, along) / facing;
            const float distance = glm::dot(c.position - a.position, along) / facing;
            if (towardsB >= 0 && towardsC >= 0 && towardsB + towardsC <= 1 && distance > 0 &&
                distance < nearest) {
                nearest = distance;
                hit = {run.triangles.material, a.uv + (b.uv - a.uv) * towardsB + (c.uv - a.uv) * towardsC};
            }
        }
    }
    return hit;
}

} // namespace relievo
