#include "editor/document/PresetSaving.h"

#include "editor/document/BakedFiles.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/Scratch.h"
#include "materials/core/UdimNames.h"
#include "materials/doctor/BakeSignature.h"
#include "materials/model/MatFile.h"
#include "materials/model/Slots.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QSet>

namespace relievo {
namespace {

/// Copies files without ever replacing different content.
class Copier {
public:
    explicit Copier(FileBatch& batch) : m_batch(batch) {}

    /// Puts each file at `place(file, attempt)`, for the first attempt from 1 at which all those places are
    /// free.
    template <class Place>
    Status copy(const QStringList& files, Place place) {
        std::vector<QByteArray> contents;
        for (const QString& file : files) {
            const Result<QByteArray> bytes = readFile(file, limits::imageFileBytes);
            if (!bytes)
                return bytes.error();
            contents.push_back(*bytes);
        }
        const auto isFree = [&](int attempt) {
            for (qsizetype i = 0; i < files.size(); ++i) {
                const QString target = place(files[i], attempt);
                if (m_targets.contains(target.toCaseFolded()) ||
                    (QFile::exists(target) && readFileStart(target, contents[i].size() + 1) != contents[i]))
                    return false;
            }
            return true;
        };
        int attempt = 1;
        while (!isFree(attempt))
            ++attempt;
        for (qsizetype i = 0; i < files.size(); ++i) {
            const QString target = place(files[i], attempt);
            m_targets << target.toCaseFolded();
            relocations[files[i]] = target;
            if (QFile::exists(target))
                continue;
            if (Status made = m_batch.makeFolder(QFileInfo(target).path()); !made)
                return made;
            if (Status added = m_batch.add(target, contents[i]); !added)
                return added;
        }
        return success;
    }

    Relocations relocations;

private:
    FileBatch& m_batch;
    QSet<QString> m_targets;
};

QString numbered(const QString& name, int attempt) {
    return attempt == 1 ? name : name + '_' + QString::number(attempt);
}

/// A mesh finds its buffers and textures by relative paths, so they move together.
Status copyMesh(const Model& model, const FileTest& needsCopy, const QString& folder, Copier& copier) {
    QStringList files = model.files;
    QDir root = QFileInfo(files.front()).dir();
    for (const Material* material : everyMaterialOf(model))
        for (const Map& map : material->maps.values)
            if (QFile::exists(map.path) && isInsideFolder(map.path, QFileInfo(root.path()).path()))
                files << withUdimTiles({map.path});
    files.removeDuplicates();
    files.removeIf(std::not_fn(needsCopy));
    const auto isOutside = [&](const QString& file) {
        const QString relative = root.relativeFilePath(file);
        return relative.startsWith("../") || QDir::isAbsolutePath(relative);
    };
    while (std::any_of(files.begin(), files.end(), isOutside) && root.cdUp()) {
    }
    files.removeIf(isOutside); // on another drive, so named by an absolute path
    return copier.copy(files, [&](const QString& file, int attempt) {
        return numbered(folder, attempt) + '/' + root.relativeFilePath(file);
    });
}

/// Without its model, a sculpt is taken to have only the buffers and materials that share its name.
Model filesOfSculpt(const QString& path, const SculptModels& models) {
    if (const auto found = models.find(path); found != models.end())
        return {.materials = found->second->materials, .files = found->second->files};
    Model guessed{.files = {path}};
    for (const char* ending : {".bin", ".mtl"})
        if (const QString beside = path.left(path.lastIndexOf('.')) + ending; QFile::exists(beside))
            guessed.files << beside;
    return guessed;
}

/// Baked maps lie beside their preset, under its name. Where another file has such a name, they get a number.
Status copyBakedMaps(const BakeRecipe& recipe, const QString& presetPath, FileBatch& batch,
                     Relocations& relocations) {
    if (!recipe.isOn || recipe.output.isEmpty() || isOutputOf(presetPath, recipe.output))
        return success;
    const QString stem = outputBeside(presetPath);
    const BakedFiles files = findBakedFiles(recipe);
    int attempt = 1;
    const auto isFree = [&](const BakedFile& file) {
        const QString target = numbered(stem, attempt) + file.ending;
        return !QFile::exists(target) ||
               BakeSignature::of(target).value_or(BakeSignature()).ending == file.ending;
    };
    while (!isOutputOf(presetPath, numbered(stem, attempt)) || !std::ranges::all_of(files, isFree))
        ++attempt;
    const QString output = relocations[recipe.output] = numbered(stem, attempt);
    for (const BakedFile& file : files) {
        const Result<QByteArray> bytes = readFile(file.path, limits::imageFileBytes);
        if (Status added =
                bytes ? batch.add(relocations[file.path] = output + file.ending, *bytes) : bytes.error();
            !added)
            return added;
    }
    return success;
}

void relocate(QString& path, const Relocations& relocations) {
    if (const auto found = relocations.find(path); found != relocations.end())
        path = found->second;
}

Result<Relocations> saveWithCopies(const Preset& preset, const QString& path, const FileTest& needsCopy,
                                   const Model& model, FileBatch& batch, const SculptModels& sculpts = {}) {
    const QFileInfo target(absolutePath(path));
    const QString stem = outputBeside(path);
    Copier copier(batch);
    if (needsCopy(preset.preview.mesh) && !model.files.isEmpty())
        if (const Status copied = copyMesh(model, needsCopy, stem + "_mesh", copier); !copied)
            return copied.error();

    for (const QString& sculpt : preset.preview.bake.meshFiles())
        if (needsCopy(sculpt) && !copier.relocations.contains(sculpt))
            if (const Status copied =
                    copyMesh(filesOfSculpt(sculpt, sculpts), needsCopy, stem + "_sculpt", copier);
                !copied)
                return copied.error();
    if (const Status copied = copyBakedMaps(preset.preview.bake, path, batch, copier.relocations); !copied)
        return copied.error();

    for (const QString& image : imageFilesOf(preset)) {
        if (copier.relocations.contains(image) || !needsCopy(image) || !QFile::exists(image))
            continue;
        const QStringList tiles = withUdimTiles({image});
        const Status copied = copier.copy(tiles, [&](const QString& source, int attempt) {
            const QFileInfo file(safeFileName(fileName(source)));
            // A tile's number must stay at the end.
            const QString start = file.completeBaseName().chopped(tiles.size() > 1 ? qstrlen(".1001") : 0);
            return stem + "_textures/" + numbered(start, attempt) + file.fileName().mid(start.size());
        });
        if (!copied)
            return copied.error();
    }

    Preset saved = preset;
    relocate(saved, copier.relocations);
    const QByteArray bytes = matFileBytes(saved, path);
    if (bytes.size() > limits::presetFileBytes)
        return Error{
            tr("The preset would be larger than the limit of %1 MiB, so it was not saved. Export the "
               "model as glTF instead.")
                .arg(limits::presetFileBytes / limits::mebibyte),
            path};
    // The preset goes last, so that it never names a file that is not there yet.
    if (const Status added = batch.add(target.filePath(), bytes); !added)
        return added.error();
    if (const Status committed = batch.commit(); !committed)
        return committed.error();
    return copier.relocations;
}

} // namespace

bool isBundled(const QString& path) {
    // Not all of share/relievo, which under the prefix ~/.local holds the artist's own library too.
    return isInsideFolder(path, installedPath("share/relievo/presets"));
}

Result<Relocations> savePreset(const Preset& preset, const QString& path, const Scratch& scratch,
                               const Model& model, FileBatch* along) {
    if (!QFileInfo(path).dir().exists())
        return Error{tr("Its folder does not exist. Create it, or choose another."), path};
    FileBatch batch;
    const auto isFleeting = [&](const QString& file) { return scratch.holds(file) || isBundled(file); };
    return saveWithCopies(preset, path, isFleeting, model, along ? *along : batch);
}

Status saveWithAllFiles(const Preset& preset, const QString& path, const Model& model,
                        const FileTest& isCopied, const SculptModels& sculpts) {
    FileBatch batch;
    if (Status made = batch.makeFolder(QFileInfo(path).path()); !made)
        return made;
    const Result<Relocations> saved = saveWithCopies(preset, path, isCopied, model, batch, sculpts);
    return saved ? Status(success) : saved.error();
}

QStringList imageFilesOf(const Preset& preset) {
    QStringList images = QStringList{preset.preview.environment} + mapPaths(preset.material);
    for (const auto& [name, material] : preset.parts.value_or(std::map<QString, Material>()))
        images << mapPaths(material);
    images.removeIf(QDir::isRelativePath);
    images.removeDuplicates();
    return images;
}

void relocate(DocumentState& state, const Relocations& relocations) {
    relocate(state.preview, relocations);
    for (PartMaterial& part : state.parts) {
        relocate(part.material, relocations);
        if (part.own)
            relocate(*part.own, relocations);
    }
}

void relocate(Preset& preset, const Relocations& relocations) {
    relocate(preset.material, relocations);
    relocate(preset.preview, relocations);
    if (preset.parts)
        for (auto& [name, material] : *preset.parts)
            relocate(material, relocations);
}

void relocate(Material& material, const Relocations& relocations) {
    for (Map& map : material.maps.values)
        relocate(map.path, relocations);
}

void relocate(Preview& preview, const Relocations& relocations) {
    relocate(preview.mesh, relocations);
    relocate(preview.environment, relocations);
    for (QString& sculpt : preview.bake.sculpts)
        relocate(sculpt, relocations);
    relocate(preview.bake.cage, relocations);
    relocate(preview.bake.output, relocations);
}

} // namespace relievo
