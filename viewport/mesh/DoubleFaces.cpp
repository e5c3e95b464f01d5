#include "viewport/mesh/DoubleFaces.h"

#include "viewport/mesh/Surface.h"

#include <algorithm>

namespace relievo {
namespace {

/// For each vertex, whether another in the same place faces the opposite way.
std::vector<bool> findBackToBack(const std::vector<Vertex>& vertices) {
    constexpr std::size_t maxCompared = 64;
    const Numbering points(vertices.data(), vertices.size(), sizeof(Vertex::position), sizeof(Vertex));
    Buckets verticesAt(points.numbers, points.count);
    std::vector<bool> hasTwin(vertices.size());
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const std::span<std::uint32_t> others = verticesAt[points.numbers[vertex]];
        hasTwin[vertex] =
            std::ranges::any_of(others.first(std::min(others.size(), maxCompared)), [&](std::uint32_t other) {
                return glm::dot(vertices[vertex].normal, vertices[other].normal) < -0.999F;
            });
    }
    return hasTwin;
}

} // namespace

void separateDoubleFaces(Mesh& mesh) {
    const std::vector<bool> hasTwin = findBackToBack(mesh.vertices);
    if (std::ranges::find(hasTwin, true) == hasTwin.end())
        return;
    for (Submesh submesh : std::exchange(mesh.submeshes, {})) {
        std::vector<std::uint32_t> doubled;
        auto kept = mesh.indices.begin() + submesh.firstIndex;
        for (auto triangle = kept, end = kept + submesh.indexCount; triangle != end; triangle += 3) {
            if (std::all_of(triangle, triangle + 3, [&](std::uint32_t vertex) { return hasTwin[vertex]; }))
                doubled.insert(doubled.end(), triangle, triangle + 3);
            else
                for (int corner = 0; corner < 3; ++corner)
                    *kept++ = triangle[corner];
        }
        std::ranges::copy(doubled, kept);
        submesh.indexCount -= std::uint32_t(doubled.size());
        if (submesh.indexCount > 0)
            mesh.submeshes.push_back(submesh);
        submesh.firstIndex += std::exchange(submesh.indexCount, std::uint32_t(doubled.size()));
        submesh.isDoubleSided = false;
        if (submesh.indexCount > 0)
            mesh.submeshes.push_back(submesh);
    }
}

} // namespace relievo
