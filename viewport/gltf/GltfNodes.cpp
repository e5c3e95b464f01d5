#include "viewport/gltf/GltfNodes.h"

#include <QJsonArray>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace relievo {
namespace {

struct Decomposed {
    glm::dvec3 translation;
    glm::dquat rotation{1, 0, 0, 0};
    glm::dvec3 scale{1};
    bool isExact = false;

    [[nodiscard]] glm::dmat4 matrix() const {
        return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(rotation), scale);
    }
};

/// Only the translation, if the rest is no rotation and scale.
Decomposed decompose(const glm::dmat4& matrix) {
    constexpr double tolerance = 1e-4;
    glm::dmat3 axes(matrix);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) { // the mirrored axis is the one that leaves the least turn
        const int axis = axes[0][0] / scale.x <= std::min(axes[1][1] / scale.y, axes[2][2] / scale.z) ? 0
                         : axes[1][1] / scale.y <= axes[2][2] / scale.z                               ? 1
                                                                                                      : 2;
        scale[axis] = -scale[axis];
    }
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= scale[axis];
    for (int axis = 0; axis < 3; ++axis)
        if (!std::isnormal(float(scale[axis])) ||
            !(std::abs(glm::dot(axes[axis], axes[(axis + 1) % 3])) < tolerance))
            return {matrix[3]};
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale, true};
}

/// Without the last digits' noise, which an artist would see as a scale of 0.9999999.
void setUnlessDefault(QJsonObject& node, const char* key, std::initializer_list<double> values,
                      const QJsonArray& plain) {
    QJsonArray list;
    for (const double value : values)
        list << QString::number(value, 'g', 7).toDouble() + 0.0;
    if (list != plain)
        node[key] = list;
}

} // namespace

std::vector<GltfNode> gltfNodes(const Mesh& mesh, const glm::dmat3& upright) {
    const glm::dmat4 toMeters(upright * mesh.metersPerUnit);
    struct Place {
        glm::dmat4 ofObject;
        glm::dmat4 ofNode;
    };
    std::vector<Place> places;
    std::vector<GltfNode> nodes;
    for (const MeshObject& object : mesh.objects) {
        const Place parent = object.parent < 0 ? Place{toMeters, glm::dmat4(1)} : places[object.parent];
        const glm::dmat4 inWorld = parent.ofObject * object.transform;
        const Decomposed local = decompose(glm::inverse(parent.ofNode) * inWorld);
        const Place& place = places.emplace_back(Place{inWorld, parent.ofNode * local.matrix()});

        QJsonObject json;
        if (!object.name.isEmpty())
            json["name"] = object.name;
        if (local.translation != glm::dvec3(0))
            json["translation"] = QJsonArray{local.translation.x, local.translation.y, local.translation.z};
        setUnlessDefault(json, "rotation",
                         {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w},
                         {0, 0, 0, 1});
        setUnlessDefault(json, "scale", {local.scale.x, local.scale.y, local.scale.z}, {1, 1, 1});
        nodes.push_back(
            {json, glm::inverse(place.ofNode) * glm::translate(toMeters, mesh.center), local.isExact});
    }
    return nodes;
}

} // namespace relievo
