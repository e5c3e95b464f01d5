#pragma once

#include "viewport/bake/RayDirections.h"

namespace relievo {

/// How far rays must reach on each side of the pair's low objects to find all of its sculpt.
float findRayDistance(const BakeScene& scene, const RayDirections& directions, const BakePair& pair);

/// A point of the sculpt at `height` above the low mesh belongs to another place of it, if that is nearer
/// than this. So one finger does not print on the next.
inline float ownClearance(float height, const glm::vec3& direction, const glm::vec3& faceNormal) {
    return 0.5F * height * glm::dot(direction, faceNormal);
}

/// The first hit on a face that looks the way `side` does. Others are passed through.
RayHit firstFacing(const RayScene& rays, const Mesh& mesh, Ray ray, const glm::vec3& side);

} // namespace relievo
