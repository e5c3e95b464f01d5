#include "viewport/mesh/MeshPicker.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace relievo {
namespace {

bool touchesBox(const PickRay& ray, const glm::vec3& min, const glm::vec3& max) {
    constexpr float margin = 1e-4F;
    const glm::vec3 toMin = (min - margin - ray.origin) / ray.direction;
    const glm::vec3 toMax = (max + margin - ray.origin) / ray.direction;
    const glm::vec3 entry = glm::min(toMin, toMax);
    const glm::vec3 exit = glm::max(toMin, toMax);
    return std::max({entry.x, entry.y, entry.z, 0.0F}) <= std::min({exit.x, exit.y, exit.z});
}

MeshHit hitAt(const Mesh& mesh, const Submesh& submesh, const std::uint32_t* corners,
              const glm::vec3& weights) {
    MeshHit hit{submesh.material, submesh.object};
    for (std::size_t set = 0; set < hit.uvs.size(); ++set) {
        const std::optional<int> extra = submesh.layout.extraSetFor(UvSet(set));
        for (int corner = 0; corner < 3; ++corner) {
            const Vertex& vertex = mesh.vertices[corners[corner]];
            hit.uvs[set] += weights[corner] * (extra ? mesh.extras[vertex.extras].uvs[*extra] : vertex.uv);
        }
    }
    return hit;
}

} // namespace

MeshPicker::MeshPicker(SharedMesh mesh) : m_mesh(std::move(mesh)) {
    constexpr std::uint32_t runIndices = 3 * 256;
    for (const Submesh& submesh : m_mesh->submeshes) {
        for (std::uint32_t done = 0; done < submesh.indexCount; done += runIndices) {
            Run run{std::size_t(&submesh - m_mesh->submeshes.data()),
                    {submesh.material, submesh.isDoubleSided, submesh.firstIndex + done,
                     std::min(runIndices, submesh.indexCount - done), submesh.object, submesh.layout},
                    glm::vec3(2),
                    glm::vec3(-2)};
            for (std::uint32_t i = 0; i < run.triangles.indexCount; ++i) {
                const glm::vec3 position =
                    m_mesh->viewPosition(m_mesh->indices[run.triangles.firstIndex + i]);
                run.min = glm::min(run.min, position);
                run.max = glm::max(run.max, position);
            }
            m_runs.push_back(run);
        }
    }
}

// Möller and Trumbore, Fast, Minimum Storage Ray/Triangle Intersection, 1997.
std::optional<MeshHit> MeshPicker::pick(const PickRay& ray, const SubmeshFlags& hidden) const {
    std::optional<MeshHit> hit;
    float nearest = std::numeric_limits<float>::max();
    for (const Run& run : m_runs) {
        if (hidden[run.submesh] || !touchesBox(ray, run.min, run.max))
            continue;
        for (std::uint32_t i = 0; i < run.triangles.indexCount; i += 3) {
            const std::uint32_t* corners = &m_mesh->indices[run.triangles.firstIndex + i];
            const glm::vec3 a = m_mesh->viewPosition(corners[0]);
            const glm::vec3 toB = m_mesh->viewPosition(corners[1]) - a;
            const glm::vec3 toC = m_mesh->viewPosition(corners[2]) - a;
            const glm::vec3 across = glm::cross(ray.direction, toC);
            const float facing = glm::dot(toB, across);
            if (facing == 0 || (facing < 0 && !run.triangles.isDoubleSided))
                continue;
            const glm::vec3 along = glm::cross(ray.origin - a, toB);
            const float towardsB = glm::dot(ray.origin - a, across) / facing;
            const float towardsC = glm::dot(ray.direction, along) / facing;
            const float distance = glm::dot(toC, along) / facing;
            if (towardsB >= 0 && towardsC >= 0 && towardsB + towardsC <= 1 && distance > 0 &&
                distance < nearest) {
                nearest = distance;
                hit = hitAt(*m_mesh, run.triangles, corners, {1 - towardsB - towardsC, towardsB, towardsC});
            }
        }
    }
    return hit;
}

} // namespace relievo
