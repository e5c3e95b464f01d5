#include "viewport/meshfile/AssimpSurfaces.h"

#include "viewport/meshfile/AssimpMaterial.h"
#include "viewport/meshfile/MeshHeaderCheck.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace relievo {
namespace {

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

bool isFinite(const glm::dvec3& vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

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

void readVertices(const aiMesh& mesh, unsigned uvSet, Surface& surface) {
    surface.vertices.resize(mesh.mNumVertices);
    surface.hasUvs = false;
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        Vertex& vertex = surface.vertices[i];
        vertex.position = toGlm(mesh.mVertices[i]);
        if (mesh.HasNormals())
            vertex.normal = toGlm(mesh.mNormals[i]);
        if (mesh.HasTextureCoords(uvSet) && isFinite(toGlm(mesh.mTextureCoords[uvSet][i])))
            vertex.uv = toGlm(mesh.mTextureCoords[uvSet][i]);
        // Some importers give zeros where the file has no UVs.
        surface.hasUvs = surface.hasUvs || vertex.uv != glm::vec2(0);
    }
    surface.hasTangents = surface.hasUvs && mesh.HasNormals() && mesh.HasTangentsAndBitangents() &&
                          std::any_of(mesh.mTangents, mesh.mTangents + mesh.mNumVertices,
                                      [](auto& tangent) { return tangent.SquareLength() > 0; });
    for (unsigned i = 0; surface.hasTangents && i < mesh.mNumVertices; ++i) {
        const glm::vec3 tangent = unitOrZero(toGlm(mesh.mTangents[i]));
        const bool isMirrored =
            glm::dot(glm::cross(surface.vertices[i].normal, tangent), toGlm(mesh.mBitangents[i])) < 0;
        surface.vertices[i].tangent = {tangent, isMirrored ? -1 : 1};
    }
}

Surface surfaceOf(const aiMesh& mesh, const aiMaterial& material, bool isGltf) {
    Surface surface;
    const unsigned uvSet = uvSetOf(material);
    readVertices(mesh, mesh.HasTextureCoords(uvSet) ? uvSet : 0, surface);
    const auto isUsable = [&](unsigned vertex) {
        return vertex < mesh.mNumVertices && isFinite(surface.vertices[vertex].position);
    };
    surface.corners.reserve(3 * std::size_t(mesh.mNumFaces));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices < 3 || !std::all_of(face.mIndices, face.mIndices + face.mNumIndices, isUsable))
            continue;
        surface.corners.insert(surface.corners.end(), face.mIndices, face.mIndices + face.mNumIndices);
        surface.faceSizes.push_back(face.mNumIndices);
    }
    surface.material = int(mesh.mMaterialIndex);
    // Only glTF says reliably whether backs show; it also asks for flat shading where normals are missing.
    int twoSided = 0;
    material.Get(AI_MATKEY_TWOSIDED, twoSided);
    surface.isDoubleSided = !isGltf || twoSided != 0;
    if (isGltf)
        surface.creaseDegrees = 0;
    return surface;
}

struct Instance {
    const aiMesh* mesh;
    glm::dmat4 placement;
};

std::vector<Instance> instancesOf(const aiScene& scene) {
    std::vector<Instance> instances;
    std::vector<std::pair<const aiNode*, glm::dmat4>> pending{{scene.mRootNode, toYUp(scene)}};
    while (!pending.empty()) {
        const auto [node, parent] = pending.back();
        pending.pop_back();
        if (!node)
            continue;
        const glm::dmat4 placement =
            parent * glm::dmat4(glm::transpose(glm::make_mat4(&node->mTransformation.a1)));
        if (!isFinite(placement * glm::dvec4(1)))
            continue;
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh* mesh = index < scene.mNumMeshes ? scene.mMeshes[index] : nullptr;
            if (mesh && mesh->HasPositions() && mesh->HasFaces() &&
                mesh->mMaterialIndex < scene.mNumMaterials)
                instances.push_back({mesh, placement});
        }
        for (unsigned child = node->mNumChildren; child-- > 0;)
            pending.emplace_back(node->mChildren[child], placement);
    }
    return instances;
}

} // namespace

Result<std::vector<Surface>> surfacesOf(const aiScene& scene, bool isGltf) {
    const std::vector<Instance> instances = instancesOf(scene);
    std::int64_t triangles = 0;
    for (const Instance& instance : instances) {
        for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces))
            triangles += std::max(face.mNumIndices, 2U) - 2;
        if (const Status fits = checkTriangleCount(double(triangles)); !fits)
            return fits.error();
    }
    std::vector<Surface> surfaces;
    for (const Instance& instance : instances) {
        Surface surface = surfaceOf(*instance.mesh, *scene.mMaterials[instance.mesh->mMaterialIndex], isGltf);
        surface.placement = instance.placement;
        if (!surface.faceSizes.empty())
            surfaces.push_back(std::move(surface));
    }
    return surfaces;
}

} // namespace relievo
