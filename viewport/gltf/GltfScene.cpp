#include "viewport/gltf/GltfScene.h"

#include "materials/core/Limits.h"

#include <QSet>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace relievo {
namespace {

glm::dmat4 composed(const glm::dvec3& translation, const glm::dvec4& rotation, const glm::dvec3& scale) {
    const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

glm::dmat4 transformOf(const QJsonValue& node) {
    const auto vector = [&](const char* key, glm::dvec4 values, int first = 0) {
        for (int axis = 0; axis < 4; ++axis)
            values[axis] = node[key][first + axis].toDouble(values[axis]);
        return values;
    };
    if (!node["matrix"].isArray())
        return composed(vector("translation", {}), vector("rotation", {0, 0, 0, 1}),
                        vector("scale", glm::dvec4(1)));
    glm::dmat4 matrix(1);
    for (int column = 0; column < 4; ++column)
        matrix[column] = vector("matrix", matrix[column], 4 * column);
    return matrix;
}

/// A file need not have a scene.
QJsonArray rootNodes(const GltfDocument& document) {
    if (!document["scenes"].toArray().isEmpty())
        return document.at("scenes", document["scene"].toInt())["nodes"].toArray();
    const QJsonArray nodes = document["nodes"].toArray();
    QSet<int> children;
    for (const QJsonValue node : nodes)
        for (const QJsonValue child : node["children"].toArray())
            children << child.toInt();
    QJsonArray roots;
    for (int node = 0; node < nodes.size(); ++node)
        if (!children.contains(node))
            roots << node;
    return roots;
}

} // namespace

GltfScene::GltfScene(GltfDocument& document) : m_document(document) {
    // Without recursion: Windows gives a program 1 MiB of stack.
    std::vector<OpenNode> path{{.children = rootNodes(document)}};
    while (path.size() > 1 || path.back().nextChild < path.back().children.size()) {
        OpenNode& last = path.back();
        if (last.nextChild < last.children.size()) {
            if (std::ssize(path) > limits::nesting)
                throw GltfRefusal{gltfNestedTooDeeply()};
            path.push_back(addNode(last.children.at(last.nextChild++), last));
            continue;
        }
        if (!m_document.at("nodes", last.index)["mesh"].isUndefined())
            addMesh(last.index, last.object, last.placement);
        path.pop_back();
    }
}

int GltfScene::addObject(MeshObject object) {
    if (std::ssize(objects) == limits::gltfObjects)
        throw GltfRefusal{{tr("The scene has more than the limit of %1 objects. Export a part of it.")
                               .arg(limits::gltfObjects)}};
    objects.push_back(std::move(object));
    return int(objects.size()) - 1;
}

GltfScene::OpenNode GltfScene::addNode(const QJsonValue& index, const OpenNode& parent) {
    const QJsonValue node = m_document.at("nodes", index);
    const glm::dmat4 transform = transformOf(node);
    const glm::dmat4 placement = m_placements[index.toInt()] = parent.placement * transform;
    if (!std::isfinite(glm::dot(placement * glm::dvec4(1), glm::dvec4(1))))
        refuseDamagedGltf(tr("an object's transform is not finite"));
    const int object =
        addObject({.name = node["name"].toString(),
                   .parent = parent.object,
                   .transform = transform,
                   .startsHidden = !node["extensions"]["KHR_node_visibility"]["visible"].toBool(true)});
    return {index.toInt(), object, placement, node["children"].toArray()};
}

void GltfScene::addMesh(int index, int object, const glm::dmat4& placement) {
    const QJsonValue node = m_document.at("nodes", index);
    const QString name = m_document.at("meshes", node["mesh"])["name"].toString();
    const bool isSkinned = !node["skin"].isUndefined();
    const auto addInstance = [&](int shownBy, const glm::dmat4& to) {
        objects[shownBy].geometry = isSkinned || node["weights"].isArray() ? -1 : node["mesh"].toInt();
        objects[shownBy].geometryName = name;
        instances.push_back({node["mesh"].toInt(), index, shownBy, to});
    };
    const QJsonObject copies = node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].toObject();
    std::map<QString, GltfAccessor> lists;
    for (const char* key : {"TRANSLATION", "ROTATION", "SCALE"})
        if (copies.contains(key))
            lists[key] = {m_document, copies[key]};
    if (lists.empty() || isSkinned) // the joints alone place a skinned mesh
        return addInstance(object, isSkinned ? glm::dmat4(1) : placement);
    std::size_t count = lists.begin()->second.size();
    for (const auto& [key, list] : lists)
        count = std::min(count, list.size());
    for (std::size_t copy = 0; copy < count; ++copy) {
        const glm::dmat4 transform =
            composed(lists["TRANSLATION"].at(copy), lists["ROTATION"].at(copy, {0, 0, 0, 1}),
                     lists["SCALE"].at(copy, glm::vec4(1)));
        if (std::isfinite(glm::dot(placement * transform * glm::dvec4(1), glm::dvec4(1))))
            addInstance(addObject({.parent = object, .transform = transform}), placement * transform);
    }
}

GltfPose GltfScene::poseOf(const GltfInstance& instance) {
    const QJsonValue node = m_document.at("nodes", instance.node);
    GltfPose pose{node["weights"].toArray(m_document.at("meshes", instance.mesh)["weights"].toArray())};
    if (node["skin"].isUndefined())
        return pose;
    const QJsonValue skin = m_document.at("skins", node["skin"]);
    std::vector<glm::mat4>& joints = m_skins[node["skin"].toInt()];
    if (joints.empty()) {
        const QJsonValue binds = skin["inverseBindMatrices"];
        const GltfAccessor inverseBinds =
            binds.isUndefined() ? GltfAccessor() : GltfAccessor(m_document, binds);
        for (const QJsonValue joint : skin["joints"].toArray()) {
            glm::mat4 inverseBind(1);
            for (int column = 0; column < 4 && joints.size() < inverseBinds.size(); ++column)
                inverseBind[column] = inverseBinds.at(joints.size(), {}, 4 * column);
            const auto placed = m_placements.find(joint.toInt(-1));
            joints.push_back(placed == m_placements.end() ? glm::mat4(1)
                                                          : glm::mat4(placed->second) * inverseBind);
        }
    }
    pose.joints = joints;
    return pose;
}

} // namespace relievo
