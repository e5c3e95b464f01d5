#pragma once

#include "materials/model/Preset.h"
#include "viewport/mesh/MeshPicker.h"

#include <glm/mat4x4.hpp>

namespace relievo {

/// The unit vector for a yaw and pitch in degrees; 0, 0 is +Z.
glm::vec3 directionOf(double yaw, double pitch);

/// Any angle as one from -180 to 180.
double wrapDegrees(double angle);

/// From the mesh's own space to the world: its up axis and its turn. A pure rotation.
glm::mat3 meshRotation(const Preview& preview);

/// The camera that a preview describes.
struct OrbitCamera {
    /// `aspect` is width over height.
    OrbitCamera(const Preview& preview, double aspect);

    /// World to clip space, with the depth range wrapped round a sphere of `radius` at the origin.
    [[nodiscard]] glm::mat4 viewProjection(float radius) const;
    /// `point` runs from -1 to 1 across the picture, y up.
    [[nodiscard]] PickRay rayThrough(const glm::vec2& point) const;

    glm::vec3 eye;
    glm::vec3 right;
    glm::vec3 up;
    /// From the target towards the eye.
    glm::vec3 back;
    /// Half the picture's width and height at distance 1.
    glm::vec2 halfExtent;
};

/// Aims at the middle of what is not hidden, from the distance at which all of that shows with a margin.
void frameMesh(Preview& preview, const Mesh& mesh, const SubmeshFlags& hidden, double aspect);

} // namespace relievo
