#include "viewport/meshfile/GltfWriter.h"

#include "viewport/mesh/Surface.h"
#include "viewport/meshfile/GltfFile.h"
#include "viewport/meshfile/GltfMaterialWriter.h"
#include "viewport/meshfile/GltfNodes.h"
#include "viewport/scene/UvTransform.h"

#include <algorithm>

namespace relievo {
namespace {

/// glTF names these by OpenGL's numbers.
enum GlEnum {
    UnsignedInt = 5125,
    Float = 5126,
    Linear = 9729,
    LinearMipmapLinear = 9987,
    Repeat = 10497,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
    ArrayBuffer = 34962,
    ElementArrayBuffer = 34963,
};

/// Other readers do not turn normals along with a texture transform. They do follow the mesh's tangents, so a
/// turned tiling is taken out of the material, to go into the mesh.
std::optional<UvTransform> takeTurnedTiling(Portable& portable, ExportFiles& output) {
    const UvTransform tiling(portable.material);
    if (tiling.axes == glm::mat2(1) || !portable.hasImages())
        return std::nullopt;
    portable.material.uvScale = {1, 1};
    portable.material.uvOffset = {};
    output.drop({}, tr("The turned or mirrored tiling is in the mesh's UVs, so the material does not take it "
                       "to other meshes."));
    return tiling;
}

void applyTiling(const UvTransform& tiling, Surface& surface) {
    for (Vertex& vertex : surface.vertices) {
        const glm::vec3 tangent(vertex.tangent);
        const glm::vec3 bitangent = vertex.tangent.w * glm::cross(vertex.normal, tangent);
        vertex.uv = tiling.matrix * vertex.uv + tiling.offset;
        vertex.tangent = {glm::normalize(tiling.axes[0].x * tangent + tiling.axes[1].x * bitangent),
                          glm::determinant(tiling.axes) < 0 ? -vertex.tangent.w : vertex.tangent.w};
    }
}

/// A submesh's vertices lie together, and no other submesh uses them.
Surface surfaceOfSubmesh(const Mesh& mesh, const Submesh& submesh) {
    const auto indices = std::span(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount);
    const auto [first, last] = std::ranges::minmax(indices);
    Surface surface{.vertices = {mesh.vertices.begin() + first, mesh.vertices.begin() + last + 1},
                    .faceSizes = std::vector<std::uint32_t>(indices.size() / 3, 3),
                    .hasTangents = true};
    surface.corners.reserve(indices.size());
    for (const std::uint32_t index : indices)
        surface.corners.push_back(index - first);
    return surface;
}

class GltfWriter {
public:
    GltfWriter(const Model& model, const QString& fileName, ExportFiles& output)
        : m_model(model), m_output(output), m_file(fileName, output), m_materials(model.materials.size()) {}

    void addMaterials(std::span<Portable> materials) {
        std::map<QString, std::size_t> numbers;
        for (const Material& own : m_model.materials)
            numbers.emplace(own.name, numbers.size());
        // Culling is the mesh's business here, and the material's in glTF.
        std::vector<bool> isDoubleSided(m_materials.size());
        for (const Submesh& submesh : m_model.mesh.submeshes)
            isDoubleSided[submesh.material] = isDoubleSided[submesh.material] || submesh.isDoubleSided;
        for (Portable& portable : materials) {
            const std::size_t number = numbers.at(portable.part);
            m_materials[number] = addMaterial(portable, isDoubleSided[number], materials.size() == 1);
        }
        for (const QString& extension : m_extensions)
            m_file.add("extensionsUsed", extension);
    }

    void addScene(const glm::dmat3& upright) {
        const Mesh& mesh = m_model.mesh;
        std::vector<GltfNode> nodes = gltfNodes(mesh, upright);
        std::vector<std::vector<Submesh>> submeshes(nodes.size());
        for (const Submesh& submesh : mesh.submeshes)
            if (m_materials[submesh.material])
                submeshes[submesh.object].push_back(submesh);

        // With some parts only, the objects that lead to none of them are left out.
        std::vector<bool> isKept(nodes.size(),
                                 std::ranges::all_of(m_materials, &std::optional<Written>::has_value));
        for (std::size_t object = nodes.size(); object-- > 0;) {
            isKept[object] = isKept[object] || !submeshes[object].empty();
            if (isKept[object] && mesh.objects[object].parent >= 0)
                isKept[mesh.objects[object].parent] = true;
        }
        std::map<int, QJsonArray> children;
        for (int object = 0, index = 0; object < std::ssize(nodes); ++object)
            if (isKept[object])
                children[mesh.objects[object].parent] << index++;

        for (int object = 0; object < std::ssize(nodes); ++object) {
            GltfNode& node = nodes[object];
            if (!submeshes[object].empty())
                node.json["mesh"] = meshFor(mesh.objects[object], node, submeshes[object]);
            if (children.contains(object))
                node.json["children"] = children[object];
            if (isKept[object])
                m_file.add("nodes", node.json);
        }
        m_file.add("scenes", QJsonObject{{"nodes", children[-1]}});
    }

    Status finish() { return m_file.finish(); }

private:
    struct Written {
        int index;
        std::optional<UvTransform> tilingForMesh;
    };

    Written addMaterial(Portable& portable, bool isDoubleSided, bool isAlone) {
        m_output.startPart(portable.part);
        convertToPbr(portable, m_output);
        if (std::exchange(portable.images[Slot::Height], nullptr))
            m_output.drop(
                {"height_map", "height_channel", "height_invert", "height_depth", "height_from_normals"},
                tr("The height map is left out, and with it any parallax."));
        const std::optional<UvTransform> tiling = takeTurnedTiling(portable, m_output);
        const auto addTexture = [&](const QString& role, const Image& image) {
            return textureFor(m_file.addImage(isAlone ? QString() : portable.fileStem + '_', role, image),
                              portable.material.uvWrap);
        };
        QJsonObject json = gltfMaterial(portable, addTexture, m_extensions);
        json["doubleSided"] = isDoubleSided;
        return {m_file.add("materials", json), tiling};
    }

    int textureFor(int image, Wrap wrap) {
        if (!m_samplers.contains(wrap)) {
            const int mode = wrap == Wrap::Repeat  ? Repeat
                             : wrap == Wrap::Clamp ? ClampToEdge
                                                   : MirroredRepeat;
            m_samplers[wrap] = m_file.add("samplers", QJsonObject{{"magFilter", Linear},
                                                                  {"minFilter", LinearMipmapLinear},
                                                                  {"wrapS", mode},
                                                                  {"wrapT", mode}});
        }
        return m_file.add("textures", QJsonObject{{"sampler", m_samplers[wrap]}, {"source", image}});
    }

    int meshFor(const MeshObject& object, const GltfNode& node, const std::vector<Submesh>& submeshes) {
        // Projected UVs differ from one instance to the next.
        const bool isShared = object.geometry >= 0 && node.isExact &&
                              std::ranges::none_of(submeshes, &Submesh::hasProjectedUvs);
        if (isShared && m_sharedMeshes.contains(object.geometry))
            return m_sharedMeshes[object.geometry];
        QJsonArray primitives;
        for (const Submesh& submesh : submeshes)
            primitives << addPrimitive(submesh, node.fromMesh);
        const QString name = object.geometryName.isEmpty() ? object.label : object.geometryName;
        const int index = m_file.add("meshes", QJsonObject{{"name", name}, {"primitives", primitives}});
        if (isShared)
            m_sharedMeshes[object.geometry] = index;
        return index;
    }

    QJsonObject addPrimitive(const Submesh& submesh, const glm::dmat4& toNode) {
        const Written& material = *m_materials[submesh.material];
        Surface surface = surfaceOfSubmesh(m_model.mesh, submesh);
        surface.placement = toNode;
        applyPlacement(surface);
        if (material.tilingForMesh)
            applyTiling(*material.tilingForMesh, surface);
        glm::vec3 min = surface.vertices.front().position;
        glm::vec3 max = min;
        for (Vertex& vertex : surface.vertices) {
            min = glm::min(min, vertex.position);
            max = glm::max(max, vertex.position);
            vertex.uv.y = 1 - vertex.uv.y; // the tangent's sign stays: glTF's green is up all the same
        }
        const int view = m_file.addView(bytesOf(surface.vertices),
                                        {{"byteStride", int(sizeof(Vertex))}, {"target", ArrayBuffer}});
        const auto attribute = [&](std::size_t offset, const char* type, QJsonObject accessor = {}) {
            accessor["bufferView"] = view;
            accessor["byteOffset"] = int(offset);
            accessor["componentType"] = Float;
            accessor["count"] = qint64(surface.vertices.size());
            accessor["type"] = type;
            return m_file.add("accessors", accessor);
        };
        const QJsonObject bounds{{"min", QJsonArray{min.x, min.y, min.z}},
                                 {"max", QJsonArray{max.x, max.y, max.z}}};
        const QJsonObject attributes{{"POSITION", attribute(offsetof(Vertex, position), "VEC3", bounds)},
                                     {"NORMAL", attribute(offsetof(Vertex, normal), "VEC3")},
                                     {"TANGENT", attribute(offsetof(Vertex, tangent), "VEC4")},
                                     {"TEXCOORD_0", attribute(offsetof(Vertex, uv), "VEC2")}};
        const int indices = m_file.add(
            "accessors", QJsonObject{{"bufferView", m_file.addView(bytesOf(surface.corners),
                                                                   {{"target", ElementArrayBuffer}})},
                                     {"componentType", UnsignedInt},
                                     {"count", qint64(surface.corners.size())},
                                     {"type", "SCALAR"}});
        return {{"attributes", attributes}, {"indices", indices}, {"material", material.index}};
    }

    const Model& m_model;
    ExportFiles& m_output;
    GltfFile m_file;
    /// By the mesh's material number; none for a part that is left out.
    std::vector<std::optional<Written>> m_materials;
    QStringList m_extensions;
    std::map<Wrap, int> m_samplers;
    std::map<int, int> m_sharedMeshes;
};

} // namespace

Status writeGltf(std::span<Portable> materials, const Model& model, const glm::dmat3& upright,
                 const QString& path, ExportFiles& output) {
    GltfWriter writer(model, fileName(path), output);
    writer.addMaterials(materials);
    writer.addScene(upright);
    output.startPart({});
    if (!model.unreadFeatures.isEmpty())
        output.drop({}, tr("Relievo does not read these in %1, so they are left out: %2.")
                            .arg(fileName(model.files.front()), model.unreadFeatures.join(", ")));
    return writer.finish();
}

} // namespace relievo
