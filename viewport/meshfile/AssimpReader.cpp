#include "viewport/meshfile/AssimpReader.h"

#include "materials/core/Scratch.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "materials/exchange/common/TextureFinder.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"
#include "materials/model/Slots.h"
#include "viewport/mesh/MeshAssembly.h"
#include "viewport/meshfile/AssimpFiles.h"
#include "viewport/meshfile/AssimpMaterial.h"
#include "viewport/meshfile/AssimpSurfaces.h"
#include "viewport/meshfile/FbxMaterialReader.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFileInfo>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/scene.h>

namespace relievo {
namespace {

class ParsingProgress : public Assimp::ProgressHandler {
public:
    explicit ParsingProgress(Progress& progress) : m_progress(progress) {}
    bool Update(float fraction) override {
        m_progress.fraction =
            std::min(1.0F, 2 * fraction) * parsingFraction; // Assimp keeps a half for post-processing
        return true;
    }

private:
    Progress& m_progress;
};

Result<QString> storeEmbeddedTexture(const aiTexture& texture, const QString& stem, Scratch& scratch) {
    if (texture.mHeight == 0) { // a whole image file, mWidth bytes long
        const QString extension =
            texture.achFormatHint[0] ? QString::fromLatin1(texture.achFormatHint) : "png";
        return scratch.store(
            stem + '.' + extension,
            QByteArray::fromRawData(reinterpret_cast<const char*>(texture.pcData), texture.mWidth));
    }
    const Image image = generateImage(
        int(texture.mWidth), int(texture.mHeight), 4, Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
            const aiTexel* texel = texture.pcData + std::size_t(y) * texture.mWidth;
            for (Rgba& pixel : pixels) {
                const aiColor4D color = *texel++;
                pixel = {color.r, color.g, color.b, color.a};
            }
        });
    const Result<QByteArray> png = encodeImage(image, stem + ".png");
    if (!png)
        return png.error();
    return scratch.store(stem + ".png", *png);
}

/// Makes the set of the normal map, or else of the base map, the main one, and gives its number.
int takeMainUvSet(Material& material) {
    const UvSet main =
        tilingOf(material, material.maps[Slot::Normal].path.isEmpty() ? Slot::Base : Slot::Normal).set;
    PerSlot<Tiling> tilings;
    for (const Slot slot : allSlots)
        if (tilings[slot] = tilingOf(material, slot); tilings[slot].set == main)
            tilings[slot].set = UvSet::Main;
    setTilings(material, tilings);
    return std::max(0, int(main) - int(UvSet::Uv0));
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, const QString& path, Scratch& scratch, Model& model)
        : m_scene(scene), m_path(path), m_scratch(scratch), m_model(model) {
        if (fileExtension(path) == "fbx")
            m_fbx.emplace(readFileStart(path, fileStamp(path).size));
    }

    Result<std::vector<Surface>> read() {
        AssimpObjects objects = objectsOf(m_scene);
        std::map<unsigned, Part> parts;
        double triangles = 0;
        bool hasLines = false;
        for (const MeshInstance& instance : objects.instances) {
            const double before = triangles;
            for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces)) {
                triangles += std::max(face.mNumIndices, 2U) - 2;
                hasLines = hasLines || face.mNumIndices < 3;
            }
            if (const Status fits = checkTriangleCount(triangles, m_model.role); !fits)
                return fits.error();
            if (triangles > before)
                parts.try_emplace(instance.mesh->mMaterialIndex, Part{instance.mesh});
        }
        m_model.materials.clear();
        for (auto& [index, part] : parts)
            readPart(*m_scene.mMaterials[index], part);
        std::vector<Surface> surfaces;
        for (const MeshInstance& instance : objects.instances) {
            const Part& part = parts[instance.mesh->mMaterialIndex];
            if (Surface surface = surfaceOf(instance, part.mainUvSet); !surface.faceSizes.empty())
                surfaces.emplace_back(std::move(surface)).material = part.number;
        }
        if (m_fbx)
            m_fbx->markHidden(objects.objects);
        m_model.mesh.objects = std::move(objects.objects);
        m_model.mesh.metersPerUnit = metersPerUnitOf(m_scene);
        m_model.unreadFeatures = unreadFeaturesOf(m_scene);
        if (m_fbx && m_fbx->hasAnimation())
            m_model.unreadFeatures.prepend(tr("animation"));
        m_model.warnings << notShownOnParts(m_notShown, m_path);
        if (hasLines)
            m_model.leaveOut({tr("points and lines")}, m_path);
        return surfaces;
    }

private:
    struct Part {
        /// The first that uses it.
        const aiMesh* mesh = nullptr;
        int number = 0;
        int mainUvSet = 0;
    };

    QString locate(const QString& name, Slot slot) {
        const auto [entry, isNew] = m_located.try_emplace(name);
        if (!isNew)
            return entry->second;
        const QByteArray content = m_fbx ? m_fbx->embeddedImage(name) : QByteArray();
        const aiTexture* embedded = m_fbx ? nullptr : m_scene.GetEmbeddedTexture(name.toUtf8().constData());
        if (!embedded && content.isEmpty())
            return entry->second = m_findTexture(name, m_path);
        const QFileInfo own(QString(embedded ? embedded->mFilename.C_Str() : name).replace('\\', '/'));
        const QString stem = own.completeBaseName().isEmpty()
                                 ? QFileInfo(m_path).completeBaseName() + '_' + slotInfo(slot).stem
                                 : own.completeBaseName();
        const Result<QString> stored = embedded ? storeEmbeddedTexture(*embedded, stem, m_scratch)
                                                : m_scratch.store(own.fileName(), content);
        if (!stored)
            m_model.warnings << stored.error();
        return entry->second = stored ? *stored : QString();
    }

    /// Tells apart the materials that have one name.
    std::optional<FbxMaterial> takeFbxMaterial(const aiMaterial& source) {
        aiString image;
        source.GetTexture(aiTextureType_DIFFUSE, 0, &image);
        aiColor3D color;
        source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        const auto isLike = [&](const FbxMaterial& material) {
            if (const auto linked = material.textures.find("DiffuseColor"); linked != material.textures.end())
                return linked->second.front().name == nameFromBytes(image.C_Str());
            const auto value = [&](const char* key, std::size_t index) {
                const auto found = material.values.find(key);
                return found != material.values.end() && index < found->second.size() ? found->second[index]
                                                                                      : 1;
            };
            return image.length == 0 && std::ranges::all_of(std::array{0U, 1U, 2U}, [&](unsigned channel) {
                       return std::abs(value("DiffuseColor", channel) * value("DiffuseFactor", 0) -
                                       color[channel]) < 1e-4;
                   });
        };
        return m_fbx ? m_fbx->takeMaterial(nameFromBytes(source.GetName().C_Str()), isLike) : std::nullopt;
    }

    Material materialFor(const aiMaterial& source, const aiMesh& mesh, QStringList& notShown) {
        const ClassicLocator locator = [this](const QString& name, Slot slot) { return locate(name, slot); };
        if (const std::optional<FbxMaterial> stated = takeFbxMaterial(source); stated && m_fbx) {
            FbxContext context{m_fbx->creator(), {}, locator};
            for (unsigned set = 0; set < mesh.GetNumUVChannels(); ++set)
                context.uvSets << (mesh.HasTextureCoordsName(set)
                                       ? nameFromBytes(mesh.GetTextureCoordsName(set)->C_Str())
                                       : QString());
            return readFbxMaterial(*stated, context, notShown);
        }
        aiString generator;
        if (m_scene.mMetaData)
            m_scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator);
        const bool isCollada = QStringList{"dae", "zae"}.contains(fileExtension(m_path));
        return materialOf(
            source, {isCollada, isCollada && QByteArray(generator.C_Str()).startsWith("Blender"), locator},
            notShown);
    }

    void readPart(const aiMaterial& source, Part& part) {
        const QString name = nameFromBytes(source.GetName().C_Str());
        QStringList notShown;
        Material material = materialFor(source, *part.mesh, notShown);
        part.mainUvSet = takeMainUvSet(material);
        const bool isStandIn = !hasMaps(material) && (name.isEmpty() || name == AI_DEFAULT_MATERIAL_NAME);
        if (isStandIn)
            material = {};
        // Under a material, engines ignore them unless a shader asks, and artists keep masks there.
        if (isStandIn && part.mesh->HasVertexColors(0))
            showVertexColors(material);
        m_model.hasOwnMaterials |= material != Material() || !isStandIn;
        material.name = name;
        part.number = int(m_model.materials.size());
        m_model.materials.push_back(withinRanges(material));
        for (const QString& feature : notShown)
            m_notShown[feature] << name;
    }

    const aiScene& m_scene;
    const QString& m_path;
    Scratch& m_scratch;
    Model& m_model;
    std::optional<FbxScene> m_fbx;
    TextureFinder m_findTexture;
    std::map<QString, QString> m_located;
    PartsByFeature m_notShown;
};

} // namespace

Error importFailure(const QString& path, const QString& detail) {
    if (fileExtension(path) == "blend")
        return {tr("Current .blend files cannot be read. In Blender, export the mesh as glTF.")};
    return {tr("The mesh cannot be read (%1). Export it again, best as glTF.")
                .arg(detail.simplified().left(200))};
}

Result<std::vector<Surface>> readWithAssimp(const QString& path, Scratch& scratch, Progress& progress,
                                            Model& model) {
    Assimp::Importer importer;
    auto* files = new AssimpFiles(path, maxMeshFileBytes(model.role), progress); // the importer owns both
    importer.SetIOHandler(files);
    importer.SetProgressHandler(new ParsingProgress(progress));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false); // unused, slow, and it can crash
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION,
                             true); // newer Assimp would apply it as well
#endif
    // As a parser only: Assimp's own tangents are not MikkTSpace, and its other steps are slow or lose
    // mirroring.
    const aiScene* scene = importer.ReadFile(files->meshAlias().toStdString(), 0);
    for (const QString& name : files->missing())
        if (const QString file = findNamedFile(name); !scene && !file.isEmpty())
            if (const Status readable = checkReadable(file, maxMeshFileBytes(model.role)); !readable)
                return Error{readable.error().brief()};
    if (const QString extension = fileExtension(path);
        !scene && extension != "blend" && meshExtensions().contains(extension) &&
        !importer.IsExtensionSupported(extension.toStdString()))
        return Error{
            tr("This build of Relievo lacks the reader for .%1 files. Export the mesh as glTF, FBX or OBJ.")
                .arg(extension)};
    if (!scene || progress.abandoned)
        return importFailure(path, importer.GetErrorString());

    model.files = files->opened();
    model.stamps = files->stamps();
    return SceneReader(*scene, path, scratch, model).read();
}

} // namespace relievo
