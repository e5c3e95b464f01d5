#pragma once

#include "viewport/mesh/Mesh.h"

#include <QStringList>

struct aiMesh;
struct aiScene;

namespace relievo {

/// One place where a node shows a mesh.
struct MeshInstance {
    const aiMesh* mesh;
    int object;
    /// To the file's space with Y up.
    glm::dmat4 placement;
};

struct AssimpObjects {
    /// Without labels.
    std::vector<MeshObject> objects;
    std::vector<MeshInstance> instances;
};

/// The file's own hierarchy. The nodes that Assimp adds, a root and an FBX's pivots, go into their children.
AssimpObjects objectsOf(const aiScene& scene);

/// Only an FBX needs it: Assimp scales Collada to metres itself.
double metersPerUnitOf(const aiScene& scene);

/// See `Model::unreadFeatures`.
QStringList unreadFeaturesOf(const aiScene& scene);

} // namespace relievo
