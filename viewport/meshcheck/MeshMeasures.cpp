#include "viewport/meshcheck/MeshMeasures.h"

#include "viewport/mesh/Tangents.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace relievo {
namespace {

/// Twice the signed area of the triangle that starts at this index; 0 if its UVs lie on a line.
double uvArea(const Mesh& mesh, std::size_t first) {
    const glm::dvec2 origin = mesh.vertices[mesh.indices[first]].uv;
    const glm::dvec2 a = glm::dvec2(mesh.vertices[mesh.indices[first + 1]].uv) - origin;
    const glm::dvec2 b = glm::dvec2(mesh.vertices[mesh.indices[first + 2]].uv) - origin;
    const double area = a.x * b.y - a.y * b.x;
    return std::abs(area) > 1e-6 * (glm::dot(a, a) + glm::dot(b, b)) ? area : 0;
}

/// A submesh's triangles, with vertices welded that differ only in tangent, or in normal too.
Surface welded(const Mesh& mesh, const Submesh& submesh, bool keepsNormals) {
    const auto indices = std::span(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount);
    const auto [min, max] = std::minmax_element(indices.begin(), indices.end());
    Surface surface{.vertices = {mesh.vertices.begin() + *min, mesh.vertices.begin() + *max + 1}};
    for (Vertex& vertex : surface.vertices)
        vertex = {
            vertex.position * mesh.viewScale, keepsNormals ? vertex.normal : glm::vec3(0), {}, vertex.uv};
    surface.corners.reserve(indices.size());
    for (const std::uint32_t index : indices)
        surface.corners.push_back(index - *min);
    weld(surface);
    return surface;
}

std::size_t countHardEdges(const Mesh& mesh, const Submesh& submesh) {
    const float cosineOfHard = std::cos(glm::radians(15.0F));
    const Surface surface = welded(mesh, submesh, false);
    const auto isHard = [&](std::uint32_t corner, std::uint32_t other) {
        const float cosine = glm::dot(mesh.vertices[mesh.indices[submesh.firstIndex + corner]].normal,
                                      mesh.vertices[mesh.indices[submesh.firstIndex + other]].normal);
        return cosine < cosineOfHard && cosine > -0.999F; // opposite normals are two sides of one sheet
    };
    const auto areaAt = [&](std::uint32_t corner) {
        return uvArea(mesh, submesh.firstIndex + corner / 3 * 3);
    };
    const auto endOf = [&](std::uint32_t corner) { return surface.corners[nextCorner(corner)]; };

    // Each corner starts an edge. Sorted by their ends, a huge fan costs no more than other triangles.
    Buckets starting(surface.corners, surface.vertices.size());
    for (std::size_t vertex = 0; vertex < surface.vertices.size(); ++vertex)
        std::sort(starting[vertex].begin(), starting[vertex].end(),
                  [&](std::uint32_t a, std::uint32_t b) { return endOf(a) < endOf(b); });
    std::size_t count = 0;
    for (std::uint32_t corner = 0; corner < surface.corners.size(); ++corner) {
        const std::uint32_t start = surface.corners[corner];
        if (start >= endOf(corner))
            continue;
        const std::span<std::uint32_t> candidates = starting[endOf(corner)];
        const auto back = std::partition_point(candidates.begin(), candidates.end(),
                                               [&](std::uint32_t other) { return endOf(other) < start; });
        // Mirrored faces lie on top of each other in the texture, and so want the same texels.
        if (back != candidates.end() && endOf(*back) == start &&
            (isHard(corner, nextCorner(*back)) || isHard(nextCorner(corner), *back)) &&
            areaAt(corner) * areaAt(*back) > 0)
            ++count;
    }
    return count;
}

} // namespace

double fractionWithoutUvArea(const Mesh& mesh) {
    double total = 0;
    double collapsed = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](std::size_t i) { return mesh.viewPosition(mesh.indices[first + i]); };
        const double area = glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
        total += area;
        collapsed += uvArea(mesh, first) == 0 ? area : 0;
    }
    return total > 0 ? collapsed / total : 0;
}

std::size_t countHardEdgesWithoutSeam(const Mesh& mesh, const Submesh& submesh) {
    return submesh.indexCount > 0 ? countHardEdges(mesh, submesh) : 0;
}

std::size_t countHardEdgesWithoutSeam(const Mesh& mesh) {
    std::size_t count = 0;
    for (const Submesh& submesh : mesh.submeshes)
        count += countHardEdgesWithoutSeam(mesh, submesh);
    return count;
}

double fractionOfForeignTangents(const Mesh& mesh) {
    const float cosineOfSame = std::cos(glm::radians(5.0F));
    std::size_t foreign = 0;
    for (const Submesh& submesh : mesh.submeshes) {
        if (submesh.indexCount == 0)
            continue;
        Surface surface = welded(mesh, submesh, true);
        const std::vector<glm::vec4> tangents = mikkTangents(surface.vertices, {std::move(surface.corners)});
        for (std::size_t corner = 0; corner < tangents.size(); ++corner) {
            const glm::vec3 expected(tangents[corner]);
            if (expected == glm::vec3(0) || uvArea(mesh, submesh.firstIndex + corner / 3 * 3) == 0)
                continue;
            const Vertex& vertex = mesh.vertices[mesh.indices[submesh.firstIndex + corner]];
            if (vertex.tangent.w * tangents[corner].w < 0 ||
                glm::dot(glm::vec3(vertex.tangent), expected) < cosineOfSame)
                ++foreign;
        }
    }
    return mesh.indices.empty() ? 0 : double(foreign) / double(mesh.indices.size());
}

} // namespace relievo
