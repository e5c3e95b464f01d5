#include "viewport/meshfile/MeshFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/model/Slots.h"
#include "viewport/mesh/MeshAssembly.h"
#include "viewport/meshfile/AssimpFiles.h"
#include "viewport/meshfile/AssimpMaterial.h"
#include "viewport/meshfile/AssimpSurfaces.h"
#include "viewport/meshfile/GltfEmission.h"
#include "viewport/meshfile/GltfHeaderCheck.h"
#include "viewport/meshfile/MeshHeaderCheck.h"
#include "viewport/meshfile/MeshTextures.h"
#include "viewport/meshfile/ObjGeometry.h"

#include <QFileInfo>
#include <QSet>

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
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

Error importFailure(const QString& path, const QString& detail) {
    if (fileExtension(path) == "blend")
        return {tr("Current .blend files cannot be read. In Blender, export the mesh as glTF.")};
    return {tr("The mesh cannot be read (%1). Export it again, best as glTF.")
                .arg(detail.simplified().left(200))};
}

bool isStandIn(const aiScene& scene, unsigned index, const Material& material, bool isGltf) {
    const QString name = scene.mMaterials[index]->GetName().C_Str();
    if (hasMaps(material))
        return false;
    return name == AI_DEFAULT_MATERIAL_NAME ||
           (name.isEmpty() && (!isGltf || index + 1 == scene.mNumMaterials));
}

QString distinctName(const QString& wanted, QSet<QString>& taken) {
    QString name = wanted;
    for (qsizetype number = taken.size() + 1; taken.contains(name); ++number)
        name = wanted + ' ' + QString::number(number);
    taken.insert(name);
    return name;
}

/// An object without a name takes the file's, as in Blender. glTF has its own names for those.
void nameObjects(std::vector<MeshObject>& objects, const QString& path) {
    const QString stem = QFileInfo(path).completeBaseName();
    QSet<QString> labels;
    for (MeshObject& object : objects) {
        if (object.name.isEmpty() && !isGltfFile(path))
            object.name = stem;
        const QString wanted = !object.name.isEmpty()           ? object.name
                               : !object.geometryName.isEmpty() ? object.geometryName
                                                                : QString("Object");
        object.label = distinctName(wanted, labels);
    }
}

/// Converts the materials that the surfaces use, and renumbers the surfaces to match.
void readMaterials(const aiScene& scene, const QString& path, bool isGltf, Scratch& scratch,
                   std::vector<Surface>& surfaces, Model& model) {
    std::map<QByteArray, QString> located;
    const TextureFinder findTexture;
    const TextureLocator locate = [&](const char* name, Slot slot) {
        const auto [entry, isNew] = located.try_emplace(name);
        if (!isNew)
            return entry->second;
        const aiTexture* embedded = scene.GetEmbeddedTexture(name);
        if (!embedded)
            return entry->second = findTexture(QString::fromUtf8(name), path);
        const QString ownName =
            QFileInfo(QString(embedded->mFilename.C_Str()).replace('\\', '/')).completeBaseName();
        const Result<QString> stored = storeEmbeddedTexture(
            *embedded,
            ownName.isEmpty() ? QFileInfo(path).completeBaseName() + '_' + slotInfo(slot).stem : ownName,
            scratch);
        if (!stored)
            model.warnings << stored.error();
        return entry->second = stored ? *stored : QString();
    };

    std::map<int, int> numbers;
    for (const Surface& surface : surfaces)
        numbers[surface.material] = 0;
    QSet<QString> names;
    QStringList onSeveralUvSets;
    const GltfEmission emission(isGltf ? path : QString());
    model.materials.clear();
    for (auto& [index, number] : numbers) {
        Material material = materialOf(*scene.mMaterials[index], isGltf, locate);
        if (isStandIn(scene, index, material, isGltf))
            material = {};
        else
            model.hasOwnMaterials = true;
        number = int(model.materials.size());
        const QString name = scene.mMaterials[index]->GetName().C_Str();
        emission.apply(name, material);
        material.name = distinctName(name.isEmpty() ? QString("Material %1").arg(number + 1) : name, names);
        model.materials.push_back(material);
        if (isGltf && hasMapsOnOtherUvSets(*scene.mMaterials[index]))
            onSeveralUvSets << material.name;
    }
    if (!onSeveralUvSets.isEmpty())
        model.warnings << Error{tr("The maps of %1 use several UV sets, and only those on the main one are "
                                   "shown. Bake them to one set.")
                                    .arg(quotedList(onSeveralUvSets)),
                                path};
    for (Surface& surface : surfaces)
        surface.material = numbers[surface.material];
}

/// Fills in all of the model but its triangles, which it gives as surfaces.
Result<std::vector<Surface>> parse(const QString& path, Scratch& scratch, Progress& progress, Model& model) {
    if (const Status decodable = checkMeshHeader(path); !decodable)
        return decodable.error();
    const bool isGltf = isGltfFile(path);

    Assimp::Importer importer;
    auto* files = new AssimpFiles(path, progress); // the importer owns both
    importer.SetIOHandler(files);
    std::optional<ObjGeometry> obj;
    progress.bytes += fileStamp(path).size;
    if (QFile text(path); fileExtension(path) == "obj" && text.open(QIODevice::ReadOnly)) {
        Result<ObjGeometry> geometry = readObjGeometry(text, progress, parsingFraction);
        if (!geometry)
            return geometry.error();
        files->substitute(path, obj.emplace(std::move(*geometry)).outline);
    } else {
        importer.SetProgressHandler(new ParsingProgress(progress));
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION,
                             true); // newer Assimp would apply it as well
#endif
    // As a parser only: Assimp's own tangents are not MikkTSpace, and its other steps are slow or lose
    // mirroring.
    const aiScene* scene = importer.ReadFile(files->meshAlias().toStdString(), 0);
    for (const QString& name : files->missing())
        if (const QString file = findNamedFile(name); !scene && !file.isEmpty())
            if (const Status readable = checkReadable(file, limits::meshFileBytes); !readable)
                return Error{readable.error().brief()};
    if (!scene || progress.abandoned)
        return importFailure(path, importer.GetErrorString());

    AssimpObjects objects = objectsOf(*scene, isGltf);
    Result<std::vector<Surface>> surfaces = surfacesOf(*scene, objects.instances, isGltf);
    if (!surfaces)
        return surfaces;
    if (obj)
        obj->moveInto(*surfaces);
    readMaterials(*scene, path, isGltf, scratch, *surfaces, model);
    model.mesh.objects = std::move(obj ? obj->objects : objects.objects);
    nameObjects(model.mesh.objects, path);
    model.mesh.metersPerUnit = metersPerUnitOf(*scene);
    model.unreadFeatures = unreadFeaturesOf(*scene) + (isGltf ? unreadGltfExtensions(path) : QStringList());
    if (obj && obj->hasVertexColors)
        model.unreadFeatures << tr("vertex colours");
    model.files = files->opened();
    model.stamps = files->stamps();
    takeMtlMaterials(model.materials, model.files, {.locate = TextureFinder()}, model.warnings);
    const auto isMtl = [](const QString& file) { return fileExtension(file) == "mtl"; };
    const auto missingMtl = std::find_if(files->missing().begin(), files->missing().end(), isMtl);
    if (obj && std::none_of(model.files.begin(), model.files.end(), isMtl)) {
        // The names still divide the mesh into parts, but the values are Assimp's own.
        for (Material& material : model.materials)
            material = {.name = material.name};
        model.hasOwnMaterials = false;
        if (missingMtl != files->missing().end())
            model.warnings << Error{
                tr("Its material file %1 is missing. Put it beside the mesh, or drop the textures.")
                    .arg(inQuotes(fileName(*missingMtl))),
                path};
    }
    return surfaces;
}

Result<Model> read(const QString& path, Scratch& scratch, Progress& progress) {
    if (const Status readable = checkReadable(path, limits::meshFileBytes); !readable)
        return readable.error();
    Model model;
    Result<std::vector<Surface>> surfaces = parse(path, scratch, progress, model);
    if (!surfaces)
        return surfaces.error();
    progress.fraction = parsingFraction;
    model.hasProjectedUvs = std::any_of(surfaces->begin(), surfaces->end(),
                                        [](const Surface& surface) { return !surface.hasUvs; });
    if (model.hasProjectedUvs)
        model.warnings << Error{tr("The mesh, or a part of it, has no UVs, so textures are projected from "
                                   "six sides. Unwrap it to see a baked map."),
                                path};
    const bool hasFaces = !surfaces->empty();
    const double metersPerUnit = model.mesh.metersPerUnit;
    model.mesh = assembleMesh(std::move(*surfaces), std::move(model.mesh.objects));
    model.mesh.metersPerUnit = metersPerUnit;
    progress.fraction = -1;
    if (hasFaces && model.mesh.indices.empty())
        return Error{tr(
            "The mesh has no triangles that can be shown: they lie in one point, or are too large or small "
            "for any unit. Check its scale, and export it again.")};
    if (model.mesh.indices.empty())
        return Error{tr("The file holds no triangles; it may have only points, lines or animation. Export a "
                        "polygon mesh.")};
    return model;
}

} // namespace

Result<Model> readMeshFile(const QString& path, Scratch& scratch, Progress& progress) {
    try {
        Result<Model> model = read(path, scratch, progress);
        if (!model)
            return Error{model.error().cause, path};
        return model;
    } catch (const std::bad_alloc&) {
        return Error{tr("There is not enough memory for this mesh. Close other programs, or export less."),
                     path};
    } catch (const std::exception& failure) {
        return Error{importFailure(path, failure.what()).cause, path};
    }
}

const QStringList& meshExtensions() {
    static const QStringList extensions = [] {
        std::string patterns;
        Assimp::Importer().GetExtensionList(patterns);
        QStringList list = QString::fromStdString(patterns).remove("*.").split(';');
        // These are seldom meshes among an artist's files.
        list.removeIf([](const QString& extension) {
            return extension == "xml" || extension == "raw" || extension == "zip";
        });
        return list;
    }();
    return extensions;
}

} // namespace relievo
