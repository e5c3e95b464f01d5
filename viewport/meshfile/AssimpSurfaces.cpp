#include "viewport/meshfile/AssimpSurfaces.h"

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

void readExtras(const aiMesh& mesh, Surface& surface) {
    const VertexLayout& layout = surface.layout;
    std::vector<VertexExtras> extras(mesh.mNumVertices);
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        if (const aiColor4D* color = layout.hasColors ? &mesh.mColors[0][i] : nullptr;
            color && std::isfinite(color->r + color->g + color->b + color->a))
            extras[i].color = {srgbToLinear(color->r), srgbToLinear(color->g), srgbToLinear(color->b),
                               color->a};
        for (int set = 0; set < layout.uvSetCount; ++set)
            if (set != layout.mainUvSet && mesh.HasTextureCoords(set) &&
                isFinite(toGlm(mesh.mTextureCoords[set][i])))
                extras[i].uvs[set] = toGlm(mesh.mTextureCoords[set][i]);
    }
    setExtras(surface, extras);
}

} // namespace

Surface surfaceOf(const MeshInstance& instance, int mainUvSet) {
    const aiMesh& mesh = *instance.mesh;
    // These formats do not say reliably whether backs show.
    Surface surface{.layout = {.mainUvSet = mesh.HasTextureCoords(mainUvSet) ? mainUvSet : 0,
                               .uvSetCount = std::clamp(int(mesh.GetNumUVChannels()), 1, maxUvSets),
                               .hasColors = mesh.HasVertexColors(0)},
                    .placement = instance.placement,
                    .material = int(mesh.mMaterialIndex),
                    .object = instance.object,
                    .isDoubleSided = true};
    readVertices(mesh, surface.layout.mainUvSet, surface);
    surface.layout.lacksTangents = !surface.hasTangents;
    if (surface.layout.hasExtras())
        readExtras(mesh, surface);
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
    return surface;
}

} // namespace relievo
