#include "viewport/bake/Floaters.h"

#include "materials/core/Parallel.h"
#include "viewport/mesh/Normals.h"

#include <map>

namespace relievo {
namespace {

/// A number for each triangle, the same for those that hang together. It is less than the vertex count.
std::vector<std::uint32_t> findPieces(const Mesh& mesh, const std::vector<std::uint32_t>& points) {
    std::vector<std::uint32_t> parents = points;
    const auto rootOf = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex)
            vertex = parents[vertex] = parents[parents[vertex]];
        return vertex;
    };
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::uint32_t first = rootOf(mesh.indices[corner / 3 * 3]);
        parents[rootOf(mesh.indices[corner])] = first;
    }
    std::vector<std::uint32_t> pieces(mesh.triangleCount());
    for (std::size_t triangle = 0; triangle < pieces.size(); ++triangle)
        pieces[triangle] = rootOf(mesh.indices[3 * triangle]);
    return pieces;
}

class PieceSeating {
public:
    PieceSeating(const BakeScene& scene, const BakePair& pair, float reach,
                 const std::vector<std::uint32_t>& pieces, std::span<const std::uint32_t> triangles)
        : m_scene(scene), m_pair(pair), m_reach(reach), m_pieces(pieces), m_triangles(triangles) {}

    /// From where the piece would lie to where it is; zero if it does not float.
    [[nodiscard]] glm::vec3 lift(const std::vector<std::uint32_t>& points) const {
        constexpr std::size_t probeCount = 48;
        glm::vec3 up(0);
        float lowest = m_reach;
        for (std::size_t index = 0; index < m_triangles.size();
             index += 1 + m_triangles.size() / probeCount) {
            const std::optional<glm::vec3> clearance =
                clearanceOf(Triangle(m_scene.high, m_triangles[index]).a.position);
            if (!clearance)
                return glm::vec3(0);
            up += unit(*clearance);
            lowest = std::min(lowest, glm::length(*clearance));
        }
        // What wraps round the mesh, like a belt, cannot be moved as one.
        if (glm::length(up) < 0.7F * float(std::min(m_triangles.size(), probeCount / 2)))
            return glm::vec3(0);
        // An open piece is meant to join the surface at its rim, which for a dent is its highest part.
        const std::vector<std::uint32_t> rim = rimOf(points);
        std::vector<float> heights;
        for (std::size_t index = 0; index < rim.size(); index += 1 + rim.size() / probeCount)
            if (const std::optional<glm::vec3> clearance =
                    clearanceOf(m_scene.high.vertices[rim[index]].position))
                heights.push_back(glm::length(*clearance));
        std::ranges::sort(heights);
        return unit(up) * (heights.empty() ? lowest : heights[heights.size() / 2]);
    }

private:
    /// From the surface below the point up to it. None unless the next piece down shows its outside.
    [[nodiscard]] std::optional<glm::vec3> clearanceOf(const glm::vec3& point) const {
        constexpr int maxOwnLayers = 16;
        const RayHit low = m_pair.low->nearest(point, m_reach);
        if (!low)
            return std::nullopt;
        const glm::vec3 up = Triangle(m_scene.low, low.triangle).faceNormal();
        Ray ray{point, 0, -up, 2 * m_reach};
        for (int layer = 0; layer < maxOwnLayers; ++layer) {
            RayHit hit;
            m_pair.high->intersect({&ray, 1}, {&hit, 1}, RayScene::Bundle::Scattered);
            if (!hit)
                break;
            if (m_pieces[hit.triangle] != m_pieces[m_triangles.front()])
                return glm::dot(Triangle(m_scene.high, hit.triangle).areaVector(), up) > 0
                           ? std::optional(up * hit.distance)
                           : std::nullopt;
            ray.start = hit.distance + 1e-5F;
        }
        return std::nullopt;
    }

    /// The points that have an edge with one face only. Round any other, each neighbour comes once before and
    /// once after.
    [[nodiscard]] std::vector<std::uint32_t> rimOf(const std::vector<std::uint32_t>& points) const {
        std::map<std::uint32_t, std::uint32_t> unmatched;
        for (const std::uint32_t triangle : m_triangles) {
            const auto point = [&](int corner) {
                return points[m_scene.high.indices[3 * std::size_t(triangle) + corner % 3]];
            };
            for (int corner = 0; corner < 3; ++corner)
                unmatched[point(corner)] ^= point(corner + 1) ^ point(corner + 2);
        }
        std::vector<std::uint32_t> rim;
        for (const auto& [point, neighbours] : unmatched)
            if (neighbours != 0)
                rim.push_back(point);
        return rim;
    }

    const BakeScene& m_scene;
    const BakePair& m_pair;
    float m_reach;
    const std::vector<std::uint32_t>& m_pieces;
    std::span<const std::uint32_t> m_triangles;
};

} // namespace

Floaters::Floaters(const BakeScene& scene, const Projection& projection) : m_scene(scene) {
    const Mesh& high = scene.high;
    const std::vector<std::uint32_t> points = sharedPoints(high.vertices);
    m_pieceOf = findPieces(high, points);
    Buckets trianglesOf(m_pieceOf, points.size());
    // Each piece with its pair.
    std::vector<std::pair<std::uint32_t, std::size_t>> pieces;
    for (std::size_t pair = 0; pair < scene.pairs.size(); ++pair)
        for (const TriangleRun& run : scene.pairs[pair].highTriangles.runs())
            for (std::uint32_t triangle = run.first; triangle < run.first + run.count; ++triangle)
                if (trianglesOf[m_pieceOf[triangle]].front() == triangle)
                    pieces.emplace_back(m_pieceOf[triangle], pair);
    std::vector<glm::vec3> lifts(pieces.size());
    parallelRanges(pieces.size(), 8, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const auto [piece, pair] = pieces[index];
            lifts[index] = PieceSeating(scene, scene.pairs[pair], projection.distances()[pair], m_pieceOf,
                                        trianglesOf[piece])
                               .lift(points);
        }
    });

    m_lifts.resize(points.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::uint32_t piece = pieces[index].first;
        if (glm::length(lifts[index]) < 1e-5F)
            continue;
        m_lifts[piece] = glm::length(lifts[index]);
        m_seated.indices.resize(high.indices.size()); // so that hits have the sculpt's triangle numbers
        for (const std::uint32_t triangle : trianglesOf[piece]) {
            std::size_t corner = 3 * std::size_t(triangle);
            for (const std::uint32_t vertex : std::span(high.indices).subspan(3 * std::size_t(triangle), 3)) {
                m_seated.indices[corner++] = std::uint32_t(m_seated.vertices.size());
                m_seated.vertices.push_back({high.vertices[vertex].position - lifts[index]});
            }
        }
    }
    if (m_seated.indices.empty()) {
        m_pieceOf = {};
        m_lifts = {};
    }
}

std::shared_ptr<const RayScene> Floaters::makeSeatedScene() const {
    const Mesh& high = m_scene.high;
    const BakePair& first = m_scene.pairs.front();
    if (m_pieceOf.empty() && first.highTriangles.runs().size() == 1 &&
        first.highTriangles.runs().front().count == high.triangleCount())
        return first.high;
    TriangleRuns runs;
    for (std::uint32_t triangle = 0; triangle < high.triangleCount(); ++triangle)
        runs.add(liftOf(triangle) == 0 ? high : m_seated, triangle, 1);
    return runs.makeScene();
}

std::shared_ptr<const RayScene> Floaters::makeOwnScene() const {
    TriangleRuns runs;
    for (std::uint32_t triangle = 0; triangle < m_pieceOf.size(); ++triangle)
        if (liftOf(triangle) > 0)
            runs.add(m_scene.high, triangle, 1);
    return m_pieceOf.empty() ? nullptr : runs.makeScene();
}

} // namespace relievo
