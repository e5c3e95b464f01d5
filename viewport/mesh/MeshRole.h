#pragma once

#include "materials/core/Result.h"

namespace relievo {

/// What a mesh is read for.
enum class MeshRole {
    Shown,
    /// For baking from: it gets no tangents or projected UVs, which take most of the time and memory.
    Sculpt,
    /// The same, with the faces in the file's order and cut as fans, so that the corners of two copies of a
    /// mesh correspond however their vertices were moved.
    Cage
};

Status checkTriangleCount(double count, MeshRole role);
Error damagedMesh(const QString& detail);
std::int64_t maxMeshFileBytes(MeshRole role);

} // namespace relievo
