#include "editor/document/Exporting.h"

#include "editor/document/Assets.h"
#include "materials/core/FileBatch.h"
#include "materials/exchange/common/Writers.h"
#include "materials/exchange/unity/UnityWriter.h"
#include "viewport/meshfile/GltfWriter.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>

#include <filesystem>

namespace relievo {
namespace {

Result<PerSlot<SharedTexture>> loadTextures(const Material& material, AssetCache& cache) {
    PerSlot<SharedTexture> textures;
    for (const Slot slot : allSlots) {
        const TextureRequest request = textureRequest(material, slot);
        if (request.path.isEmpty() || !shadesWith(material.shading, slot))
            continue;
        const Result<SharedTexture> texture = cache.texture(request);
        if (!texture)
            return texture.error();
        textures[slot] = *texture;
    }
    return textures;
}

bool isCurrentMaterial(const DocumentState& state, Material material) {
    material.name = state.material().name;
    return material == state.material();
}

/// With no part picked, the artist may well expect the whole mesh's materials.
void noteOtherMaterials(const DocumentState& state, ExportFiles& output) {
    if (state.preview.part.isEmpty() &&
        !std::all_of(state.parts.begin(), state.parts.end(),
                     [&](const PartMaterial& part) { return isCurrentMaterial(state, part.material); }))
        output.losses
            << tr("Only the material of the part %1 is exported. Pick each other part to export its own.")
                   .arg(inQuotes(state.currentPart().part));
}

/// The mesh, listing only the parts that use the current material.
Mesh meshInMaterial(const DocumentState& state, const Model& model, ExportFiles& output) {
    Mesh mesh = model.mesh;
    std::erase_if(mesh.parts, [&](const MeshPart& run) {
        const PartMaterial* part = state.findPart(model.materials[run.material].name);
        return part && !isCurrentMaterial(state, part->material);
    });
    if (mesh.parts.empty())
        return model.mesh;
    if (mesh.parts.size() < model.mesh.parts.size())
        output.losses << tr("The parts of the mesh that use other materials are left out.");
    return mesh;
}

Status pack(const DocumentState& state, const Portable& portable, const Result<SharedModel>& model,
            const ExportTarget& target, const QString& path, ExportFiles& output) {
    if (target.key == "glb" || target.key == "gltf") {
        if (!model)
            return model.error();
        return packGltf(portable, meshInMaterial(state, **model, output),
                        target.key == "glb" ? GltfLayout::OneBinaryFile : GltfLayout::SeparateFiles,
                        fileName(path), output);
    }
    noteOtherMaterials(state, output);
    if (target.key == "unity-standard")
        return packUnity(portable, UnityPipeline::Standard, path, output);
    if (target.key == "unity-urp")
        return packUnity(portable, UnityPipeline::Urp, path, output);
    if (target.key == "mtl")
        packMtl(portable, fileName(path), output);
    else if (target.key == "godot")
        packGodot(portable, fileName(path), output);
    else if (target.key == "unreal")
        packUnreal(portable, output);
    else
        return Error{tr("There is no export format %1.").arg(inQuotes(target.key))};
    return success;
}

QStringList sourceFiles(const DocumentState& state, const Result<SharedModel>& model) {
    QStringList files{state.preview.mesh, state.preview.environment};
    if (model)
        files << (*model)->files;
    for (const PartMaterial& part : state.parts)
        for (const Slot slot : allSlots)
            files << part.material.maps[slot].path << part.own.maps[slot].path;
    files.removeIf(std::not_fn(isFileSource));
    return files;
}

/// Through links, and in any letter case where the file system ignores it.
bool isAmong(const QString& path, const QStringList& files) {
    return std::any_of(files.begin(), files.end(), [&](const QString& file) {
        std::error_code absent;
        return std::filesystem::equivalent(path.toStdU16String(), file.toStdU16String(), absent);
    });
}

bool holdsAlready(const QString& path, const QByteArray& bytes) {
    return fileStamp(path).size == bytes.size() && readFileStart(path, bytes.size()) == bytes;
}

/// `isSharedFolder` if the images land among the artist's files, under names that the artist did not choose.
Result<ExportReport> deliver(const ExportFiles& output, const QDir& folder, bool isSharedFolder,
                             const QStringList& sources, EarlierExport earlier, const Progress& progress) {
    ExportReport report{{}, output.losses, output.droppedKeys};
    FileBatch batch;
    for (const ExportFiles::File& file : output.files) {
        const QString path = folder.filePath(file.name);
        report.files << path;
        if (holdsAlready(path, file.bytes)) // which spares the engine importing it again
            continue;
        if (isAmong(path, sources))
            return Error{
                tr("The material or its mesh is read from this file, so nothing was exported. Choose "
                   "another name or folder."),
                path};
        if (isSharedFolder && fileExtension(path) == "png" && QFileInfo(path).isFile() &&
            !isExportedPng(path))
            return Error{tr("This image is not an earlier export, so nothing was exported. Move "
                            "it away, choose another folder, or rename the material."),
                         path};
        if (earlier == EarlierExport::Keep && QFile::exists(path))
            return ExportReport{.keptFile = path};
        if (const Status made = batch.makeFolder(QFileInfo(path).path()); !made)
            return made.error();
        if (const Status added = batch.add(path, file.bytes); !added)
            return added.error();
    }
    if (progress.abandoned)
        return Error{tr("The export was cancelled.")};
    if (const Status committed = batch.commit(); !committed)
        return committed.error();
    return report;
}

} // namespace

const std::vector<ExportTarget>& exportTargets() {
    static const std::vector<ExportTarget> targets{
        {"glb", tr("glTF, one file"), "glb"},         {"gltf", tr("glTF, separate files"), "gltf"},
        {"mtl", tr("Wavefront MTL"), "mtl"},          {"godot", tr("Godot 4"), "tres"},
        {"unity-standard", tr("Unity Standard"), {}}, {"unity-urp", tr("Unity URP"), {}},
        {"unreal", tr("Unreal textures"), {}},
    };
    return targets;
}

Result<ExportReport> exportMaterial(const DocumentState& state, const ExportTarget& target,
                                    const QString& path, AssetCache& cache, Progress& progress,
                                    EarlierExport earlier) try {
    const QString place = absolutePath(path);
    const QFileInfo folder(target.extension.isEmpty() ? place : QFileInfo(place).path());
    if (folder.exists() && !folder.isDir())
        return Error{tr("This is a file, and the export needs a folder here. Choose another name."),
                     folder.filePath()};
    const auto textures = loadTextures(state.material(), cache);
    if (!textures)
        return textures.error();
    const Result<SharedModel> model = cache.model(state.preview.mesh, progress);
    ExportFiles output;
    const Portable portable = makePortable(state.material(), *textures, output);
    if (const Status packed = pack(state, portable, model, target, place, output); !packed)
        return packed.error();
    return deliver(output, folder.filePath(), target.extension.isEmpty(), sourceFiles(state, model), earlier,
                   progress);
} catch (const std::bad_alloc&) {
    return Error{tr("There is not enough memory to export this. Close other programs, or use smaller maps."),
                 path};
}

} // namespace relievo
