#include "viewport/meshfile/AssimpObjects.h"

#include "materials/exchange/common/ImportedMaterial.h"

#include <QRegularExpression>

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <map>
#include <span>

namespace relievo {
namespace {

/// An FBX names its axes in metadata, which Assimp leaves unapplied.
glm::dmat4 toYUp(const aiScene& scene) {
    glm::dmat4 axes(0);
    axes[3][3] = 1;
    int ours = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = -1;
        int sign = 1;
        if (!scene.mMetaData || !scene.mMetaData->Get(name, axis) || axis < 0 || axis > 2)
            return glm::dmat4(1);
        scene.mMetaData->Get(name + "Sign", sign);
        axes[axis][ours++] = sign < 0 ? -1 : 1;
    }
    return glm::determinant(axes) == 0 ? glm::dmat4(1) : axes;
}

bool isAddedByAssimp(const aiNode& node) {
    return node.mNumMeshes == 0 &&
           (!node.mParent || QByteArray(node.mName.C_Str()).contains("_$AssimpFbx$_"));
}

/// Empty for the names that Assimp makes up, such as "<STL_BINARY>".
QString ownName(const aiString& name) {
    static const QRegularExpression madeUp(R"(^(<\w+>$|\$ColladaAutoName\$))");
    const QString text = nameFromBytes(name.C_Str());
    return text.contains(madeUp) ? QString() : text;
}

} // namespace

AssimpObjects objectsOf(const aiScene& scene) {
    struct Pending {
        const aiNode* node;
        int parent;
        /// From the space of the node above, to that of `parent` and to the file's.
        glm::dmat4 toParent;
        glm::dmat4 toFile;
    };
    AssimpObjects found;
    std::map<std::vector<unsigned>, int> geometries;
    for (std::vector<Pending> pending{{scene.mRootNode, -1, toYUp(scene), toYUp(scene)}}; !pending.empty();) {
        Pending next = pending.back();
        pending.pop_back();
        if (!next.node)
            continue;
        const aiNode& node = *next.node;
        const glm::dmat4 transform(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
        next.toParent *= transform;
        next.toFile *= transform;
        if (!std::isfinite(glm::dot(next.toFile * glm::dvec4(1), glm::dvec4(1))))
            continue;
        if (!isAddedByAssimp(node)) {
            found.objects.push_back({.name = ownName(node.mName),
                                     .parent = next.parent,
                                     .transform = std::exchange(next.toParent, glm::dmat4(1))});
            next.parent = int(found.objects.size()) - 1;
        }
        const std::vector meshes(node.mMeshes, node.mMeshes + node.mNumMeshes);
        for (const unsigned index : meshes) {
            const aiMesh* mesh = index < scene.mNumMeshes ? scene.mMeshes[index] : nullptr;
            if (!mesh || !mesh->HasPositions() || !mesh->HasFaces() ||
                mesh->mMaterialIndex >= scene.mNumMaterials)
                continue;
            found.instances.push_back({mesh, next.parent, next.toFile});
            MeshObject& object = found.objects.back();
            if (object.geometry >= 0)
                continue;
            object.geometry = geometries.emplace(meshes, int(geometries.size())).first->second;
            object.geometryName = ownName(mesh->mName);
        }
        for (unsigned child = node.mNumChildren; child-- > 0;) {
            next.node = node.mChildren[child];
            pending.push_back(next);
        }
    }
    return found;
}

double metersPerUnitOf(const aiScene& scene) {
    // Assimp's releases differ in the type.
    float narrow = 0;
    double centimeters = 0;
    if (scene.mMetaData && !scene.mMetaData->Get("UnitScaleFactor", centimeters) &&
        scene.mMetaData->Get("UnitScaleFactor", narrow))
        centimeters = narrow;
    return std::isnormal(centimeters) && centimeters > 0 ? centimeters / 100 : 1;
}

QStringList unreadFeaturesOf(const aiScene& scene) {
    const auto anyMesh = [&](auto has) {
        return std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), has);
    };
    const std::pair<bool, QString> features[] = {
        {scene.HasAnimations(), tr("animation")},
        {anyMesh([](const aiMesh* mesh) { return mesh && mesh->HasBones(); }), tr("skinning")},
        {anyMesh([](const aiMesh* mesh) { return mesh && mesh->mNumAnimMeshes > 0; }), tr("morph targets")},
        {scene.HasCameras(), tr("cameras")},
        {scene.HasLights(), tr("lights")}};
    QStringList names;
    for (const auto& [isThere, name] : features)
        if (isThere)
            names << name;
    return names;
}

} // namespace relievo
