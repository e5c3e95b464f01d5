#include "viewport/render/DepthOrder.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace relievo {

void sortFarToNear(std::vector<Submesh>& submeshes, const glm::vec3& eye) {
    const glm::vec3 back = eye / std::max(glm::length(eye), 1e-6F);
    std::ranges::stable_sort(submeshes, {}, [&](const Submesh& submesh) {
        return glm::dot(submesh.center, back) + 1e-4F * glm::length(submesh.size);
    });
}

std::vector<std::uint32_t> trianglesFarToNear(const Mesh& mesh, const Submesh& submesh,
                                              const glm::vec3& eye) {
    std::vector<std::pair<float, std::uint32_t>> order;
    order.reserve(submesh.indexCount / 3);
    for (std::uint32_t first = submesh.firstIndex; first < submesh.firstIndex + submesh.indexCount;
         first += 3) {
        const auto corner = [&](int number) { return mesh.viewPosition(mesh.indices[first + number]); };
        // The middle of its box, which the two halves of a quad share.
        const glm::vec3 middle = (glm::min(glm::min(corner(0), corner(1)), corner(2)) +
                                  glm::max(glm::max(corner(0), corner(1)), corner(2))) /
                                 2.0F;
        order.emplace_back(-glm::distance(middle, eye), first);
    }
    std::ranges::sort(order);
    std::vector<std::uint32_t> indices;
    indices.reserve(submesh.indexCount);
    for (const auto& [nearness, first] : order)
        indices.insert(indices.end(), &mesh.indices[first], &mesh.indices[first] + 3);
    return indices;
}

} // namespace relievo
