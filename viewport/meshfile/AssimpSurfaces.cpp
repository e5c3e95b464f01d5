#include "viewport/meshfile/AssimpSurfaces.h"

#include "viewport/meshfile/AssimpMaterial.h"
#include "viewport/meshfile/MeshHeaderCheck.h"

#include <assimp/scene.h>

#include <algorithm>

namespace relievo {
namespace {

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

bool isFinite(const glm::dvec3& vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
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

} // namespace

Result<std::vector<Surface>> surfacesOf(const aiScene& scene, const std::vector<MeshInstance>& instances,
                                        bool isGltf) {
    std::int64_t triangles = 0;
    for (const MeshInstance& instance : instances) {
        for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces))
            triangles += std::max(face.mNumIndices, 2U) - 2;
        if (const Status fits = checkTriangleCount(double(triangles)); !fits)
            return fits.error();
    }
    std::vector<Surface> surfaces;
    for (const MeshInstance& instance : instances) {
        Surface surface = surfaceOf(*instance.mesh, *scene.mMaterials[instance.mesh->mMaterialIndex], isGltf);
        surface.placement = instance.placement;
        surface.object = instance.object;
        if (!surface.faceSizes.empty())
            surfaces.push_back(std::move(surface));
    }
    return surfaces;
}

} // namespace relievo
