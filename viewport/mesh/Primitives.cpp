#include "viewport/mesh/Primitives.h"

#include "viewport/mesh/MeshAssembly.h"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace relievo {
namespace {

constexpr double pi = std::numbers::pi;
constexpr std::uint32_t segments = 96;

/// A point of an outline that is turned about Y. The outline runs upwards on the outside.
struct OutlinePoint {
    glm::dvec2 position; // radius, height
    glm::dvec2 normal;
};
using Outline = std::vector<OutlinePoint>;

/// Angles in degrees above the horizontal. Successive arcs are joined by straight pieces.
void addArc(Outline& outline, glm::dvec2 centre, double radius, double from, double to, int steps) {
    for (int step = 0; step <= steps; ++step) {
        const double angle = glm::radians(glm::mix(from, to, double(step) / steps));
        const glm::dvec2 normal(std::abs(std::cos(angle)) < 1e-12 ? 0 : std::cos(angle), std::sin(angle));
        if (const glm::dvec2 position = centre + radius * normal;
            outline.empty() || glm::distance(position, outline.back().position) > 1e-9)
            outline.push_back({position, normal});
    }
}

/// U repeats `uRepeats` times round the axis, with a whole texture facing +Z; V runs `vRepeats` along the
/// outline.
Surface lathe(const Outline& outline, double uRepeats, double vRepeats) {
    std::vector<double> along{0};
    for (std::size_t i = 1; i < outline.size(); ++i)
        along.push_back(along.back() + glm::distance(outline[i].position, outline[i - 1].position));
    Surface surface;
    for (std::size_t ring = 0; ring < outline.size(); ++ring) {
        for (std::uint32_t step = 0; step <= segments; ++step) {
            const double angle = 2 * pi * (double(step % segments) / segments - 0.5);
            const auto turned = [&](glm::dvec2 v) {
                return glm::vec3(v.x * std::sin(angle), v.y, v.x * std::cos(angle));
            };
            const glm::vec2 uv(0.5 + uRepeats * (double(step) / segments - 0.5),
                               vRepeats * along[ring] / along.back());
            surface.vertices.push_back(
                {turned(outline[ring].position), turned(outline[ring].normal), {}, uv});
            if (ring == 0 || step == 0)
                continue;
            const auto last = std::uint32_t(surface.vertices.size() - 1);
            const std::uint32_t below = last - segments - 1;
            // A quad that touches the axis is a triangle.
            const std::size_t before = surface.corners.size();
            if (outline[ring - 1].position.x > 0)
                surface.corners.push_back(below - 1);
            surface.corners.insert(surface.corners.end(), {below, last});
            if (outline[ring].position.x > 0)
                surface.corners.push_back(last - 1);
            surface.faceSizes.push_back(std::uint32_t(surface.corners.size() - before));
        }
    }
    return surface;
}

/// A flat cap facing up or down, textured from straight above with one repeat in `textureSize`.
Surface disc(double radius, double height, double facing, double textureSize) {
    Outline outline{{{radius, height}, {0, facing}}, {{0, height}, {0, facing}}};
    if (facing < 0)
        std::swap(outline[0], outline[1]);
    Surface surface = lathe(outline, 1, 1);
    for (Vertex& vertex : surface.vertices)
        vertex.uv = glm::dvec2(vertex.position.x, -facing * vertex.position.z) / textureSize + 0.5;
    return surface;
}

Surface square(const glm::vec3& right, const glm::vec3& up, float distance) {
    const glm::vec3 normal = glm::cross(right, up);
    Surface surface{.corners = {0, 1, 2, 3}, .faceSizes = {4}};
    for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}})
        surface.vertices.push_back(
            {normal * distance + right * (2 * uv.x - 1) + up * (2 * uv.y - 1), normal, {}, uv});
    return surface;
}

Surface sphere(double radius) {
    Outline outline;
    addArc(outline, {0, 0}, radius, -90, 90, segments / 2);
    return lathe(outline, 2, 1); // twice round, so that texels are square at the equator
}

std::vector<Surface> plane() {
    Surface surface = square({1, 0, 0}, {0, 1, 0}, 0);
    surface.isDoubleSided = true;
    return {surface};
}

std::vector<Surface> cube() {
    const glm::vec3 x(1, 0, 0);
    const glm::vec3 y(0, 1, 0);
    const glm::vec3 z(0, 0, 1);
    return {square(x, y, 1), square(-z, y, 1), square(-x, y, 1),
            square(z, y, 1), square(x, -z, 1), square(x, z, 1)};
}

std::vector<Surface> cylinder() {
    constexpr double radius = 2 / pi; // two square textures go round it
    Outline wall;
    for (int ring = 0; ring <= 8; ++ring)
        wall.push_back({{radius, ring / 4.0 - 1}, {1, 0}});
    return {lathe(wall, 2, 1), disc(radius, 1, 1, 2), disc(radius, -1, -1, 2)};
}

std::vector<Surface> torus() {
    Outline outline;
    addArc(outline, {0.68, 0}, 0.32, -180, 180, segments / 2);
    Surface surface = lathe(outline, 3, 1);
    surface.placement = glm::rotate(glm::dmat4(1), pi / 2, glm::dvec3(1, 0, 0)); // the hole faces the camera
    return {surface};
}

/// The sphere's UVs, whichever way the surface lies. Stepping out along the normal unrolls walls that point
/// at the centre.
void mapLikeSphere(Surface& surface) {
    applyPlacement(surface);
    separateCorners(surface);
    std::size_t first = 0;
    for (const std::uint32_t size : surface.faceSizes) {
        for (std::size_t corner = first; corner < first + size; ++corner) {
            Vertex& vertex = surface.vertices[surface.corners[corner]];
            const glm::vec3 way = glm::normalize(vertex.position + 0.3F * vertex.normal);
            vertex.uv = {0.5 + std::atan2(way.x, way.z) / pi, 0.5 + std::asin(way.y) / pi};
            // A face on the seam stays on one side of it.
            vertex.uv.x += 2 * std::round((surface.vertices[surface.corners[first]].uv.x - vertex.uv.x) / 2);
        }
        first += size;
    }
    weld(surface);
}

/// A shell with a round window onto a core, on a plinth: convex, concave, flat and tight curves, and places
/// that shadow each other.
std::vector<Surface> shaderBall(bool hasUprightUvs) {
    constexpr double lipRadius = 0.07;
    constexpr double lipAngle = 52;
    const glm::dvec2 lipCentre =
        (1 - lipRadius) * glm::dvec2(std::cos(glm::radians(lipAngle)), std::sin(glm::radians(lipAngle)));
    Outline shellOutline;
    addArc(shellOutline, {0, 0}, 1, -90, lipAngle, 40);
    addArc(shellOutline, lipCentre, lipRadius, lipAngle, lipAngle + 110, 8);
    shellOutline.push_back(
        {shellOutline.back().position - 0.2 * glm::normalize(lipCentre), shellOutline.back().normal});
    Surface shell = lathe(shellOutline, 2, 0.9);
    shell.placement =
        glm::rotate(glm::rotate(glm::dmat4(1), glm::radians(40.0), {0, 1, 0}), glm::radians(55.0), {1, 0, 0});
    // Turns the seam, where a texture that does not tile would show its edge, to the underside.
    shell.placement = glm::rotate(shell.placement, pi, {0, 1, 0});
    if (hasUprightUvs)
        mapLikeSphere(shell);

    Outline plinth;
    addArc(plinth, {0.82, -1.24}, 0.04, -90, 0, 4);
    addArc(plinth, {0.80, -1.14}, 0.06, 0, 75, 6);
    addArc(plinth, {0.56, -0.93}, 0.05, 20, 90, 6);
    plinth.push_back({{0.35, -0.88}, {0, 1}});
    // Hidden, until displacement shrinks the ball away from its plinth.
    const Outline stem{{{0.46, -1.1}, {1, 0}}, {{0.46, -0.85}, {1, 0}}, {{0.46, -0.6}, {1, 0}}};
    std::vector<Surface> surfaces{shell, sphere(0.8), lathe(plinth, 2, 0.3), disc(0.82, -1.28, -1, pi)};
    if (hasUprightUvs)
        surfaces.push_back(lathe(stem, 2, 0.2));
    return surfaces;
}

std::vector<Surface> primitiveSurfaces(const QString& name) {
    if (name == "sphere")
        return {sphere(1)};
    if (name == "plane")
        return plane();
    if (name == "cube")
        return cube();
    if (name == "cylinder")
        return cylinder();
    if (name == "torus")
        return torus();
    return name == "shader_ball" || name == "material_ball" ? shaderBall(name == "material_ball")
                                                            : std::vector<Surface>();
}

} // namespace

Mesh makePrimitive(const QString& name) {
    Mesh mesh = assembleMesh(primitiveSurfaces(name), {{.name = name, .label = name}});
    // Each is 2 units long and centred, whatever numbers it was easiest to make with.
    for (Vertex& vertex : mesh.vertices)
        vertex.position *= mesh.viewScale;
    mesh.viewScale = 1;
    mesh.center = {};
    return mesh;
}

} // namespace relievo
