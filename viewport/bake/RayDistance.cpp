#include "viewport/bake/RayDistance.h"

#include "materials/core/Parallel.h"

#include <mutex>

namespace relievo {
namespace {

/// In the pair's diagonals: how far the sculpt may lie from the low mesh, and how high a detail may float.
constexpr float farthestSurface = 0.5F;
constexpr float highestFloater = 0.12F;

/// The greatest `measure(triangle)` of every `step`th triangle.
template <class Measure>
float greatestOver(const TriangleRuns& triangles, std::size_t step, Measure measure) {
    float greatest = 0;
    std::mutex mutex;
    for (const TriangleRun& run : triangles.runs())
        parallelRanges((run.count + step - 1) / step, 256, [&](std::size_t begin, std::size_t end) {
            float most = 0;
            for (std::size_t index = begin; index < end; ++index)
                most = std::max(most, measure(std::uint32_t(run.first + index * step)));
            const std::lock_guard lock(mutex);
            greatest = std::max(greatest, most);
        });
    return greatest;
}

std::size_t countOf(const TriangleRuns& triangles) {
    std::size_t count = 0;
    for (const TriangleRun& run : triangles.runs())
        count += run.count;
    return count;
}

/// From points all over the low mesh to the nearest surface along their rays.
float distanceToSurface(const BakeScene& scene, const RayDirections& directions, const BakePair& pair) {
    const float size = pair.lowBounds.diagonal();
    const float areaOfSample = size * size / 3000;
    return greatestOver(
        pair.lowTriangles, 1 + countOf(pair.lowTriangles) / 50'000, [&](std::uint32_t number) {
            const Triangle triangle(scene.low, number);
            const float area = glm::length(triangle.areaVector()) / 2;
            if (area < 1e-15F)
                return 0.0F;
            float greatest = 0;
            const auto measure = [&](float u, float v) {
                const glm::vec3 position = triangle.at(&Vertex::position, u, v);
                const glm::vec3 direction = directions.at(number, position);
                constexpr float slack =
                    1e-5F; // a surface that lies on the low mesh is found from either side
                const RayHit below = firstFacing(
                    *pair.high, scene.high,
                    {position + direction * slack, 0, -direction, size * farthestSurface}, direction);
                const RayHit above = firstFacing(
                    *pair.high, scene.high,
                    {position, 0, direction, below ? below.distance : size * farthestSurface}, direction);
                const RayHit& hit = above ? above : below;
                if (hit && hit.distance > greatest &&
                    !pair.low->nearest(position + direction * (above ? hit.distance : -hit.distance),
                                       ownClearance(hit.distance, direction, directions.faceNormal(number))))
                    greatest = hit.distance;
            };
            measure(0.001F, 0.001F);
            // Rays are longest at the corners, and a large face has room for anything in between.
            const int count = 1 + int(area / areaOfSample);
            if (count > 1) {
                measure(0.998F, 0.001F);
                measure(0.001F, 0.998F);
            }
            for (int index = 0; index < count; ++index) {
                const float root = std::sqrt((float(index) + 0.5F) / float(count));
                const float across = glm::fract(0.5F + 0.618034F * float(index));
                measure(root * across, root * (1 - across));
            }
            return greatest;
        });
}

/// From points all over the sculpt to the low mesh. It finds small things that the rays above pass by.
float distanceToDetails(const BakeScene& scene, const RayDirections& directions, const BakePair& pair) {
    const std::size_t step = std::clamp<std::size_t>(countOf(pair.highTriangles) / 8000, 1, 16);
    return greatestOver(pair.highTriangles, step, [&](std::uint32_t number) {
        const Triangle triangle(scene.high, number);
        const RayHit low = pair.low->nearest(triangle.center(), pair.lowBounds.diagonal() * highestFloater);
        return low && glm::dot(triangle.faceNormal(), directions.faceNormal(low.triangle)) > 0.1F
                   ? low.distance
                   : 0;
    });
}

} // namespace

float findRayDistance(const BakeScene& scene, const RayDirections& directions, const BakePair& pair) {
    constexpr float margin = 1.3F; // for what lies between the samples
    return margin * std::max(distanceToSurface(scene, directions, pair),
                             distanceToDetails(scene, directions, pair)) +
           pair.lowBounds.diagonal() / 1000;
}

RayHit firstFacing(const RayScene& rays, const Mesh& mesh, Ray ray, const glm::vec3& side) {
    constexpr int maxPassed = 64;
    for (int passed = 0; passed < maxPassed && ray.start <= ray.end; ++passed) {
        RayHit hit;
        rays.intersect({&ray, 1}, {&hit, 1}, RayScene::Bundle::Scattered);
        if (!hit || glm::dot(Triangle(mesh, hit.triangle).areaVector(), side) > 0)
            return hit;
        ray.start = hit.distance * 1.00001F + 1e-7F;
    }
    return {};
}

} // namespace relievo
