#include "viewport/gltf/GltfReader.h"

#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/model/Tiling.h"
#include "viewport/gltf/GltfMaterialReader.h"
#include "viewport/gltf/GltfScene.h"
#include "viewport/mesh/MeshAssembly.h"

#include <numeric>

namespace relievo {
namespace {

/// Those that are read, or that have no bearing on a still picture.
bool isKnownExtension(const QString& name) {
    static const QStringList known{"KHR_draco_mesh_compression", "KHR_mesh_quantization",
                                   "EXT_meshopt_compression",    "KHR_meshopt_compression",
                                   "KHR_texture_transform",      "EXT_texture_webp",
                                   "MSFT_texture_dds",           "KHR_texture_basisu",
                                   "EXT_mesh_gpu_instancing",    "KHR_materials_variants",
                                   "KHR_node_visibility",        "KHR_lights_punctual",
                                   "KHR_animation_pointer",      "MSFT_lod"};
    return known.contains(name) || isGltfMaterialExtension(name);
}

class GltfReader {
public:
    GltfReader(GltfDocument& document, Scratch& scratch, Model& model)
        : m_document(document), m_materials(document, scratch), m_model(model),
          m_variants(document["extensions"]["KHR_materials_variants"]["variants"].toArray()) {}

    std::vector<Surface> read() {
        for (const QJsonValue name : m_document["extensionsRequired"].toArray())
            if (!isKnownExtension(name.toString()))
                throw GltfRefusal{{tr("The mesh needs the extension %1, which Relievo cannot read. Export it "
                                      "without that one.")
                                       .arg(name.toString().left(80))}};
        GltfScene scene(m_document);
        checkSize(scene);
        std::vector<Surface> surfaces;
        for (const GltfInstance& instance : scene.instances) {
            for (Surface& surface : surfacesOf(instance, scene)) {
                surface.placement = instance.placement;
                surface.object = instance.object;
                surfaces.push_back(std::move(surface));
            }
        }
        m_model.mesh.objects = std::move(scene.objects);
        readParts(surfaces);
        listUnread();
        return surfaces;
    }

private:
    /// Primitives are one part if they have the same material, in every variant too.
    struct Part {
        /// The default first; -1 for none.
        std::vector<int> materials;
        bool hasColors = false;
        bool hasTangents = false;
    };

    [[nodiscard]] QJsonArray primitivesOf(int mesh) const {
        return m_document.at("meshes", mesh)["primitives"].toArray();
    }

    void checkSize(const GltfScene& scene) {
        std::map<int, double> meshTriangles;
        double triangles = 0;
        for (const GltfInstance& instance : scene.instances) {
            if (++m_usesLeft[instance.mesh] == 1)
                for (const QJsonValue primitive : primitivesOf(instance.mesh))
                    meshTriangles[instance.mesh] += std::max(1.0, gltfTriangleCount(m_document, primitive));
            triangles += meshTriangles[instance.mesh];
        }
        if (const Status fits = checkTriangleCount(triangles, m_model.role); !fits)
            throw GltfRefusal{fits.error()};
    }

    std::vector<Surface> surfacesOf(const GltfInstance& instance, GltfScene& scene) {
        const bool isLastUse = --m_usesLeft[instance.mesh] == 0;
        if (scene.objects[instance.object].geometry < 0)
            return readMesh(instance.mesh, scene.poseOf(instance));
        if (!m_sharedMeshes.contains(instance.mesh))
            m_sharedMeshes[instance.mesh] = readMesh(instance.mesh, scene.poseOf(instance));
        return isLastUse ? std::move(m_sharedMeshes[instance.mesh]) : m_sharedMeshes[instance.mesh];
    }

    std::vector<Surface> readMesh(int mesh, const GltfPose& pose) {
        std::vector<Surface> surfaces;
        for (const QJsonValue primitive : primitivesOf(mesh)) {
            const int mode = primitive["mode"].toInt(gltf::Triangles);
            m_hasLines = m_hasLines || mode < gltf::Triangles;
            m_hasMorphs = m_hasMorphs || primitive["targets"].isArray();
            if (gltfTriangleCount(m_document, primitive) == 0 && !primitive["extensions"].isObject())
                continue;
            const GltfMaterial& material = m_materials[primitive["material"].toInt(-1)];
            Surface surface = readGltfPrimitive(m_document, primitive, material.mainUvSet, pose);
            if (surface.corners.empty() || mode < gltf::Triangles)
                continue;
            surface.isDoubleSided = material.isDoubleSided;
            surface.material = partOf(primitive);
            m_parts[surface.material].hasColors |= surface.layout.hasColors;
            m_parts[surface.material].hasTangents |= surface.hasTangents;
            surfaces.push_back(std::move(surface));
        }
        return surfaces;
    }

    int partOf(const QJsonValue& primitive) {
        std::vector<int> materials(1 + m_variants.size(), primitive["material"].toInt(-1));
        for (const QJsonValue mapping :
             primitive["extensions"]["KHR_materials_variants"]["mappings"].toArray())
            for (const QJsonValue variant : mapping["variants"].toArray())
                if (variant.toInt(-1) >= 0 && variant.toInt() < m_variants.size())
                    materials[1 + variant.toInt()] = mapping["material"].toInt(-1);
        const auto [entry, isNew] = m_partNumbers.try_emplace(materials, int(m_parts.size()));
        if (isNew)
            m_parts.push_back({materials});
        return entry->second;
    }

    Material materialOf(const Part& part, std::size_t choice) {
        const int index = part.materials[choice];
        const GltfMaterial& read = m_materials[index];
        Material material = read.material;
        m_model.hasOwnMaterials |= index >= 0 || part.hasColors;
        if (part.hasColors && index < 0)
            showVertexColors(material);
        else if (part.hasColors)
            material.vertexColors = m_document["materials"][index]["alphaMode"].toString("OPAQUE") == "OPAQUE"
                                        ? VertexColors::Rgb
                                        : VertexColors::Rgba;
        // An engine takes a file's tangents as they are, and otherwise derives a frame from the turned UVs.
        material.uvTurnsNormals = !part.hasTangents || !tilingOf(material, Slot::Normal).isTurned();
        for (const QString& feature : read.notShown)
            m_notShown[feature] << (material.name.isEmpty()
                                        ? tr("Material %1").arg(m_model.materials.size() + 1)
                                        : material.name);
        return material;
    }

    void readParts(std::vector<Surface>& surfaces) {
        std::vector<int> order(m_parts.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_partition(order.begin(), order.end(),
                              [&](int part) { return m_parts[part].materials.front() >= 0; });
        std::vector<int> numbers(order.size());
        m_model.materials.clear();
        for (const QJsonValue variant : m_variants)
            m_model.variants.push_back({variant["name"].toString()});
        for (const int part : order) {
            numbers[part] = int(m_model.materials.size());
            for (std::size_t variant = 0; variant < m_model.variants.size(); ++variant)
                m_model.variants[variant].materials.push_back(materialOf(m_parts[part], 1 + variant));
            m_model.materials.push_back(materialOf(m_parts[part], 0));
        }
        for (Surface& surface : surfaces)
            surface.material = numbers[surface.material];
        m_model.warnings << notShownOnParts(m_notShown, m_document.path());
    }

    void listUnread() {
        const auto has = [&](const QJsonValue& list) { return !list.toArray().isEmpty(); };
        const bool hasLights = has(m_document["extensions"]["KHR_lights_punctual"]["lights"]);
        const std::pair<bool, QString> features[] = {
            {has(m_document["animations"]), tr("animation")},
            {has(m_document["skins"]), tr("skinning")},
            {m_hasMorphs, tr("morph targets")},
            {has(m_document["cameras"]), tr("cameras")},
            {m_variants.size() > 1, tr("the other material variants")}};
        for (const auto& [isThere, name] : features)
            if (isThere)
                m_model.unreadFeatures << name;
        QStringList unseen;
        for (const QJsonValue name : m_document["extensionsUsed"].toArray())
            if (!isKnownExtension(name.toString()))
                (m_notShown.contains(name.toString()) ? m_model.unreadFeatures : unseen)
                    << name.toString().left(80);
        if (hasLights)
            unseen << tr("lights");
        if (m_hasLines)
            unseen << tr("points and lines");
        if (m_document["scenes"].toArray().size() > 1)
            unseen << tr("its other scenes");
        m_model.leaveOut(unseen, m_document.path());
    }

    GltfDocument& m_document;
    GltfMaterials m_materials;
    Model& m_model;
    const QJsonArray m_variants;
    std::map<int, int> m_usesLeft;
    std::map<int, std::vector<Surface>> m_sharedMeshes;
    std::vector<Part> m_parts;
    std::map<std::vector<int>, int> m_partNumbers;
    PartsByFeature m_notShown;
    bool m_hasLines = false;
    bool m_hasMorphs = false;
};

} // namespace

bool isGltfFile(const QString& path) {
    return QStringList{"gltf", "glb", "vrm"}.contains(fileExtension(path));
}

Result<std::vector<Surface>> readGltf(const QString& path, QByteArray bytes, Scratch& scratch,
                                      Model& model) try {
    GltfDocument document(path, std::move(bytes), model);
    return GltfReader(document, scratch, model).read();
} catch (const GltfRefusal& refusal) {
    return refusal.error;
}

} // namespace relievo
