#include "viewport/mesh/Triangulation.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace relievo {
namespace {

/// Ear clipping takes quadratic time or worse; a face with more corners than this becomes a fan.
constexpr std::size_t maxCornersClipped = 2048;

template <class Vector>
float squaredDistance(const Vector& a, const Vector& b) {
    return glm::dot(a - b, a - b);
}

void cutQuad(const Surface& surface, const std::uint32_t* quad, Triangulation& result) {
    const auto diagonal = [&](int from) {
        const Vertex& a = surface.vertices[quad[from]];
        const Vertex& b = surface.vertices[quad[from + 2]];
        return std::pair(squaredDistance(a.uv, b.uv), squaredDistance(a.position, b.position));
    };
    const int a = diagonal(1) < diagonal(0) ? 1 : 0;
    const std::uint32_t before = quad[(a + 3) % 4];
    const std::uint32_t after = quad[a + 1];
    // MikkTSpace's first half is the one that holds corners 0 and 1.
    const std::uint32_t start = quad[a == 0 ? 2 : 1];
    const std::uint32_t end = quad[a == 0 ? 0 : 3];
    result.quads.push_back(std::uint32_t(result.indices.size() / 3));
    result.indices.insert(result.indices.end(),
                          {start, end, a == 0 ? after : before, end, start, a == 0 ? before : after});
}

void clipEars(const Surface& surface, std::size_t first, std::uint32_t size,
              std::vector<std::uint32_t>& indices) {
    const glm::vec3 normal = faceAreaVector(surface, first, size);
    std::vector<std::uint32_t> ring(&surface.corners[first], &surface.corners[first] + size);
    const auto position = [&](std::uint32_t vertex) { return surface.vertices[vertex].position; };
    const auto turn = [&](const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
        return glm::dot(glm::cross(b - a, c - a), normal);
    };
    const auto isEar = [&](std::size_t tip) {
        const glm::vec3 a = position(ring[(tip + ring.size() - 1) % ring.size()]);
        const glm::vec3 b = position(ring[tip]);
        const glm::vec3 c = position(ring[(tip + 1) % ring.size()]);
        return turn(a, b, c) > 0 && std::none_of(ring.begin(), ring.end(), [&](std::uint32_t vertex) {
                   const glm::vec3 p = position(vertex);
                   return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                          turn(c, a, p) >= 0;
               });
    };
    std::size_t tip = 0;
    for (std::size_t misses = 0; ring.size() > 3 && misses < ring.size() && size <= maxCornersClipped;) {
        tip = (tip + 1) % ring.size();
        if (!isEar(tip)) {
            ++misses;
            continue;
        }
        indices.insert(indices.end(), {ring[(tip + ring.size() - 1) % ring.size()], ring[tip],
                                       ring[(tip + 1) % ring.size()]});
        ring.erase(ring.begin() + std::ptrdiff_t(tip));
        misses = 0;
    }
    for (std::size_t i = 1; i + 1 < ring.size(); ++i)
        indices.insert(indices.end(), {ring[0], ring[i], ring[i + 1]});
}

} // namespace

Triangulation triangulate(const Surface& surface) {
    Triangulation result;
    result.indices.reserve(3 * (surface.corners.size() - 2 * surface.faceSizes.size()));
    std::size_t first = 0;
    for (const std::uint32_t size : surface.faceSizes) {
        const std::uint32_t* face = &surface.corners[first];
        if (size == 3)
            result.indices.insert(result.indices.end(), face, face + 3);
        else if (size == 4)
            cutQuad(surface, face, result);
        else
            clipEars(surface, first, size, result.indices);
        first += size;
    }
    return result;
}

void recutConcaveQuads(Surface& surface, const std::vector<std::uint32_t>& quads) {
    // The cosine of the angle between the two halves' normals.
    const auto agreement = [&](const std::array<std::uint32_t, 6>& corners) {
        const auto at = [&](int corner) { return surface.vertices[corners[corner]].position; };
        return glm::dot(unitOrZero(glm::cross(at(1) - at(0), at(2) - at(0))),
                        unitOrZero(glm::cross(at(4) - at(3), at(5) - at(3))));
    };
    for (const std::uint32_t quad : quads) {
        std::uint32_t* c = &surface.corners[3 * std::size_t(quad)];
        const std::array recut{c[2], c[0], c[5], c[5], c[1], c[2]};
        if (agreement({c[0], c[1], c[2], c[3], c[4], c[5]}) < 0 && agreement(recut) > 0)
            std::copy(recut.begin(), recut.end(), c);
    }
}

} // namespace relievo
