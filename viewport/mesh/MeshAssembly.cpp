#include "viewport/mesh/MeshAssembly.h"

#include "materials/core/Parallel.h"
#include "viewport/mesh/Normals.h"
#include "viewport/mesh/Tangents.h"

#include <glm/ext/matrix_transform.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

namespace relievo {
namespace {

/// A mesh with only its centre and scale, which take the surfaces into the standard box: -1 to 1.
std::optional<Mesh> measure(const std::vector<Surface>& surfaces) {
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
    if (std::isnan(scale) || scale < 1 / largestMeshSide || scale > largestMeshSide)
        return std::nullopt;
    return Mesh{.center = (min + max) / 2.0, .viewScale = float(scale)};
}

glm::vec3 anyPerpendicular(const glm::vec3& normal) {
    return unitOrZero(
        glm::cross(std::abs(normal.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), normal));
}

void place(Surface& surface) {
    applyPlacement(surface);
    // Rounding can throw a tiny mesh that lies far from the origin out of the standard box.
    for (Vertex& vertex : surface.vertices)
        vertex.position = glm::clamp(vertex.position, -1.0F, 1.0F);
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

/// Vertices that differ only in their extras are one vertex to MikkTSpace.
std::vector<glm::vec4> tangentsOf(const Surface& surface, const Triangulation& triangles) {
    if (surface.extras.empty())
        return mikkTangents(surface.vertices, triangles);
    Triangulation joined = triangles;
    meshopt_generateShadowIndexBuffer(joined.indices.data(), triangles.indices.data(),
                                      triangles.indices.size(), surface.vertices.data(),
                                      surface.vertices.size(), offsetof(Vertex, extras), sizeof(Vertex));
    return mikkTangents(surface.vertices, joined);
}

/// Of a surface of triangles. Unused vertices go.
void orderVerticesByUse(Surface& surface) {
    surface.vertices.resize(meshopt_optimizeVertexFetch(surface.vertices.data(), surface.corners.data(),
                                                        surface.corners.size(), surface.vertices.data(),
                                                        surface.vertices.size(), sizeof(Vertex)));
}

void finish(Surface& surface) {
    surface.layout.hasProjectedUvs = !surface.hasUvs;
    if (!surface.hasUvs)
        place(surface);
    surface.layout.lacksNormals = completeNormals(surface);
    if (!surface.hasUvs)
        projectUvs(surface);
    // Making tangents needs it; with the file's own, it is only for vertices that are hardly shared.
    if (!surface.hasTangents || 2 * surface.vertices.size() > surface.corners.size())
        weld(surface);
    // Tangents come from the unplaced surface, as they do in a baker or an engine.
    Triangulation triangles = triangulate(surface);
    const std::vector<glm::vec4> tangents =
        surface.hasTangents ? std::vector<glm::vec4>() : tangentsOf(surface, triangles);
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
    orderVerticesByUse(surface);
}

void cutAsFans(Surface& surface) {
    std::vector<std::uint32_t> triangles;
    const std::uint32_t* face = surface.corners.data();
    for (const std::uint32_t size : surface.faceSizes) {
        for (std::uint32_t i = 1; i + 1 < size; ++i)
            triangles.insert(triangles.end(), {face[0], face[i], face[i + 1]});
        face += size;
    }
    surface.corners = std::move(triangles);
}

/// Placed triangles, and no more.
void finishPlainly(Surface& surface, MeshRole role) {
    surface.layout.hasProjectedUvs = !surface.hasUvs;
    if (role == MeshRole::Cage) {
        cutAsFans(surface);
    } else if (surface.corners.size() > 3 * surface.faceSizes.size()) {
        Triangulation triangles = triangulate(surface);
        surface.corners = std::move(triangles.indices);
        recutConcaveQuads(surface, triangles.quads);
    }
    surface.faceSizes.assign(surface.corners.size() / 3, 3);
    if (role == MeshRole::Sculpt && 2 * surface.vertices.size() > surface.corners.size())
        weld(surface);
    orderVerticesByUse(surface);
    place(surface);
}

/// Across all objects, since a sculpt's polygroups come as objects and must not show.
void completeSculptNormals(Mesh& mesh) {
    Surface whole{std::move(mesh.vertices), std::move(mesh.indices)};
    whole.faceSizes.assign(whole.corners.size() / 3, 3);
    completeNormals(whole, true);
    mesh.vertices = std::move(whole.vertices);
    mesh.indices = std::move(whole.corners);
}

void append(const Surface& surface, float unitLength, Mesh& mesh) {
    const auto keyOf = [](const auto& run) {
        return std::tuple(run.material, run.isDoubleSided, run.object, run.layout);
    };
    if (mesh.submeshes.empty() || keyOf(mesh.submeshes.back()) != keyOf(surface))
        mesh.submeshes.push_back({surface.material,
                                  surface.isDoubleSided,
                                  std::uint32_t(mesh.indices.size()),
                                  0,
                                  surface.object,
                                  surface.layout,
                                  surface.vertices.front().position,
                                  {},
                                  unitLength});
    Submesh& submesh = mesh.submeshes.back();
    submesh.indexCount += std::uint32_t(surface.corners.size());
    for (const std::uint32_t vertex : surface.corners)
        mesh.indices.push_back(std::uint32_t(mesh.vertices.size()) + vertex);
    if (!surface.extras.empty() && mesh.extras.empty())
        mesh.extras.emplace_back(); // for the vertices that have none
    const auto firstExtras = std::uint32_t(surface.extras.empty() ? 0 : mesh.extras.size());
    mesh.extras.insert(mesh.extras.end(), surface.extras.begin(), surface.extras.end());
    mesh.vertices.insert(mesh.vertices.end(), surface.vertices.begin(), surface.vertices.end());
    glm::vec3 min = submesh.center - submesh.size / 2.0F;
    glm::vec3 max = submesh.center + submesh.size / 2.0F;
    for (Vertex& vertex : std::span(mesh.vertices).last(surface.vertices.size())) {
        min = glm::min(min, vertex.position);
        max = glm::max(max, vertex.position);
        mesh.radius = std::max(mesh.radius, glm::length(vertex.position));
        vertex.position /= mesh.viewScale;
        vertex.extras += firstExtras;
    }
    submesh.center = (min + max) / 2.0F;
    submesh.size = max - min;
}

} // namespace

// The work is done in the standard box, where floats neither overflow nor underflow.
Mesh assembleMesh(std::vector<Surface> surfaces, std::vector<MeshObject> objects, MeshRole role) {
    std::optional<Mesh> mesh = measure(surfaces);
    if (!mesh)
        return {};
    const glm::dmat4 fit =
        glm::translate(glm::scale(glm::dmat4(1), glm::dvec3(mesh->viewScale)), -mesh->center);
    if (role != MeshRole::Cage)
        std::stable_sort(surfaces.begin(), surfaces.end(), [](auto& a, auto& b) {
            return std::pair(a.material, a.object) < std::pair(b.material, b.object);
        });
    std::vector<float> unitLengths(surfaces.size());
    parallelRanges(surfaces.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            unitLengths[i] = float(
                std::min(std::cbrt(std::abs(glm::determinant(surfaces[i].placement))), largestMeshSide));
            surfaces[i].placement = fit * surfaces[i].placement;
            role == MeshRole::Shown ? finish(surfaces[i]) : finishPlainly(surfaces[i], role);
        }
    });
    for (std::size_t i = 0; i < surfaces.size(); ++i)
        append(std::exchange(surfaces[i], {}), unitLengths[i], *mesh);
    if (role == MeshRole::Sculpt)
        completeSculptNormals(*mesh);
    mesh->objects = std::move(objects);
    return std::move(*mesh);
}

} // namespace relievo
