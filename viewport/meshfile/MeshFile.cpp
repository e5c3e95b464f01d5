#include "viewport/meshfile/MeshFile.h"

#include "materials/core/UdimNames.h"
#include "materials/model/Slots.h"
#include "viewport/gltf/GltfDocument.h"
#include "viewport/gltf/GltfReader.h"
#include "viewport/mesh/DoubleFaces.h"
#include "viewport/mesh/MeshAssembly.h"
#include "viewport/meshfile/AssimpReader.h"
#include "viewport/meshfile/HelperObjects.h"
#include "viewport/meshfile/MeshHeaderCheck.h"
#include "viewport/meshfile/ObjReader.h"
#include "viewport/meshfile/PlyReader.h"

#include <QFileInfo>
#include <QSet>
#include <assimp/Importer.hpp>

namespace relievo {
namespace {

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

void nameMaterials(Model& model) {
    QSet<QString> names;
    for (std::size_t part = 0; part < model.materials.size(); ++part) {
        QString& name = model.materials[part].name;
        name = distinctName(name.isEmpty() ? QString("Material %1").arg(part + 1) : name, names);
        for (MaterialVariant& variant : model.variants)
            variant.materials[part].name = name;
    }
    names.clear();
    for (MaterialVariant& variant : model.variants)
        variant.name = distinctName(variant.name.isEmpty() ? "Variant" : variant.name, names);
}

/// glTF has no UDIM, and a file that gives each tile a material of its own does not mean one map either.
void keepTilesApart(Model& model, bool isGltf) {
    QHash<QString, QSet<QString>> namesByPattern;
    for (const Material* material : everyMaterialOf(model))
        for (const QString& map : mapPaths(*material))
            namesByPattern[udimPattern(map)] << fileName(map);
    namesByPattern.remove(QString());
    for (Material* material : everyMaterialOf(model))
        for (const QString& map : mapPaths(*material))
            if (namesByPattern.value(udimPattern(map)).size() > (isGltf ? 0 : 1))
                material->joinsUdimTiles = false;
}

/// Fills in all of the model but its triangles, which it gives as surfaces.
Result<std::vector<Surface>> parse(const QString& path, Scratch& scratch, Progress& progress, Model& model) {
    const QString file = absolutePath(path);
    model.files = {file};
    model.noteFile(file);
    progress.bytes += fileStamp(path).size;
    const QString extension = fileExtension(path);
    if (extension == "obj")
        return readObj(file, progress, model);
    if (extension == "ply" || isGltfFile(path)) {
        Result<QByteArray> bytes = readFile(path, maxMeshFileBytes(model.role));
        if (!bytes)
            return bytes.error();
        if (extension == "ply")
            return readPly(file, *bytes, model);
        if (!isGltf1(*bytes))
            return readGltf(file, std::move(*bytes), scratch, model);
    }
    if (const Status decodable = checkMeshHeader(path, model.role); !decodable)
        return decodable.error();
    return readWithAssimp(path, scratch, progress, model);
}

Result<Model> read(const QString& path, Scratch& scratch, Progress& progress, MeshRole role) {
    if (const Status readable = checkReadable(path, maxMeshFileBytes(role)); !readable)
        return readable.error();
    Model model{.role = role};
    Result<std::vector<Surface>> surfaces = parse(path, scratch, progress, model);
    if (progress.abandoned)
        return Error{tr("Loading was abandoned.")};
    if (!surfaces)
        return surfaces.error();
    progress.fraction = parsingFraction;
    nameObjects(model.mesh.objects, path);
    nameMaterials(model);
    keepTilesApart(model, isGltfFile(path));
    model.hasProjectedUvs = std::any_of(surfaces->begin(), surfaces->end(),
                                        [](const Surface& surface) { return !surface.hasUvs; });
    if (model.hasProjectedUvs && role == MeshRole::Shown)
        model.warnings << Error{tr("The mesh, or a part of it, has no UVs, so textures are projected from "
                                   "six sides. Unwrap it to see a baked map."),
                                path};
    const bool hasFaces = !surfaces->empty();
    const double metersPerUnit = model.mesh.metersPerUnit;
    model.mesh = assembleMesh(std::move(*surfaces), std::move(model.mesh.objects), role);
    model.mesh.metersPerUnit = metersPerUnit;
    if (role == MeshRole::Shown && !isGltfFile(path) && !model.mesh.indices.empty())
        separateDoubleFaces(model.mesh);
    hideHelperObjects(model.mesh);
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

Result<Model> readMeshFile(const QString& path, Scratch& scratch, Progress& progress, MeshRole role) {
    try {
        Result<Model> model = read(path, scratch, progress, role);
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
        // A build without their readers says so, and does not call them unknown.
        list << QString("3mf ase blend dxf iqm lwo lws lxo md2 md3 md5mesh mdl ms3d off pmx smd x x3d")
                    .split(' ');
        list.removeDuplicates();
        return list;
    }();
    return extensions;
}

} // namespace relievo
