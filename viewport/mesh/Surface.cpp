#include "viewport/mesh/Surface.h"

#include "materials/core/Parallel.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace relievo {

void applyPlacement(Surface& surface) {
    const glm::dmat3 linear(surface.placement);
    const float handedness = glm::determinant(linear) < 0 ? -1.0F : 1.0F;
    // The cofactors are the inverse transpose but for its scale, and exist for a flattening matrix too.
    const glm::dmat3 forNormals =
        glm::dmat3(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                   glm::cross(linear[0], linear[1])) *
        double(handedness);
    const auto turned = [](const glm::dmat3& matrix, const glm::vec3& vector) {
        return unitOrZero(glm::normalize(matrix * glm::dvec3(vector)));
    };
    parallelRanges(surface.vertices.size(), 1 << 14, [&](std::size_t begin, std::size_t end) {
        for (Vertex& vertex : std::span(surface.vertices).subspan(begin, end - begin)) {
            vertex.position = surface.placement * glm::dvec4(vertex.position, 1);
            vertex.normal = turned(forNormals, vertex.normal);
            if (surface.hasTangents)
                vertex.tangent = {turned(linear, vertex.tangent), vertex.tangent.w * handedness};
        }
    });
    if (handedness < 0) { // or the faces would be wound inside out
        auto face = surface.corners.begin();
        for (const std::uint32_t size : surface.faceSizes) {
            std::reverse(face + 1, face + size);
            face += size;
        }
    }
    surface.placement = glm::dmat4(1);
}

void separateCorners(Surface& surface) {
    std::vector<Vertex> separate;
    separate.reserve(surface.corners.size());
    for (const std::uint32_t vertex : surface.corners)
        separate.push_back(surface.vertices[vertex]);
    surface.vertices = std::move(separate);
    std::iota(surface.corners.begin(), surface.corners.end(), 0);
}

Numbering::Numbering(const void* items, std::size_t itemCount, std::size_t bytes, std::size_t stride)
    : numbers(itemCount) {
    // meshoptimizer wants whole triangles, so the list ends by naming the first item again.
    std::vector<std::uint32_t> each((itemCount + 2) / 3 * 3);
    std::iota(each.begin(), each.begin() + std::ptrdiff_t(itemCount), 0);
    const meshopt_Stream stream{items, bytes, stride};
    count = meshopt_generateVertexRemapMulti(numbers.data(), each.data(), each.size(), itemCount, &stream, 1);
}

void setExtras(Surface& surface, const std::vector<VertexExtras>& extras) {
    if (extras.empty())
        return;
    const Numbering alike(extras.data(), extras.size(), sizeof(VertexExtras), sizeof(VertexExtras));
    surface.extras.resize(alike.count);
    for (std::size_t vertex = 0; vertex < extras.size(); ++vertex)
        surface.extras[surface.vertices[vertex].extras = alike.numbers[vertex]] = extras[vertex];
}

void weld(Surface& surface) {
    // meshoptimizer compares bytes; adding zero turns -0 into +0.
    for (Vertex& vertex : surface.vertices)
        vertex = {vertex.position + 0.0F, vertex.normal + 0.0F, vertex.tangent + 0.0F, vertex.uv + 0.0F,
                  vertex.extras};
    // It also wants whole triangles. Repeating a corner changes nothing.
    const std::size_t cornerCount = surface.corners.size();
    surface.corners.resize((cornerCount + 2) / 3 * 3, surface.corners.front());
    std::vector<std::uint32_t> remap(surface.vertices.size());
    std::vector<Vertex> welded(meshopt_generateVertexRemap(remap.data(), surface.corners.data(),
                                                           surface.corners.size(), surface.vertices.data(),
                                                           remap.size(), sizeof(Vertex)));
    meshopt_remapVertexBuffer(welded.data(), surface.vertices.data(), remap.size(), sizeof(Vertex),
                              remap.data());
    surface.vertices = std::move(welded);
    surface.corners.resize(cornerCount);
    for (std::uint32_t& vertex : surface.corners)
        vertex = remap[vertex];
}

glm::vec3 faceAreaVector(const Surface& surface, std::size_t firstCorner, std::uint32_t size) {
    const auto at = [&](std::uint32_t i) {
        return surface.vertices[surface.corners[firstCorner + i]].position;
    };
    glm::vec3 sum(0);
    for (std::uint32_t i = 1; i + 1 < size; ++i)
        sum += glm::cross(at(i) - at(0), at(i + 1) - at(0));
    return sum;
}

Buckets::Buckets(const std::vector<std::uint32_t>& keys, std::size_t keyCount)
    : m_starts(keyCount + 1), m_items(keys.size()) {
    for (const std::uint32_t key : keys)
        ++m_starts[key];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::size_t item = keys.size(); item-- > 0;)
        m_items[--m_starts[keys[item]]] = std::uint32_t(item);
}

} // namespace relievo
