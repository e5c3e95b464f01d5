#include "viewport/bake/RayDirections.h"

#include "materials/core/Parallel.h"
#include "viewport/mesh/Normals.h"

#include <QHash>

namespace relievo {
namespace {

constexpr std::uint32_t noCorner = ~0U;
/// In gaps. Below 1.5 neighbouring rays would cross before they meet the sculpt.
constexpr float bandWidth = 3;

} // namespace

RayDirections::RayDirections(const BakeScene& scene) {
    findPoints(scene);
    const Opposites opposites = findOpposites();
    std::vector<std::uint32_t> creaseCorners;
    for (std::uint32_t corner = 0; corner < opposites.size(); ++corner)
        if (scene.pairOf[corner / 3] != BakeScene::noPair && isCrease(corner, opposites))
            creaseCorners.push_back(corner);
    measureGaps(scene, creaseCorners);
    for (const std::uint32_t corner : creaseCorners)
        m_creases.push_back(creaseAt(corner, opposites[corner]));
    listNearCreases(creaseCorners, opposites);
}

/// Corners are one point where they lie together and belong to one pair.
void RayDirections::findPoints(const BakeScene& scene) {
    const Mesh& mesh = scene.low;
    const std::vector<std::uint32_t> places = sharedPoints(mesh.vertices);
    QHash<std::pair<std::uint32_t, int>, std::uint32_t> numbers;
    for (std::uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
        if (corner % 3 == 0) {
            const Triangle triangle(mesh, corner / 3);
            const float length = glm::distance(triangle.a.position, triangle.b.position) +
                                 glm::distance(triangle.a.position, triangle.c.position);
            m_isSliver.push_back(glm::length(triangle.areaVector()) <= 2e-5F * length);
            m_faceNormals.push_back(m_isSliver.back() ? unit(triangle.at(&Vertex::normal, 0.3F, 0.3F))
                                                      : triangle.faceNormal());
        }
        const auto at = [&](std::uint32_t which) { return mesh.vertices[mesh.indices[which]].position; };
        const std::pair key(places[mesh.indices[corner]], scene.pairOf[corner / 3]);
        if (!numbers.contains(key)) {
            numbers[key] = std::uint32_t(m_points.size());
            m_points.push_back({at(corner)});
        }
        const float cosine = glm::dot(unit(at(nextCorner(corner)) - at(corner)),
                                      unit(at(nextCorner(nextCorner(corner))) - at(corner)));
        m_points[m_pointOf.emplace_back(numbers[key])].normal +=
            m_faceNormals.back() * (m_isSliver.back() ? 0 : std::acos(std::clamp(cosine, -1.0F, 1.0F)));
    }
    for (Point& point : m_points)
        point.normal = glm::length(point.normal) > 1e-3F ? unit(point.normal) : glm::vec3(0);
}

/// Where more than two faces meet at an edge, each takes the one that is most nearly level with it.
RayDirections::Opposites RayDirections::findOpposites() const {
    constexpr std::size_t maxCompared = 8;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> edges;
    for (std::uint32_t corner = 0; corner < m_pointOf.size(); ++corner) {
        const auto [first, second] = std::minmax(m_pointOf[corner], m_pointOf[nextCorner(corner)]);
        if (!m_isSliver[corner / 3])
            edges.emplace_back(std::uint64_t(first) << 32 | second, corner);
    }
    std::ranges::sort(edges);
    Opposites opposites(m_pointOf.size(), noCorner);
    for (std::size_t index = 0, first = 0; index < edges.size(); ++index) {
        const auto [edge, corner] = edges[index];
        first = edges[first].first == edge ? first : index;
        float best = -0.999F; // the two sides of one sheet are not neighbours
        for (std::size_t other = first;
             other < std::min(edges.size(), first + maxCompared) && edges[other].first == edge; ++other) {
            const float cosine = glm::dot(m_faceNormals[corner / 3], m_faceNormals[edges[other].second / 3]);
            if (other != index && cosine > best) {
                best = cosine;
                opposites[corner] = edges[other].second;
            }
        }
    }
    return opposites;
}

bool RayDirections::isCrease(std::uint32_t corner, const Opposites& opposites) const {
    constexpr float cosineOfHalfDegree = 0.99996F;
    return opposites[corner] != noCorner &&
           glm::dot(m_faceNormals[corner / 3], m_faceNormals[opposites[corner] / 3]) < cosineOfHalfDegree;
}

void RayDirections::measureGaps(const BakeScene& scene, const std::vector<std::uint32_t>& creaseCorners) {
    constexpr float spacing = 0.06F;
    std::vector<float> gaps(creaseCorners.size());
    parallelRanges(gaps.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const std::uint32_t corner = creaseCorners[index];
            const BakePair& pair = scene.pairs[scene.pairOf[corner / 3]];
            const glm::vec3& start = m_points[m_pointOf[corner]].position;
            const glm::vec3 along = m_points[m_pointOf[nextCorner(corner)]].position - start;
            // The face on the other side measures the same edge from its other end.
            const int count = 1 + int(glm::length(along) / spacing / 2);
            for (int step = 0; step < count; ++step)
                gaps[index] = std::max(
                    gaps[index], pair.high
                                     ->nearest(start + along * ((float(step) + 0.4F) / float(2 * count)),
                                               pair.lowBounds.diagonal() / 4)
                                     .distance);
        }
    });
    for (std::size_t index = 0; index < gaps.size(); ++index)
        for (const std::uint32_t corner : {creaseCorners[index], nextCorner(creaseCorners[index])})
            m_points[m_pointOf[corner]].gap = std::max(m_points[m_pointOf[corner]].gap, gaps[index]);
}

RayDirections::Crease RayDirections::creaseAt(std::uint32_t corner, std::uint32_t opposite) const {
    const Point ends[]{m_points[m_pointOf[corner]], m_points[m_pointOf[nextCorner(corner)]]};
    Crease crease{ends[0].position, unit(ends[1].position - ends[0].position),
                  std::max(1e-9F, glm::distance(ends[0].position, ends[1].position)),
                  unit(m_faceNormals[corner / 3] + m_faceNormals[opposite / 3])};
    for (const int end : {0, 1}) {
        crease.width[end] = bandWidth * ends[end].gap + 1e-6F;
        crease.turn[end] = glm::dot(ends[end].normal, crease.bisector) > 0
                               ? ends[end].normal - crease.bisector
                               : glm::vec3(0);
        crease.fadeRate[end] = 1 / std::min(crease.width[end], crease.length);
    }
    return crease;
}

/// A band goes on across the edges within a flat face, so that how the face is cut does not matter.
void RayDirections::listNearCreases(const std::vector<std::uint32_t>& creaseCorners,
                                    const Opposites& opposites) {
    constexpr std::size_t maxInTriangle = 256;
    m_nearCreases.resize(m_faceNormals.size());
    for (std::uint32_t number = 0; number < m_creases.size(); ++number) {
        const Crease& crease = m_creases[number];
        const float width = std::max(crease.width[0], crease.width[1]);
        Bounds band;
        band.add(crease.start);
        band.add(crease.start + crease.along * crease.length);
        m_nearCreases[creaseCorners[number] / 3].push_back(number);
        for (std::vector<std::uint32_t> open{creaseCorners[number] / 3}; !open.empty();) {
            const std::uint32_t triangle = open.back();
            open.pop_back();
            for (std::uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                if (opposites[corner] == noCorner || isCrease(corner, opposites))
                    continue;
                Bounds edge;
                edge.add(m_points[m_pointOf[corner]].position);
                edge.add(m_points[m_pointOf[nextCorner(corner)]].position);
                std::vector<std::uint32_t>& beyond = m_nearCreases[opposites[corner] / 3];
                if (glm::length(glm::max(glm::max(edge.min - band.max, band.min - edge.max), 0.0F)) < width &&
                    beyond.size() < maxInTriangle && (beyond.empty() || beyond.back() != number)) {
                    beyond.push_back(number);
                    open.push_back(opposites[corner] / 3);
                }
            }
        }
    }
}

glm::vec3 RayDirections::at(std::uint32_t triangle, const glm::vec3& position) const {
    const glm::vec3& faceNormal = m_faceNormals[triangle];
    glm::vec3 sum(0);
    float weights = 0;
    float turned = 0;
    for (const std::uint32_t number : m_nearCreases[triangle]) {
        const Crease& crease = m_creases[number];
        const glm::vec3 offset = position - crease.start;
        const float along = std::clamp(glm::dot(offset, crease.along), 0.0F, crease.length);
        const glm::vec3 across = offset - crease.along * along;
        const float width = crease.width[0] + (crease.width[1] - crease.width[0]) * (along / crease.length);
        const float distanceSquared = glm::dot(across, across);
        if (distanceSquared >= width * width)
            continue;
        const float distance = std::sqrt(distanceSquared);
        const float inward = distance / width;
        const float strength = 1 - inward * inward * (3 - 2 * inward);
        // It grows without bound at the crease, where both faces must agree.
        const float weight = strength / (distance + 1e-9F);
        sum += weight * (crease.bisector + crease.turn[0] * std::max(0.0F, 1 - along * crease.fadeRate[0]) +
                         crease.turn[1] * std::max(0.0F, 1 - (crease.length - along) * crease.fadeRate[1]));
        weights += weight;
        turned = std::max(turned, strength);
    }
    if (weights <= 0)
        return faceNormal;
    const glm::vec3 direction = unit(faceNormal * (1 - turned) + sum * (turned / weights));
    return glm::dot(direction, faceNormal) > 0.02F ? direction : faceNormal;
}

float RayDirections::gapAt(std::uint32_t triangle) const {
    const auto gap = [&](int corner) { return m_points[m_pointOf[3 * std::size_t(triangle) + corner]].gap; };
    return std::max({gap(0), gap(1), gap(2)});
}

} // namespace relievo
