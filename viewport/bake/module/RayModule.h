#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace relievo {

struct Ray {
    glm::vec3 origin;
    float start;
    /// Unit length.
    glm::vec3 direction;
    float end;
};

inline constexpr std::uint32_t noTriangle = ~0U;

struct RayHit {
    std::uint32_t triangle = noTriangle;
    /// The weights of the triangle's second and third corners.
    float u = 0;
    float v = 0;
    float distance = 0;

    explicit operator bool() const { return triangle != noTriangle; }
};

/// Successive triangles of a mesh, which must outlive what is built from them.
struct TriangleRun {
    /// At least four more bytes follow the last.
    const glm::vec3* positions;
    std::size_t stride;
    std::size_t vertexCount;
    /// Of the whole mesh, whose triangle numbers the hits give.
    const std::uint32_t* indices;
    std::uint32_t first;
    std::uint32_t count;
};

/// Triangles that rays can be cast at, from any number of threads. Both sides of a triangle are hit.
class RayScene {
public:
    /// Whether neighbouring rays run side by side.
    enum class Bundle { Coherent, Scattered };

    virtual ~RayScene() = default;
    virtual void intersect(std::span<const Ray> rays, std::span<RayHit> hits, Bundle bundle) const = 0;
    virtual void findBlocked(std::span<const Ray> rays, std::span<char> isBlocked) const = 0;
    /// The nearest point within `radius`. Its weights are not set.
    [[nodiscard]] virtual RayHit nearest(const glm::vec3& point, float radius) const = 0;
};

/// What the Embree module exports under `rayModuleEntry`. It is a module so that only baking pays for loading
/// that library. Null if memory runs out.
using MakeRayScene = RayScene* (*)(const TriangleRun* runs, std::size_t count);
inline constexpr const char* rayModuleEntry = "relievoMakeRayScene";

} // namespace relievo
