#pragma once

#include "viewport/mesh/Mesh.h"

#include <QJsonObject>

namespace relievo {

/// An object as a glTF node, in metres.
struct GltfNode {
    /// Its name and transform.
    QJsonObject json;
    /// From the mesh's vertices to the node's own space.
    glm::dmat4 fromMesh;
    /// False if the object is sheared or flattened, which a node cannot be. Its vertices then hold that part
    /// of its transform, so it can share them with no other.
    bool isExact;
};

/// One for each of the mesh's objects. `upright` turns the whole, for a file whose up axis is not Y.
std::vector<GltfNode> gltfNodes(const Mesh& mesh, const glm::dmat3& upright);

} // namespace relievo
