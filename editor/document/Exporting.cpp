#include "editor/document/Exporting.h"

#include "editor/document/ModelParts.h"
#include "materials/core/FileBatch.h"
#include "materials/model/EngineRules.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace relievo {
namespace {

Error cancelledExport() {
    return {tr("The export was cancelled.")};
}

bool hasPartsOf(const DocumentState& state, const Model& model) {
    auto bound = state.parts;
    std::erase_if(bound, [](const PartMaterial& part) { return !part.own; });
    return std::ranges::equal(bound, model.materials, {}, &PartMaterial::part, &Material::name);
}

/// `model` is null for a format without a mesh.
Result<std::vector<PartMaterial>> exportedParts(DocumentState state, const Model* model,
                                                const QStringList& wanted, ExportFiles& output) {
    if (model && !isFileSource(state.preview.mesh)) {
        if (state.parts.size() > 1 && wanted.size() != 1)
            output.drop({}, tr("The built-in mesh has one material, so only %1 is exported. Show your own "
                               "mesh to export every part.")
                                .arg(inQuotes(state.currentPart().part)));
        return std::vector<PartMaterial>{{model->materials.front().name, state.material()}};
    }
    if (model && !hasPartsOf(state, *model)) // the file has changed since it was shown
        followModel(state, *model);
    if (state.parts.size() > 1 && !wanted.isEmpty())
        std::erase_if(state.parts, [set = QSet(wanted.begin(), wanted.end())](const PartMaterial& part) {
            return !set.contains(part.part);
        });
    if (!model) { // the file that the artist names gets the material that the artist is working on
        const QString current = state.currentPart().part;
        std::stable_partition(state.parts.begin(), state.parts.end(),
                              [&](const PartMaterial& part) { return part.part == current; });
    } else {
        for (const PartMaterial& part : state.parts)
            if (!part.own)
                output.drop({}, tr("The mesh no longer has the part %1, so its material is left out.")
                                    .arg(inQuotes(part.part)));
        std::erase_if(state.parts, [](const PartMaterial& part) { return !part.own; });
    }
    if (state.parts.empty())
        return Error{tr("The mesh does not have the chosen part. Pick another, or export every part."),
                     state.preview.mesh};
    return std::move(state.parts);
}

/// Gives the materials the names that they are exported under, and returns their files' names.
QStringList nameMaterials(std::vector<PartMaterial>& parts, const Format& format,
                          const QString& fallbackName) {
    // Two names that agree in this are one name on some file system, or in Unreal.
    const auto essence = [](const QString& name) {
        static const QRegularExpression punctuation(R"([^\p{L}\p{N}]+)");
        return name.toCaseFolded().replace(punctuation, "_");
    };
    QStringList stems;
    QSet<QString> taken;
    for (PartMaterial& part : parts) {
        QString& name = part.material.name;
        if (name.isEmpty() && parts.size() == 1)
            name = fallbackName;
        if (name.isEmpty() || (parts.size() > 1 && format.isNamedByPart))
            name = part.part;
        QString stem = plainName(name.isEmpty() ? "Material" : name);
        if (taken.contains(essence(stem)) && name != part.part)
            stem = plainName(name += '_' + part.part);
        for (qsizetype number = taken.size() + 1; taken.contains(essence(stem)); ++number)
            stem = plainName(name + '_' + QString::number(number));
        taken << essence(stem);
        stems << stem;
    }
    return stems;
}

Result<PerSlot<SharedTexture>> loadTextures(const Material& material, AssetCache& cache) {
    PerSlot<SharedTexture> textures;
    for (const Slot slot : allSlots) {
        const TextureRequest request = textureRequest(material, slot);
        if (request.path.isEmpty() || !shadesWith(material, slot))
            continue;
        const Result<SharedTexture> texture = cache.texture(request);
        if (!texture)
            return texture.error();
        textures[slot] = *texture;
    }
    return textures;
}

Result<std::vector<Portable>> makePortables(const std::vector<PartMaterial>& parts, const QStringList& stems,
                                            const Format& format, AssetCache& cache, const Progress& progress,
                                            ExportFiles& output) {
    std::vector<Portable> portables;
    std::vector<PerSlot<SharedTexture>> held; // parts often share maps, which then load once
    for (const PartMaterial& part : parts) {
        if (progress.abandoned)
            return cancelledExport();
        const Result<PerSlot<SharedTexture>> textures = loadTextures(part.material, cache);
        if (!textures)
            return textures.error();
        output.startPart(part.part);
        Portable portable =
            makePortable(part.material, held.emplace_back(*textures), format.hasDetailSlot, output);
        portable.part = part.part;
        portable.fileStem = stems[qsizetype(portables.size())];
        portables.push_back(std::move(portable));
    }
    return portables;
}

/// The files to write. One that holds its content already is not, which spares the engine importing it again.
Result<std::vector<const ExportFiles::File*>> changedFiles(const PreparedExport& prepared) {
    std::vector<const ExportFiles::File*> changed;
    QStringList paths;
    for (const ExportFiles::File& file : prepared.files) {
        if (fileStamp(file.name).size == file.bytes.size() &&
            readFileStart(file.name, file.bytes.size()) == file.bytes)
            continue;
        changed.push_back(&file);
        paths << file.name;
    }
    if (const QString source = firstAmong(paths, prepared.sources); !source.isEmpty())
        return Error{tr("The material or its mesh is read from this file, so nothing was exported. Choose "
                        "another name or folder."),
                     source};
    for (const QString& path : paths)
        if (prepared.isInSharedFolder && shippedFormatKeys().contains(fileExtension(path)) &&
            QFileInfo(path).isFile() && !isExportedImage(path))
            return Error{tr("This image is not an earlier export, so nothing was exported. Move "
                            "it away, choose another folder, or rename the material."),
                         path};
    return changed;
}

} // namespace

QStringList PreparedExport::paths() const {
    QStringList names;
    for (const ExportFiles::File& file : files)
        names << file.name;
    return names;
}

Result<PreparedExport> prepareExport(const DocumentState& state, const Format& format, const QString& path,
                                     const ExportOptions& options, AssetCache& cache,
                                     Progress& progress) try {
    const QString place = absolutePath(path);
    const QFileInfo folder(format.extension.isEmpty() ? place : QFileInfo(place).path());
    if (folder.exists() && !folder.isDir())
        return Error{tr("This is a file, and the export needs a folder here. Choose another name."),
                     folder.filePath()};
    const Result<SharedModel> loaded = cache.model(state.preview.mesh, progress);
    if (!loaded && format.holdsMesh)
        return loaded.error();
    const Model* model = format.holdsMesh ? loaded->get() : nullptr;

    const Result<PackingTemplate> packing = options.packing            ? *options.packing
                                            : format.packing.isEmpty() ? PackingTemplate()
                                                                       : readTemplate(format.packing);
    if (!packing)
        return packing.error();

    ExportFiles output;
    output.options = options.images;
    output.decodesImages = options.makesLook;
    Result<std::vector<PartMaterial>> parts = exportedParts(state, model, options.parts, output);
    if (!parts)
        return parts.error();
    const QStringList stems = nameMaterials(*parts, format, options.fallbackName);
    // What is exported is what the artist saw, under the chosen engine's rules.
    for (PartMaterial& part : *parts) {
        if (state.preview.engine != Engine::Reference) {
            part.material.normalStrengthRule = rulesOf(state.preview.engine).strength;
            part.material.uvTurnsNormals = false;
        }
    }
    Result<std::vector<Portable>> materials = makePortables(*parts, stems, format, cache, progress, output);
    if (!materials)
        return materials.error();
    if (const Status written = format.write({*materials, model, state.preview, place, &*packing}, output);
        !written)
        return written.error();
    QSet<QString> names;
    for (const ExportFiles::File& file : output.files) {
        if (names.contains(file.name.toCaseFolded()))
            return Error{tr("Two images would both be called %1. Put {name} in the pattern of names.")
                             .arg(inQuotes(file.name))};
        names << file.name.toCaseFolded();
    }
    const auto look =
        options.makesLook ? std::make_shared<ShippedLook>(shippedLook(*materials, output)) : nullptr;
    for (ExportFiles::WrittenImage& image : output.images)
        image.shipped.levels.clear();

    PreparedExport prepared{.files = std::move(output.files),
                            .losses = output.losses(qsizetype(parts->size())),
                            .droppedKeys = output.droppedKeys,
                            .sources = sourceFiles(state, loaded ? loaded->get() : nullptr),
                            .isInSharedFolder = format.extension.isEmpty(),
                            .images = std::move(output.images),
                            .look = look};
    for (ExportFiles::File& file : prepared.files)
        file.name = QDir(folder.filePath()).filePath(file.name);
    const auto changed = changedFiles(prepared);
    if (!changed)
        return changed.error();
    for (const ExportFiles::File* file : *changed)
        if (QFile::exists(file->name))
            prepared.replacedFiles << file->name;
    return prepared;
} catch (const std::bad_alloc&) {
    return outOfMemory(path);
}

Status stageExport(const PreparedExport& prepared, FileBatch& batch) {
    const auto changed = changedFiles(prepared); // again, since the artist may have taken a while
    if (!changed)
        return changed.error();
    for (const ExportFiles::File* file : *changed) {
        if (Status made = batch.makeFolder(QFileInfo(file->name).path()); !made)
            return made;
        if (Status added = batch.add(file->name, file->bytes); !added)
            return added;
    }
    return success;
}

Status writeExport(const PreparedExport& prepared, const Progress& progress) {
    FileBatch batch;
    if (Status staged = stageExport(prepared, batch); !staged)
        return staged;
    return progress.abandoned ? cancelledExport() : batch.commit();
}

} // namespace relievo
