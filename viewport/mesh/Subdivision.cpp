#include "viewport/mesh/Subdivision.h"

#include <glm/geometric.hpp>

namespace relievo {
namespace {

constexpr double wantedTriangles = 350'000;

Vertex between(const Vertex& a, const Vertex& b, const Vertex& c, const glm::vec3& weights) {
    const auto mixed = [&](auto member) {
        return a.*member * weights.x + b.*member * weights.y + c.*member * weights.z;
    };
    return {mixed(&Vertex::position), mixed(&Vertex::normal), mixed(&Vertex::tangent), mixed(&Vertex::uv)};
}

} // namespace

Subdivision subdivide(const Mesh& mesh) {
    const auto steps =
        std::uint32_t(std::max(1.0, std::sqrt(wantedTriangles / double(mesh.triangleCount()))));
    Subdivision fine{.piecesPerTriangle = steps * steps};
    std::vector<Vertex>& vertices = fine.mesh.vertices;
    std::vector<std::uint32_t>& indices = fine.mesh.indices;
    double area = 0;
    double uvArea = 0;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[corner]];
        const Vertex& b = mesh.vertices[mesh.indices[corner + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[corner + 2]];
        area += glm::length(glm::cross(b.position - a.position, c.position - a.position));
        uvArea += glm::length(glm::cross(glm::vec3(b.uv - a.uv, 0), glm::vec3(c.uv - a.uv, 0)));
        for (std::uint32_t row = 0; row <= steps; ++row) {
            for (std::uint32_t place = 0; place <= row; ++place) {
                const auto own = std::uint32_t(vertices.size());
                vertices.push_back(
                    between(a, b, c, glm::vec3(steps - row, row - place, place) / float(steps)));
                if (place > 0)
                    indices.insert(indices.end(), {own - row - 1, own - 1, own});
                if (place > 0 && place < row)
                    indices.insert(indices.end(), {own - row - 1, own, own - row});
            }
        }
    }
    fine.uvLength = float(std::sqrt(area / uvArea)) * mesh.viewScale;
    fine.pieceUvLength = float(std::sqrt(uvArea / double(fine.mesh.triangleCount())));
    return fine;
}

} // namespace relievo
