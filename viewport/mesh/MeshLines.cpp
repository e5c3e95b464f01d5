#include "viewport/mesh/MeshLines.h"

#include "viewport/mesh/Normals.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace relievo {

MeshLines uvSeamLines(const Mesh& mesh) {
    constexpr glm::vec3 orange(1, 0.55, 0.1);
    const std::vector<std::uint32_t> points = sharedPoints(mesh.vertices);
    struct Edge {
        std::uint64_t ends;
        std::uint32_t from;
        std::uint32_t to;
        std::uint32_t corner;
    };
    std::vector<Edge> edges;
    edges.reserve(mesh.indices.size());
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        std::uint32_t from = mesh.indices[corner];
        std::uint32_t to = mesh.indices[nextCorner(std::uint32_t(corner))];
        if (points[from] > points[to])
            std::swap(from, to);
        edges.push_back({std::uint64_t(points[from]) << 32 | points[to], from, to, std::uint32_t(corner)});
    }
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.ends < b.ends; });

    std::vector<Edge> seams;
    const auto differ = [&](std::uint32_t a, std::uint32_t b) {
        return glm::distance(mesh.vertices[a].uv, mesh.vertices[b].uv) > 1e-6F;
    };
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const Edge& a = edges[i - 1];
        const Edge& b = edges[i];
        if (a.ends == b.ends && (differ(a.from, b.from) || differ(a.to, b.to)))
            seams.insert(seams.end(), {a, b}); // both sides, since either may be hidden
    }
    std::ranges::sort(seams, {}, &Edge::corner);
    MeshLines lines;
    for (const Edge& seam : seams) {
        lines.points.insert(lines.points.end(),
                            {{mesh.viewPosition(seam.from), orange}, {mesh.viewPosition(seam.to), orange}});
        lines.corners.push_back(seam.corner);
    }
    return lines;
}

MeshLines tangentFrameLines(const Mesh& mesh) {
    constexpr float cellSize = 0.14F;
    constexpr float length = 0.06F;
    std::unordered_set<int> usedCells;
    MeshLines lines;
    std::vector<bool> isSeen(mesh.vertices.size());
    for (std::uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
        if (isSeen[mesh.indices[corner]])
            continue;
        isSeen[mesh.indices[corner]] = true;
        const Vertex& vertex = mesh.vertices[mesh.indices[corner]];
        const glm::vec3 position = mesh.viewPosition(mesh.indices[corner]);
        // One frame in each cell for each way that a surface may face there.
        const glm::ivec3 cell((position + 1.0F) / cellSize);
        const glm::ivec3 facing = glm::ivec3(glm::round(vertex.normal * 0.7F)) + 1;
        if (!usedCells
                 .insert(((((cell.x * 16 + cell.y) * 16 + cell.z) * 3 + facing.x) * 3 + facing.y) * 3 +
                         facing.z)
                 .second)
            continue;
        const glm::vec3 start = position + vertex.normal * 0.004F;
        const auto add = [&](const glm::vec3& direction, const glm::vec3& color) {
            lines.points.insert(lines.points.end(), {{start, color}, {start + direction * length, color}});
            lines.corners.push_back(corner);
        };
        add(vertex.tangent, {1, 0.2, 0.2});
        add(glm::cross(vertex.normal, glm::vec3(vertex.tangent)) * vertex.tangent.w, {0.2, 1, 0.2});
        add(vertex.normal, {0.3, 0.5, 1});
    }
    return lines;
}

} // namespace relievo
