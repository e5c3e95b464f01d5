#include "viewport/gltf/GltfWriter.h"

#include "materials/exchange/common/Simplifying.h"
#include "materials/model/EngineRules.h"
#include "viewport/gltf/GltfEnums.h"
#include "viewport/gltf/GltfFile.h"
#include "viewport/gltf/GltfMaterialWriter.h"
#include "viewport/gltf/GltfNodes.h"
#include "viewport/gltf/GltfPrimitiveWriter.h"
#include "viewport/scene/OrbitCamera.h"

#include <algorithm>

namespace relievo {
namespace {

/// See `GltfVertexNeeds`.
GltfVertexNeeds takeTurnedTiling(Portable& portable, ExportFiles& output) {
    Material& material = portable.material;
    const Tiling normals = tilingOf(material, Slot::Normal);
    GltfVertexNeeds needs{.colors = material.vertexColors};
    if (!normals.isTurned() || !material.uvTurnsNormals || !portable.hasImages())
        return needs;
    needs.turnsTangents = normals;
    needs.turnsUvs = material.ownTilings.empty() && normals.set == UvSet::Main;
    if (!needs.turnsUvs)
        return needs;
    setTiling(material, {.wrapU = normals.wrapU, .wrapV = normals.wrapV, .filter = normals.filter});
    output.drop({}, tr("The turned or mirrored tiling is in the mesh's UVs, so the material does not take it "
                       "to other meshes."));
    return needs;
}

/// What the submeshes of one material have between them.
struct PartGeometry {
    bool isDoubleSided = false;
    bool hasColors = false;
    int mainUvSet = 0;
};

class GltfWriter {
public:
    GltfWriter(const Model& model, const QString& fileName, ExportFiles& output)
        : m_model(model), m_output(output), m_file(fileName, output), m_materials(model.materials.size()) {}

    void addMaterials(std::span<Portable> materials) {
        std::map<QString, std::size_t> numbers;
        for (const Material& own : m_model.materials)
            numbers.emplace(own.name, numbers.size());
        // Culling is the mesh's business here, and the material's in glTF.
        std::vector<PartGeometry> parts(m_materials.size());
        for (const Submesh& submesh : m_model.mesh.submeshes) {
            PartGeometry& part = parts[submesh.material];
            part = {part.isDoubleSided || submesh.isDoubleSided, part.hasColors || submesh.layout.hasColors,
                    std::max(part.mainUvSet, submesh.layout.mainUvSet)};
        }
        for (Portable& portable : materials) {
            const std::size_t number = numbers.at(portable.part);
            m_materials[number] = addMaterial(portable, parts[number], materials.size() == 1);
        }
        for (const QString& extension : m_extensions)
            m_file.add("extensionsUsed", extension);
    }

    /// An engine that derives its own frame would shade otherwise with them.
    void leaveOutComputedTangents() {
        for (std::optional<Written>& material : m_materials)
            if (material)
                material->needs.hasComputedTangents = false;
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
        GltfVertexNeeds needs;
    };

    Written addMaterial(Portable& portable, const PartGeometry& geometry, bool isAlone) {
        m_output.startPart(portable.part);
        convertToPbr(portable, m_output);
        keepStrengthAs(StrengthRule::Scale, portable);
        portable.material.ownTilings.erase(Slot::Height);
        if (std::exchange(portable.images[Slot::Height], nullptr))
            m_output.drop(heightKeys() + ownTilingKeys(Slot::Height),
                          tr("The height map is left out, and with it any parallax."));
        if (!geometry.hasColors)
            portable.material.vertexColors = VertexColors::None;
        else if (portable.material.vertexColors == VertexColors::None)
            m_output.drop(
                {},
                tr("The vertex colours are left out: the material does not use them, and in glTF it would."));
        GltfVertexNeeds needs = takeTurnedTiling(portable, m_output);
        const auto addTexture = [&](const QString& role, const PackedImage& image, const Tiling& tiling) {
            QJsonObject reference{
                {"index", textureFor(m_file.addImage(isAlone ? QString() : portable.fileStem + '_',
                                                     portable.fileStem, role, image, tiling.wrapU),
                                     tiling)}};
            const int set =
                tiling.set == UvSet::Main ? geometry.mainUvSet : int(tiling.set) - int(UvSet::Uv0);
            needs.uvSetCount = std::max(needs.uvSetCount, set + 1);
            if (set > 0)
                reference["texCoord"] = set;
            return reference;
        };
        QJsonObject json = gltfMaterial(portable, addTexture, m_extensions, m_output);
        json["doubleSided"] = geometry.isDoubleSided;
        return {m_file.add("materials", json), needs};
    }

    int textureFor(int image, const Tiling& tiling) {
        constexpr int wraps[] = {gltf::Repeat, gltf::ClampToEdge, gltf::MirroredRepeat};
        const auto [sampler, isNew] = m_samplers.try_emplace({tiling.wrapU, tiling.wrapV, tiling.filter});
        if (isNew)
            sampler->second = m_file.add(
                "samplers",
                QJsonObject{
                    {"magFilter", tiling.filter == TextureFilter::Nearest ? gltf::Nearest : gltf::Linear},
                    {"minFilter",
                     tiling.filter == TextureFilter::NoMips ? gltf::Linear : gltf::LinearMipmapLinear},
                    {"wrapS", wraps[int(tiling.wrapU)]},
                    {"wrapT", wraps[int(tiling.wrapV)]}});
        return m_file.add("textures", QJsonObject{{"sampler", sampler->second}, {"source", image}});
    }

    int meshFor(const MeshObject& object, const GltfNode& node, const std::vector<Submesh>& submeshes) {
        // Projected UVs differ from one instance to the next.
        const bool isShared = object.geometry >= 0 && node.isExact &&
                              std::ranges::none_of(submeshes, [](const Submesh& submesh) {
                                  return submesh.layout.hasProjectedUvs;
                              });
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
        QJsonObject primitive = addGltfPrimitive(m_file, m_model.mesh, submesh, toNode, material.needs);
        primitive["material"] = material.index;
        return primitive;
    }

    const Model& m_model;
    ExportFiles& m_output;
    GltfFile m_file;
    /// By the mesh's material number; none for a part that is left out.
    std::vector<std::optional<Written>> m_materials;
    QStringList m_extensions;
    std::map<std::tuple<Wrap, Wrap, TextureFilter>, int> m_samplers;
    std::map<int, int> m_sharedMeshes;
};

} // namespace

Status writeGltf(std::span<Portable> materials, const Model& model, const Preview& preview,
                 const QString& path, ExportFiles& output) {
    if (output.options.format == ShippedFormat::Tga || output.options.format == ShippedFormat::Dds)
        return Error{tr("glTF holds PNG and JPEG only. Choose one of those, or export the textures by the "
                        "glTF template."),
                     path};
    GltfWriter writer(model, fileName(path), output);
    writer.addMaterials(materials);
    if (rulesOf(preview.bake.isOn ? preview.bake.engine : preview.engine).frameWithoutTangents ==
        FrameRule::Derivatives)
        writer.leaveOutComputedTangents();
    writer.addScene(meshRotation({.meshUp = preview.meshUp}));
    output.startPart({});
    if (!model.unreadFeatures.isEmpty())
        output.drop({}, tr("These are in %1, but are not exported: %2.")
                            .arg(fileName(model.files.front()), model.unreadFeatures.join(", ")));
    QStringList hidden;
    for (const MeshObject& object : model.mesh.objects)
        if (object.startsHidden)
            hidden << object.label;
    if (!hidden.isEmpty())
        output.drop(
            {},
            tr("These objects start hidden here, but will show in the export: %1.").arg(quotedList(hidden)));
    return writer.finish();
}

} // namespace relievo
