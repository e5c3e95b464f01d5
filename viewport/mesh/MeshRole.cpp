#include "viewport/mesh/MeshRole.h"

#include "materials/core/Limits.h"

namespace relievo {

Status checkTriangleCount(double count, MeshRole role) {
    const std::int64_t limit = role == MeshRole::Sculpt ? limits::sculptTriangles : limits::triangles;
    if (count > double(limit))
        return Error{tr("The mesh has more than the limit of %1 million triangles. Export a part of it, or a "
                        "lower level of detail.")
                         .arg(limit / 1'000'000)};
    return success;
}

Error damagedMesh(const QString& detail) {
    return {tr("The mesh is damaged or only partly saved (%1). Export it again.").arg(detail)};
}

std::int64_t maxMeshFileBytes(MeshRole role) {
    return role == MeshRole::Sculpt ? limits::sculptFileBytes : limits::meshFileBytes;
}

} // namespace relievo
