#include "viewport/mesh/Subdivision.h"

#include <glm/geometric.hpp>
#include <glm/mat3x4.hpp>

#include <map>
#include <numeric>
#include <set>

namespace relievo {
namespace {

constexpr double wantedTriangles = 350'000;

Vertex between(const Vertex& a, const Vertex& b, const Vertex& c, const glm::vec3& weights) {
    const auto mixed = [&](auto member) {
        return a.*member * weights.x + b.*member * weights.y + c.*member * weights.z;
    };
    return {mixed(&Vertex::position), mixed(&Vertex::normal), mixed(&Vertex::tangent), mixed(&Vertex::uv)};
}

/// What the vertices at one position share.
struct Junction {
    std::vector<glm::vec3> normals;
    float room = 1;

    [[nodiscard]] bool isOnCrease() const { return normals.size() > 1; }
    /// Along the mitre, so that the faces of a crease do not cross.
    [[nodiscard]] glm::vec4 sinking() const {
        const glm::vec3 sum = std::accumulate(normals.begin(), normals.end(), glm::vec3(0));
        return {-sum / glm::dot(sum, normals.front()), room};
    }
};

class Junctions {
public:
    explicit Junctions(const Mesh& mesh) : m_mesh(mesh) {
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const std::uint32_t from = mesh.indices[corner];
            const std::uint32_t to = mesh.indices[nextCorner(std::uint32_t(corner))];
            m_edges.emplace(from, to);
            const Vertex& vertex = mesh.vertices[from];
            Junction& junction = (*this)[from];
            if (std::ranges::none_of(junction.normals, [&](const glm::vec3& known) {
                    return glm::dot(known, vertex.normal) > 0.99F;
                }))
                junction.normals.push_back(vertex.normal);
            // Where the surface bulges, the normals cross at its radius of curvature.
            const glm::vec3 edge = mesh.vertices[to].position - vertex.position;
            if (const float bend = glm::dot(edge, mesh.vertices[to].normal - vertex.normal); bend > 0)
                junction.room = std::min(junction.room, 0.9F * glm::dot(edge, edge) / bend);
        }
    }

    Junction& operator[](std::uint32_t vertex) {
        const glm::vec3& position = m_mesh.vertices[vertex].position;
        return m_junctions[{position.x, position.y, position.z}];
    }

    bool isCrease(std::uint32_t from, std::uint32_t to) {
        return (*this)[from].isOnCrease() && (*this)[to].isOnCrease() && !m_edges.contains({to, from});
    }

private:
    const Mesh& m_mesh;
    std::map<std::array<float, 3>, Junction> m_junctions;
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_edges;
};

} // namespace

Subdivision subdivide(const Mesh& mesh) {
    const auto steps =
        std::uint32_t(std::max(1.0, std::sqrt(wantedTriangles / double(mesh.triangleCount()))));
    Subdivision fine{.piecesPerTriangle = steps * steps};
    std::vector<Vertex>& vertices = fine.mesh.vertices;
    std::vector<std::uint32_t>& indices = fine.mesh.indices;
    Junctions junctions(mesh);
    double area = 0;
    double uvArea = 0;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        const std::uint32_t* ends = &mesh.indices[corner];
        const Vertex& a = mesh.vertices[ends[0]];
        const Vertex& b = mesh.vertices[ends[1]];
        const Vertex& c = mesh.vertices[ends[2]];
        glm::mat3x4 sinkings;
        glm::bvec3 isCreased;
        glm::bvec3 facesCrease;
        for (int end = 0; end < 3; ++end) {
            sinkings[end] = junctions[ends[end]].sinking();
            isCreased[end] = junctions[ends[end]].isOnCrease();
            facesCrease[end] = junctions.isCrease(ends[(end + 1) % 3], ends[(end + 2) % 3]);
        }
        area += glm::length(glm::cross(b.position - a.position, c.position - a.position));
        uvArea += glm::length(glm::cross(glm::vec3(b.uv - a.uv, 0), glm::vec3(c.uv - a.uv, 0)));
        for (std::uint32_t row = 0; row <= steps; ++row) {
            for (std::uint32_t place = 0; place <= row; ++place) {
                const auto own = std::uint32_t(vertices.size());
                const glm::vec3 weights = glm::vec3(steps - row, row - place, place) / float(steps);
                vertices.push_back(between(a, b, c, weights));
                fine.sinkings.push_back(sinkings * weights);
                for (int end = 0; end < 3; ++end)
                    if ((weights[end] == 0 && facesCrease[end]) || (weights[end] == 1 && isCreased[end]))
                        fine.sinkings.back().w = -1;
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
