#include "viewport/mesh/Normals.h"

#include "materials/core/Parallel.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace relievo {
namespace {

/// Above this many faces at one point, each corner looks at an even sample of them, so the work stays linear.
constexpr std::size_t maxFacesCompared = 256;

struct CornerFace {
    glm::vec3 normal;
    float angle;
};

std::vector<CornerFace> cornerFaces(const Surface& surface) {
    constexpr std::size_t facesInBlock = 1 << 13;
    std::vector<std::size_t> blockStarts;
    for (std::size_t face = 0, first = 0; face < surface.faceSizes.size(); first += surface.faceSizes[face++])
        if (face % facesInBlock == 0)
            blockStarts.push_back(first);
    std::vector<CornerFace> faces(surface.corners.size());
    parallelRanges(surface.faceSizes.size(), facesInBlock, [&](std::size_t begin, std::size_t end) {
        std::size_t first = blockStarts[begin / facesInBlock];
        for (const std::uint32_t size : std::span(surface.faceSizes).subspan(begin, end - begin)) {
            const glm::vec3 normal = unitOrZero(faceAreaVector(surface, first, size));
            const auto at = [&](std::uint32_t i) {
                return surface.vertices[surface.corners[first + i]].position;
            };
            glm::vec3 back = unitOrZero(at(size - 1) - at(0));
            for (std::uint32_t i = 0; i < size; ++i) {
                const glm::vec3 ahead = unitOrZero(at(i + 1 < size ? i + 1 : 0) - at(i));
                faces[first + i] = {normal, std::acos(std::clamp(glm::dot(ahead, back), -1.0F, 1.0F))};
                back = -ahead;
            }
            first += size;
        }
    });
    return faces;
}

/// Weighted by corner angle, so the result does not depend on how the faces are cut into triangles.
glm::vec3 smoothNormal(const glm::vec3& own, std::span<const std::uint32_t> corners,
                       const std::vector<CornerFace>& faces, float minCosine) {
    const bool hasArea = own != glm::vec3(0);
    glm::vec3 sum(0);
    for (std::size_t i = 0; i < corners.size(); i += 1 + corners.size() / maxFacesCompared)
        if (const CornerFace& face = faces[corners[i]]; !hasArea || glm::dot(own, face.normal) >= minCosine)
            sum += face.normal * face.angle;
    if (const glm::vec3 normal = unitOrZero(sum); normal != glm::vec3(0))
        return normal;
    return hasArea ? own : glm::vec3(0, 0, 1);
}

} // namespace

std::vector<std::uint32_t> sharedPoints(const std::vector<Vertex>& vertices) {
    glm::vec3 min = vertices.front().position;
    glm::vec3 max = min;
    for (const Vertex& vertex : vertices) {
        min = glm::min(min, vertex.position);
        max = glm::max(max, vertex.position);
    }
    const double tolerance = 1e-6 * glm::length(glm::dvec3(max) - glm::dvec3(min));

    // Sorted along a direction that no model is aligned with, close points are close in the list.
    const glm::dvec3 direction = glm::normalize(glm::dvec3(0.8523, 0.3432, 0.5736));
    std::vector<std::pair<double, std::uint32_t>> order(vertices.size());
    for (std::uint32_t i = 0; i < order.size(); ++i)
        order[i] = {glm::dot(glm::dvec3(vertices[i].position), direction), i};
    std::sort(order.begin(), order.end());

    constexpr std::uint32_t unassigned = ~0U;
    std::vector<std::uint32_t> points(vertices.size(), unassigned);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::uint32_t leader = order[i].second;
        if (points[leader] != unassigned)
            continue;
        for (std::size_t j = i; j < order.size() && order[j].first - order[i].first <= tolerance; ++j) {
            const std::uint32_t other = order[j].second;
            if (points[other] == unassigned &&
                glm::distance(glm::dvec3(vertices[leader].position), glm::dvec3(vertices[other].position)) <=
                    tolerance)
                points[other] = leader;
        }
    }
    return points;
}

bool completeNormals(Surface& surface, bool isWelded) {
    bool isComplete = true;
    for (Vertex& vertex : surface.vertices) {
        vertex.normal = unitOrZero(vertex.normal);
        isComplete = isComplete && vertex.normal != glm::vec3(0);
    }
    if (isComplete)
        return false;

    if (!isWelded)
        weld(surface);
    const std::vector<std::uint32_t> points = sharedPoints(surface.vertices);
    Buckets cornersAt = [&] {
        std::vector<std::uint32_t> cornerPoints(surface.corners.size());
        std::ranges::transform(surface.corners, cornerPoints.begin(),
                               [&](auto vertex) { return points[vertex]; });
        return Buckets(cornerPoints, points.size());
    }();
    const std::vector<CornerFace> faces = cornerFaces(surface);
    const float minCosine = std::cos(glm::radians(surface.creaseDegrees)) - 1e-6F;

    // A vertex takes its first corner's normal. The few corners that differ get copies of it.
    constexpr std::size_t pointsInBlock = 1 << 13;
    std::vector<std::vector<std::pair<std::uint32_t, glm::vec3>>> differing(points.size() / pointsInBlock +
                                                                            1);
    std::vector<char> isComputed(points.size());
    parallelRanges(points.size(), pointsInBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t point = begin; point < end; ++point) {
            for (const std::uint32_t corner : cornersAt[point]) {
                const std::uint32_t vertex = surface.corners[corner];
                glm::vec3& held = surface.vertices[vertex].normal;
                if (!isComputed[vertex] && held != glm::vec3(0))
                    continue;
                const glm::vec3 normal =
                    smoothNormal(faces[corner].normal, cornersAt[point], faces, minCosine);
                if (!std::exchange(isComputed[vertex], true))
                    held = normal;
                else if (normal != held)
                    differing[begin / pointsInBlock].emplace_back(corner, normal);
            }
        }
    });
    std::size_t count = surface.vertices.size();
    for (const auto& block : differing)
        count += block.size();
    surface.vertices.reserve(count);
    for (const auto& block : differing) {
        for (const auto& [corner, normal] : block) {
            surface.vertices.emplace_back(surface.vertices[surface.corners[corner]]).normal = normal;
            surface.corners[corner] = std::uint32_t(surface.vertices.size() - 1);
        }
    }
    return true;
}

} // namespace relievo
