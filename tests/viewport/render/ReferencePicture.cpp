#include "tests/viewport/render/ReferencePicture.h"

#include "materials/image/ImageRows.h"
#include "viewport/mesh/Mesh.h"

#include <glm/glm.hpp>

#include <numbers>
#include <optional>

namespace relievo::test {
namespace {

using Vec = glm::dvec3;
constexpr double pi = std::numbers::pi;

Vec towards(double yawDegrees, double pitchDegrees) {
    const double yaw = glm::radians(yawDegrees);
    const double pitch = glm::radians(pitchDegrees);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

Vec decoded(const Vec& color, bool isSrgb) {
    return isSrgb ? Vec(srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)) : color;
}

/// Bilinear and repeating.
Vec texel(const Image& map, const glm::dvec2& uv, bool isSrgb) {
    const glm::dvec2 size(map.width(), map.height());
    const glm::dvec2 at = glm::dvec2(uv.x, 1 - uv.y) * size - 0.5;
    const auto corner = [&](int x, int y) {
        const glm::ivec2 place(glm::mod(glm::floor(at) + glm::dvec2(x, y) + 0.5, size));
        const Rgba p = map.pixel(place.x, place.y);
        return decoded({p.r, p.g, p.b}, isSrgb);
    };
    const glm::dvec2 t = glm::fract(at);
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), t.x), glm::mix(corner(0, 1), corner(1, 1), t.x),
                    t.y);
}

/// The glTF 2.0 specification, appendix B.
Vec gltfBrdf(const Vec& base, const Material& material, const Vec& n, const Vec& l, const Vec& v) {
    const Vec h = glm::normalize(l + v);
    const double a2 = std::pow(material.roughness, 4);
    const double nl = std::abs(glm::dot(n, l));
    const double nv = std::abs(glm::dot(n, v));
    const double d = a2 / (pi * std::pow(std::pow(glm::dot(n, h), 2) * (a2 - 1) + 1, 2));
    const double visibility =
        0.5 / (nv * std::sqrt(a2 + (1 - a2) * nl * nl) + nl * std::sqrt(a2 + (1 - a2) * nv * nv));
    const double schlick = std::pow(1 - std::abs(glm::dot(v, h)), 5);
    const Vec dielectric = glm::mix(base / pi, Vec(d * visibility), 0.04 + 0.96 * schlick);
    return glm::mix(dielectric, d * visibility * (base + (1.0 - base) * schlick), material.metallic);
}

/// What a vertex hands on to the pixels, in world space.
struct Point {
    Vec position{}, normal{}, tangent{}, tangentToLight{}, tangentToEye{};
    glm::dvec2 uv{};
    double sign = 0;

    void add(const Point& other, double weight) {
        for (Vec Point::*vector : {&Point::position, &Point::normal, &Point::tangent, &Point::tangentToLight,
                                   &Point::tangentToEye})
            this->*vector += weight * other.*vector;
        uv += weight * other.uv;
        sign = other.sign;
    }
    [[nodiscard]] Vec bitangent() const { return sign * glm::cross(normal, tangent); }
};

class Tracer {
public:
    explicit Tracer(const Scene& scene)
        : m_preview(scene.preview), m_loaded(scene.materials[0]), m_material(m_loaded.material),
          m_isLinear(m_preview.colorSpace == ColorSpace::Linear),
          m_eye(m_preview.cameraDistance * towards(m_preview.cameraYaw, m_preview.cameraPitch)) {
        const auto turned = [&](const Vec& v) {
            return v.x * towards(m_preview.meshYaw + 90, 0) + Vec(0, v.y, 0) +
                   v.z * towards(m_preview.meshYaw, 0);
        };
        for (const std::uint32_t index : scene.mesh->indices) {
            const Vertex& vertex = scene.mesh->vertices[index];
            Point point{turned(vertex.position), turned(vertex.normal), turned(Vec(vertex.tangent))};
            point.uv = vertex.uv;
            point.sign = vertex.tangent.w;
            const auto inTangentSpace = [&](const Vec& v) {
                return Vec(glm::dot(v, point.tangent), glm::dot(v, point.bitangent()),
                           glm::dot(v, point.normal));
            };
            point.tangentToLight = inTangentSpace(toLight(point.position));
            point.tangentToEye = inTangentSpace(m_eye - point.position);
            m_corners.push_back(point);
        }
    }

    /// x and y run from -1 to 1.
    [[nodiscard]] Vec color(double x, double y) const {
        const Vec forward = -glm::normalize(m_eye);
        const Vec right = glm::normalize(glm::cross(forward, Vec(0, 1, 0)));
        const std::optional<Point> point =
            firstHit(forward + std::tan(glm::radians(m_preview.cameraFov) / 2) *
                                   (x * right + y * glm::cross(right, forward)));
        if (!point)
            return {m_preview.background.r, m_preview.background.g, m_preview.background.b};
        const Vec light = glm::clamp(shade(*point) * std::exp2(m_preview.exposure), 0.0, 1.0);
        return m_isLinear ? Vec(linearToSrgb(light.r), linearToSrgb(light.g), linearToSrgb(light.b)) : light;
    }

private:
    [[nodiscard]] Vec picked(const Color& color) const {
        return decoded({color.r, color.g, color.b}, m_isLinear);
    }

    [[nodiscard]] Vec toLight(const Vec& position) const {
        const Vec direction = towards(m_preview.lightYaw, m_preview.lightPitch);
        return m_preview.lightType == LightType::Point ? direction * m_preview.lightDistance - position
                                                       : direction;
    }

    /// Möller and Trumbore's test, on front faces.
    [[nodiscard]] std::optional<Point> firstHit(const Vec& ray) const {
        std::optional<Point> hit;
        double nearest = 1e9;
        for (std::size_t first = 0; first < m_corners.size(); first += 3) {
            const Point* corner = &m_corners[first];
            const Vec edge1 = corner[1].position - corner[0].position;
            const Vec edge2 = corner[2].position - corner[0].position;
            const Vec offset = m_eye - corner[0].position;
            const double determinant = glm::dot(edge1, glm::cross(ray, edge2));
            const double b1 = glm::dot(offset, glm::cross(ray, edge2)) / determinant;
            const double b2 = glm::dot(ray, glm::cross(offset, edge1)) / determinant;
            const double distance = glm::dot(edge2, glm::cross(offset, edge1)) / determinant;
            if (determinant <= 0 || std::min({b1, b2, 1 - b1 - b2}) < -1e-9 || distance > nearest)
                continue;
            nearest = distance;
            Point& point = hit.emplace();
            point.add(corner[0], 1 - b1 - b2);
            point.add(corner[1], b1);
            point.add(corner[2], b2);
        }
        return hit;
    }

    [[nodiscard]] Vec shade(const Point& point) const {
        const double angle = glm::radians(m_material.uvRotation);
        const glm::dvec2 scale(m_material.uvScale.x, m_material.uvScale.y);
        const auto tiled = [&](glm::dvec2 uv) {
            return glm::dvec2(uv.x * std::cos(angle) - uv.y * std::sin(angle),
                              uv.x * std::sin(angle) + uv.y * std::cos(angle));
        };
        const glm::dvec2 uv =
            tiled(point.uv * scale) + glm::dvec2(m_material.uvOffset.x, m_material.uvOffset.y);
        const SharedTexture& baseMap = m_loaded.textures[Slot::Base];
        const SharedTexture& normalMap = m_loaded.textures[Slot::Normal];
        const Vec base = baseMap ? texel(*baseMap->source, uv, m_isLinear) : Vec(1);
        const Vec stored = normalMap ? 2.0 * texel(*normalMap->source, uv, false) - 1.0 : Vec(0, 0, 1);
        const glm::dvec2 lean =
            m_material.normalStrength *
            glm::dvec2(stored.x, m_material.normalConvention == Convention::DirectX ? -stored.y : stored.y);
        // The lean along T is the texel's lean in the direction that a step along +U takes in the texture.
        const Vec bump(glm::dot(lean, glm::normalize(tiled({scale.x, 0}))),
                       glm::dot(lean, glm::normalize(tiled({0, scale.y}))), stored.z);

        const bool inWorld =
            m_preview.lightingSpace == LightingSpace::World || m_material.shading == Shading::Pbr;
        const Vec n = glm::normalize(
            inWorld ? bump.x * point.tangent + bump.y * point.bitangent() + bump.z * point.normal : bump);
        const Vec l = glm::normalize(inWorld ? toLight(point.position) : point.tangentToLight);
        const Vec v = glm::normalize(inWorld ? m_eye - point.position : point.tangentToEye);
        const double nl = std::max(glm::dot(n, l), 0.0);
        const Vec light = picked(m_preview.lightColor) * m_preview.lightIntensity;
        const Vec ambient = picked(m_material.ambient);
        const Vec diffuse = picked(m_material.diffuse);

        if (m_material.shading == Shading::Pbr)
            return pi * light * gltfBrdf(diffuse * base, m_material, n, l, v) * nl;
        if (m_material.shading == Shading::Lambert)
            return base * (ambient + light * diffuse * nl);
        const double highlight =
            nl > 0 ? std::pow(std::max(glm::dot(2 * nl * n - l, v), 0.0), m_material.specularPower) : 0;
        return ambient * base + light * (diffuse * base * nl + picked(m_material.specular) * highlight);
    }

    const Preview& m_preview;
    const LoadedMaterial& m_loaded;
    const Material& m_material;
    bool m_isLinear;
    Vec m_eye;
    std::vector<Point> m_corners;
};

} // namespace

Image referencePicture(const Scene& scene, int side) {
    const Tracer tracer(scene);
    return generateImage(side, side, 3, Depth::Float, [&](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < side; ++x) {
            const glm::vec3 color = tracer.color((2 * x + 1.0) / side - 1, 1 - (2 * y + 1.0) / side);
            pixels[x] = {color.r, color.g, color.b, 1};
        }
    });
}

} // namespace relievo::test
