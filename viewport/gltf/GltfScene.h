#pragma once

#include "viewport/gltf/GltfPrimitive.h"

namespace relievo {

/// One place where a node shows a mesh.
struct GltfInstance {
    int mesh;
    int node;
    int object;
    glm::dmat4 placement;
};

/// The default scene's hierarchy. All of it throws `GltfRefusal`.
class GltfScene {
public:
    explicit GltfScene(GltfDocument& document);

    [[nodiscard]] GltfPose poseOf(const GltfInstance& instance);

    /// Without labels. Each copy of EXT_mesh_gpu_instancing is an object of its own.
    std::vector<MeshObject> objects;
    /// Children come before their parents.
    std::vector<GltfInstance> instances;

private:
    /// A node whose children are being read.
    struct OpenNode {
        int index = -1;
        int object = -1;
        glm::dmat4 placement{1};
        QJsonArray children;
        int nextChild = 0;
    };

    OpenNode addNode(const QJsonValue& index, const OpenNode& parent);
    void addMesh(int index, int object, const glm::dmat4& placement);
    int addObject(MeshObject object);

    GltfDocument& m_document;
    std::map<int, glm::dmat4> m_placements;
    std::map<int, std::vector<glm::mat4>> m_skins;
};

} // namespace relievo
