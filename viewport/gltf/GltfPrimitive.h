#pragma once

#include "viewport/gltf/GltfAccessor.h"
#include "viewport/mesh/Surface.h"

namespace relievo {

/// What a node does to its mesh's vertices, beyond placing them.
struct GltfPose {
    QJsonArray morphWeights;
    /// From the mesh's space to the file's, for each joint of the skin.
    std::vector<glm::mat4> joints;
};

/// A primitive of triangles, strips or fans, with the set `mainUvSet` in its vertices if it has that one.
/// Faces with numbers that are not finite are left out. Throws `GltfRefusal`.
Surface readGltfPrimitive(GltfDocument& document, const QJsonValue& primitive, int mainUvSet,
                          const GltfPose& pose);

/// By what the JSON claims, so before any data is read. 0 for points and lines.
double gltfTriangleCount(const GltfDocument& document, const QJsonValue& primitive);

} // namespace relievo
