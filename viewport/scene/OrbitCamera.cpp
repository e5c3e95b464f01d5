#include "viewport/scene/OrbitCamera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <span>

namespace relievo {

double wrapDegrees(double angle) {
    return std::remainder(angle, 360.0);
}

glm::vec3 directionOf(double yaw, double pitch) {
    const double turn = glm::radians(wrapDegrees(yaw));
    const double rise = glm::radians(pitch);
    return {std::sin(turn) * std::cos(rise), std::sin(rise), std::cos(turn) * std::cos(rise)};
}

glm::mat3 meshRotation(const Preview& preview) {
    const glm::vec3 front = directionOf(preview.meshYaw, 0);
    const glm::vec3 up(0, 1, 0);
    const glm::vec3 right = glm::cross(up, front);
    return preview.meshUp == UpAxis::Y ? glm::mat3(right, up, front) : glm::mat3(right, -front, up);
}

OrbitCamera::OrbitCamera(const Preview& preview, double aspect)
    : back(directionOf(preview.cameraYaw, preview.cameraPitch)),
      halfExtent(glm::dvec2(aspect, 1) * std::tan(glm::radians(preview.cameraFov / 2))) {
    // From the yaw alone, so that looking straight down has an "up" too.
    right = directionOf(wrapDegrees(preview.cameraYaw) + 90, 0);
    up = glm::cross(back, right);
    eye = glm::vec3(preview.cameraTargetX, preview.cameraTargetY, preview.cameraTargetZ) +
          back * float(preview.cameraDistance);
}

glm::mat4 OrbitCamera::viewProjection(float radius) const {
    const float margin = radius * 1.1F; // overlays stand off the surface
    const float originDepth = glm::dot(eye, back);
    const float nearest = std::max(originDepth - margin, 0.004F);
    const float farthest = std::max(originDepth + margin, 2 * nearest);
    const glm::vec2 half = halfExtent * nearest;
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest, farthest) *
           glm::translate(glm::mat4(glm::transpose(glm::mat3(right, up, back))), -eye);
}

PickRay OrbitCamera::rayThrough(const glm::vec2& point) const {
    return {eye, glm::normalize(right * point.x * halfExtent.x + up * point.y * halfExtent.y - back)};
}

void frameMesh(Preview& preview, const Mesh& mesh, const SubmeshFlags& hidden, double aspect) {
    constexpr float filledFraction = 0.82F;
    const std::vector<Submesh> runs = runsWhere(mesh, hidden, false);
    if (runs.empty())
        return;
    const auto forEachPosition = [&](const auto& visit) {
        for (const Submesh& run : runs) {
            const auto [first, last] =
                std::ranges::minmax(std::span(mesh.indices).subspan(run.firstIndex, run.indexCount));
            for (std::uint32_t vertex = first; vertex <= last; ++vertex)
                visit(mesh.viewPosition(vertex));
        }
    };
    glm::vec3 min(1);
    glm::vec3 max(-1);
    forEachPosition([&](const glm::vec3& position) {
        min = glm::min(min, position);
        max = glm::max(max, position);
    });
    const glm::vec3 middle = (min + max) / 2.0F;
    const glm::dvec3 target = glm::round(glm::dvec3(meshRotation(preview) * middle) * 1e4) / 1e4 + 0.0;
    preview.cameraTargetX = target.x;
    preview.cameraTargetY = target.y;
    preview.cameraTargetZ = target.z;

    const OrbitCamera camera(preview, aspect);
    const glm::mat3 toCamera =
        glm::transpose(glm::mat3(camera.right, camera.up, camera.back)) * meshRotation(preview);
    float distance = std::max({0.05F, (max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2});
    forEachPosition([&](const glm::vec3& position) {
        const glm::vec3 seen = toCamera * (position - middle);
        const glm::vec2 needed = glm::abs(glm::vec2(seen)) / (camera.halfExtent * filledFraction);
        distance = std::max(distance, seen.z + std::max(needed.x, needed.y));
    });
    preview.cameraDistance = std::min(std::ceil(distance * 100.0) / 100, 10000.0);
}

} // namespace relievo
