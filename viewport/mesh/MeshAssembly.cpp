#include "viewport/mesh/MeshAssembly.h"

#include "materials/core/Parallel.h"
#include "viewport/mesh/Normals.h"
#include "viewport/mesh/Tangents.h"

#include <glm/ext/matrix_transform.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace relievo {
namespace {

std::optional<glm::dmat4> fitToStandardBox(const std::vector<Surface>& surfaces) {
    glm::dvec3 min(std::numeric_limits<double>::max());
    glm::dvec3 max = -min;
    for (const Surface& surface : surfaces) {
        std::vector<bool> isSeen(surface.vertices.size());
        for (const std::uint32_t vertex : surface.corners) {
            if (isSeen[vertex])
                continue;
            isSeen[vertex] = true;
            const glm::dvec3 position = surface.placement * glm::dvec4(surface.vertices[vertex].position, 1);
            min = glm::min(min, position);
            max = glm::max(max, position);
        }
    }
    const glm::dvec3 size = max - min;
    const double scale = 2 / std::max({size.x, size.y, size.z});
    if (!(scale > 0) || !std::isfinite(scale))
        return std::nullopt;
    return glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(scale)), -(min + max) / 2.0);
}

glm::vec3 anyPerpendicular(const glm::vec3& normal) {
    return unitOrZero(
        glm::cross(std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), normal));
}

/// Applies the placement, and leaves it as the identity.
void place(Surface& surface) {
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
            // Rounding can throw a tiny mesh that lies far from the origin out of the standard box.
            vertex.position = glm::clamp(surface.placement * glm::dvec4(vertex.position, 1), -1.0, 1.0);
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

/// Each face takes its UVs from the side of the standard box that it faces, upright and unmirrored.
void projectUvs(Surface& surface) {
    separateCorners(surface);
    std::size_t first = 0;
    for (const std::uint32_t size : surface.faceSizes) {
        const glm::vec3 area = faceAreaVector(surface, first, size);
        const glm::vec3 extent = glm::abs(area);
        const int axis = extent.z >= extent.x && extent.z >= extent.y ? 2 : extent.x >= extent.y ? 0 : 1;
        glm::vec3 facing(0);
        facing[axis] = area[axis] < 0 ? -1.0F : 1.0F;
        const glm::vec3 right = axis == 1 ? glm::vec3(1, 0, 0) : anyPerpendicular(facing);
        const glm::vec3 up = glm::cross(facing, right);
        for (Vertex& vertex : std::span(surface.vertices).subspan(first, size))
            vertex.uv =
                glm::vec2(glm::dot(vertex.position, right), glm::dot(vertex.position, up)) * 0.5F + 0.5F;
        first += size;
    }
}

/// Splits each vertex whose corners got different tangents.
void applyTangents(const std::vector<glm::vec4>& tangents, Surface& surface) {
    constexpr std::uint32_t last = ~0U;
    constexpr int maxCopiesSearched = 16;
    std::vector<Vertex>& vertices = surface.vertices;
    std::vector<std::uint32_t> nextCopy(vertices.size(), last);
    for (std::size_t corner = 0; corner < tangents.size(); ++corner) {
        const std::uint32_t original = surface.corners[corner];
        if (vertices[original].tangent.w == 0)
            vertices[original].tangent = tangents[corner];
        std::uint32_t copy = original;
        for (int searched = 0; copy != last && vertices[copy].tangent != tangents[corner]; ++searched)
            copy = searched < maxCopiesSearched ? nextCopy[copy] : last;
        if (copy == last) {
            copy = std::uint32_t(vertices.size());
            vertices.push_back(vertices[original]);
            vertices.back().tangent = tangents[corner];
            nextCopy.push_back(std::exchange(nextCopy[original], copy));
        }
        surface.corners[corner] = copy;
    }
    surface.hasTangents = true;
}

/// Shading needs some frame even where the UVs give none, or such triangles would be black.
void replaceUnusableFrames(std::vector<Vertex>& vertices) {
    for (Vertex& vertex : vertices) {
        if (vertex.normal == glm::vec3(0))
            vertex.normal = {0, 0, 1};
        if (glm::length(glm::cross(vertex.normal, glm::vec3(vertex.tangent))) < 1e-3F)
            vertex.tangent = {anyPerpendicular(vertex.normal), vertex.tangent.w};
    }
}

void finish(Surface& surface) {
    if (!surface.hasUvs)
        place(surface);
    completeNormals(surface);
    if (!surface.hasUvs)
        projectUvs(surface);
    // Making tangents needs it; with the file's own, it is only for vertices that are hardly shared.
    if (!surface.hasTangents || 2 * surface.vertices.size() > surface.corners.size())
        weld(surface);
    // Tangents come from the unplaced surface, as they do in a baker or an engine.
    Triangulation triangles = triangulate(surface);
    const std::vector<glm::vec4> tangents =
        surface.hasTangents ? std::vector<glm::vec4>() : mikkTangents(surface.vertices, triangles);
    surface.corners = std::move(triangles.indices);
    surface.faceSizes.assign(surface.corners.size() / 3, 3);
    if (!surface.hasTangents)
        applyTangents(tangents, surface);
    recutConcaveQuads(surface, triangles.quads);
    place(surface);
    replaceUnusableFrames(surface.vertices);

    constexpr unsigned cacheSize = 16;
    std::vector<std::uint32_t>& indices = surface.corners;
    meshopt_optimizeVertexCacheFifo(indices.data(), indices.data(), indices.size(), surface.vertices.size(),
                                    cacheSize);
    surface.vertices.resize(meshopt_optimizeVertexFetch(surface.vertices.data(), indices.data(),
                                                        indices.size(), surface.vertices.data(),
                                                        surface.vertices.size(), sizeof(Vertex)));
}

void append(const Surface& surface, Mesh& mesh) {
    if (mesh.parts.empty() || mesh.parts.back().material != surface.material ||
        mesh.parts.back().isDoubleSided != surface.isDoubleSided)
        mesh.parts.push_back(
            {surface.material, surface.isDoubleSided, std::uint32_t(mesh.indices.size()), 0});
    mesh.parts.back().indexCount += std::uint32_t(surface.corners.size());
    for (const std::uint32_t vertex : surface.corners)
        mesh.indices.push_back(std::uint32_t(mesh.vertices.size()) + vertex);
    mesh.vertices.insert(mesh.vertices.end(), surface.vertices.begin(), surface.vertices.end());
    for (const Vertex& vertex : surface.vertices)
        mesh.radius = std::max(mesh.radius, glm::length(vertex.position));
}

} // namespace

Mesh assembleMesh(std::vector<Surface> surfaces) {
    const std::optional<glm::dmat4> fit = fitToStandardBox(surfaces);
    if (!fit)
        return {};
    std::stable_sort(surfaces.begin(), surfaces.end(),
                     [](auto& a, auto& b) { return a.material < b.material; });
    parallelRanges(surfaces.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            surfaces[i].placement = *fit * surfaces[i].placement;
            finish(surfaces[i]);
        }
    });
    Mesh mesh;
    for (Surface& surface : surfaces)
        append(std::exchange(surface, {}), mesh);
    return mesh;
}

} // namespace relievo
