#include "viewport/mesh/Tangents.h"

#include "materials/core/Parallel.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace relievo {
namespace {

using Corner = std::uint32_t; // 3 * triangle + 0, 1 or 2
constexpr std::uint32_t none = ~0U;
constexpr std::size_t grain = 1 << 14;
/// The search for exactly opposite directions is quadratic, so larger fans go without it.
constexpr std::size_t maxMembersCompared = 128;

Corner previousCorner(Corner corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

glm::vec3 flattened(const glm::vec3& vector, const glm::vec3& normal) {
    return unitOrZero(vector - normal * glm::dot(normal, vector));
}

struct Triangle {
    glm::vec3 uDirection{};
    glm::vec3 vDirection{};
    float uvArea = 0;
    std::int8_t orientation = -1;
    bool isCollapsed = false;
    /// Without UV area: it follows its neighbours and adds nothing to their tangents.
    bool isWildcard = false;
    bool isReached = false;
};

/// One corner's part in its group's average.
struct Contribution {
    glm::vec3 u;
    glm::vec3 v;
    float angle;
};

class MikkSolver {
public:
    MikkSolver(const std::vector<Vertex>& vertices, const Triangulation& triangles)
        : m_vertices(vertices), m_indices(triangles.indices), m_quads(triangles.quads),
          m_triangles(m_indices.size() / 3), m_cornersAt(m_indices, vertices.size()),
          m_partner(m_indices.size(), none), m_tangents(m_indices.size(), {0, 0, 0, -1}) {}

    std::vector<glm::vec4> solve() {
        forEach(m_triangles.size(), [this](std::uint32_t triangle) { measure(triangle); });
        for (const std::uint32_t quad : m_quads)
            orientQuad(m_triangles[quad], m_triangles[quad + 1]);
        forEach(m_vertices.size(), [this](std::uint32_t vertex) { sortEdgesFrom(vertex); });
        forEach(m_vertices.size(), [this](std::uint32_t vertex) { pairEdgesFrom(vertex); });
        buildGroups();
        parallelRanges(m_groupStarts.size() - 1, grain, [this](std::size_t begin, std::size_t end) {
            std::vector<Contribution> scratch;
            for (std::size_t group = begin; group < end; ++group)
                average(
                    {m_members.data() + m_groupStarts[group], m_members.data() + m_groupStarts[group + 1]},
                    scratch);
        });
        for (const std::uint32_t quad : m_quads)
            mergeDiagonal(quad);
        fillCollapsed();
        return std::move(m_tangents);
    }

private:
    template <class Work>
    static void forEach(std::size_t count, Work work) {
        parallelRanges(count, grain, [&](std::size_t begin, std::size_t end) {
            for (std::size_t item = begin; item < end; ++item)
                work(std::uint32_t(item));
        });
    }

    [[nodiscard]] const Vertex& vertexAt(Corner corner) const { return m_vertices[m_indices[corner]]; }
    [[nodiscard]] bool isCollapsed(Corner corner) const { return m_triangles[corner / 3].isCollapsed; }
    /// Where the edge that starts at this corner ends.
    [[nodiscard]] std::uint32_t edgeEnd(Corner corner) const {
        return isCollapsed(corner) ? none : m_indices[nextCorner(corner)];
    }

    void measure(std::uint32_t index) {
        const Vertex& a = vertexAt(3 * index);
        const Vertex& b = vertexAt(3 * index + 1);
        const Vertex& c = vertexAt(3 * index + 2);
        const glm::vec3 edge1 = b.position - a.position;
        const glm::vec3 edge2 = c.position - a.position;
        const glm::vec2 uv1 = b.uv - a.uv;
        const glm::vec2 uv2 = c.uv - a.uv;
        const float area = uv1.x * uv2.y - uv1.y * uv2.x;
        Triangle& triangle = m_triangles[index];
        triangle.isCollapsed =
            a.position == b.position || a.position == c.position || b.position == c.position;
        triangle.orientation = area > 0 ? 1 : -1;
        triangle.uvArea = std::abs(area);
        triangle.uDirection = unitOrZero(uv2.y * edge1 - uv1.y * edge2) * float(triangle.orientation);
        triangle.vDirection = unitOrZero(uv1.x * edge2 - uv2.x * edge1) * float(triangle.orientation);
        triangle.isWildcard = !(triangle.uvArea > std::numeric_limits<float>::min()) ||
                              triangle.uDirection == glm::vec3(0) || triangle.vDirection == glm::vec3(0);
    }

    static void orientQuad(Triangle& first, Triangle& second) {
        if (first.isCollapsed || second.isCollapsed)
            return;
        if (second.isWildcard || first.uvArea >= second.uvArea)
            second.orientation = first.orientation;
        else
            first.orientation = second.orientation;
    }

    void sortEdgesFrom(std::uint32_t vertex) {
        const std::span<Corner> corners = m_cornersAt[vertex];
        std::sort(corners.begin(), corners.end(),
                  [this](Corner a, Corner b) { return std::pair(edgeEnd(a), a) < std::pair(edgeEnd(b), b); });
    }

    /// The nth edge from A to B, in face order, is the partner of the nth from B to A.
    void pairEdgesFrom(std::uint32_t vertex) {
        const std::span<Corner> corners = m_cornersAt[vertex];
        std::ptrdiff_t repeats = 0;
        for (std::size_t i = 0; i < corners.size() && !isCollapsed(corners[i]); ++i) {
            const std::uint32_t end = edgeEnd(corners[i]);
            repeats = i > 0 && edgeEnd(corners[i - 1]) == end ? repeats + 1 : 0;
            const std::span<Corner> others = m_cornersAt[end];
            const auto back = std::partition_point(others.begin(), others.end(),
                                                   [&](Corner other) { return edgeEnd(other) < vertex; });
            if (others.end() - back > repeats && edgeEnd(back[repeats]) == vertex)
                m_partner[corners[i]] = back[repeats];
        }
    }

    void buildGroups() {
        std::vector<bool> isGrouped(m_indices.size());
        m_members.reserve(m_indices.size());
        const auto join = [&](Corner corner, std::int8_t orientation) {
            Triangle& triangle = m_triangles[corner / 3];
            if (triangle.isWildcard && !triangle.isReached)
                triangle.orientation = orientation;
            if (isGrouped[corner] || triangle.orientation != orientation)
                return false;
            triangle.isReached = true;
            isGrouped[corner] = true;
            m_members.push_back(corner);
            return true;
        };
        for (Corner seed = 0; seed < m_indices.size(); ++seed) {
            const Triangle& triangle = m_triangles[seed / 3];
            if (isGrouped[seed] || triangle.isCollapsed || triangle.isWildcard)
                continue;
            m_groupStarts.push_back(std::uint32_t(m_members.size()));
            join(seed, triangle.orientation);
            // Round the vertex one way, and then the other.
            for (Corner at = seed;
                 m_partner[at] != none && join(nextCorner(m_partner[at]), triangle.orientation);)
                at = m_members.back();
            for (Corner at = seed; m_partner[previousCorner(at)] != none &&
                                   join(m_partner[previousCorner(at)], triangle.orientation);)
                at = m_members.back();
        }
        m_groupStarts.push_back(std::uint32_t(m_members.size()));
    }

    [[nodiscard]] Contribution contributionOf(Corner corner) const {
        const Triangle& triangle = m_triangles[corner / 3];
        if (triangle.isWildcard)
            return {};
        const Vertex& vertex = vertexAt(corner);
        const float cosine =
            glm::dot(flattened(vertexAt(nextCorner(corner)).position - vertex.position, vertex.normal),
                     flattened(vertexAt(previousCorner(corner)).position - vertex.position, vertex.normal));
        return {flattened(triangle.uDirection, vertex.normal), flattened(triangle.vDirection, vertex.normal),
                std::acos(std::clamp(cosine, -1.0F, 1.0F))};
    }

    [[nodiscard]] bool shareFace(Corner a, Corner b) const {
        const auto [first, second] = std::minmax({a / 3, b / 3});
        return first == second ||
               (second == first + 1 && std::binary_search(m_quads.begin(), m_quads.end(), first));
    }

    void average(std::span<const Corner> members, std::vector<Contribution>& parts) {
        parts.clear();
        glm::vec3 sum(0);
        for (const Corner corner : members) {
            parts.push_back(contributionOf(corner));
            sum += parts.back().u * parts.back().angle;
        }
        const glm::vec3 tangent = unitOrZero(sum);
        for (std::size_t i = 0; i < members.size(); ++i) {
            glm::vec3 opposed(0);
            for (std::size_t j = 0; j < members.size() && members.size() <= maxMembersCompared; ++j)
                if ((glm::dot(parts[i].u, parts[j].u) <= -1 || glm::dot(parts[i].v, parts[j].v) <= -1) &&
                    !shareFace(members[i], members[j]))
                    opposed += parts[j].u * parts[j].angle;
            m_tangents[members[i]] = {opposed == glm::vec3(0) ? tangent : unitOrZero(sum - opposed),
                                      m_triangles[members[i] / 3].orientation};
        }
    }

    void mergeDiagonal(std::uint32_t quad) {
        if (m_triangles[quad].isCollapsed || m_triangles[quad + 1].isCollapsed)
            return;
        for (const Corner end : {0U, 1U}) {
            glm::vec4& first = m_tangents[3 * quad + end];
            glm::vec4& second = m_tangents[3 * quad + 4 - end];
            if (first != second)
                first = second = {unitOrZero(first + second),
                                  second == glm::vec4(0, 0, 0, -1) ? first.w : second.w};
        }
    }

    /// A collapsed triangle covers no pixel; borrowing a tangent only saves it a vertex of its own.
    void fillCollapsed() {
        for (Corner corner = 0; corner < m_indices.size(); ++corner)
            if (isCollapsed(corner))
                m_tangents[corner] = m_tangents[m_cornersAt[m_indices[corner]].front()];
    }

    const std::vector<Vertex>& m_vertices;
    const std::vector<std::uint32_t>& m_indices;
    const std::vector<std::uint32_t>& m_quads;
    std::vector<Triangle> m_triangles;
    Buckets m_cornersAt;
    /// For the edge that starts at each corner, the corner where the neighbour's opposite edge starts.
    std::vector<Corner> m_partner;
    std::vector<Corner> m_members;
    std::vector<std::uint32_t> m_groupStarts;
    std::vector<glm::vec4> m_tangents;
};

} // namespace

std::vector<glm::vec4> mikkTangents(const std::vector<Vertex>& vertices, const Triangulation& triangles) {
    return MikkSolver(vertices, triangles).solve();
}

} // namespace relievo
