#include "editor/document/Collecting.h"

#include "editor/document/ModelParts.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "materials/model/MatFile.h"
#include "materials/textureset/ZipFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QScopeGuard>
#include <QSet>

#include <algorithm>

namespace relievo {
namespace {

/// The copy of a mesh may name its textures by paths that hold on this computer only. So the preset names
/// them too, unless they are inside the mesh's file.
Preset selfContainedPreset(const DocumentState& state, const Scratch& scratch) {
    const QString aboveMesh = QFileInfo(QFileInfo(state.preview.mesh).path()).path();
    const auto isEmbedded = [&](const QString& map) {
        return scratch.holds(map) && !(scratch.holds(aboveMesh) && isInsideFolder(map, aboveMesh));
    };
    return presetOf(state, [&](const PartMaterial& part) {
        return part.isEdited() || !std::ranges::all_of(mapPaths(part.material), isEmbedded);
    });
}

/// A preset or mesh from elsewhere can name any file as a map, and what is collected is passed on to others.
Status checkImages(const Preset& preset, AssetCache& cache, const Progress& progress) {
    for (const QString& path : imageFilesOf(preset)) {
        if (progress.abandoned)
            return Error{tr("Collecting was cancelled.")};
        if (!QFile::exists(path))
            return Error{tr("The file is missing, so nothing was collected. Locate it, or clear its slot."),
                         path};
        if (const Result<SharedImage> image = cache.image(path); !image)
            return Error{tr("Nothing was collected, because this is not a readable image. Replace it, or "
                            "clear its slot. %1")
                             .arg(image.error().cause),
                         path};
    }
    return success;
}

} // namespace

Result<QString> collectDocument(DocumentState state, const QString& path, AssetCache& cache,
                                Progress& progress) {
    const Result<SharedModel> model = cache.model(state.preview.mesh, progress);
    if (!model)
        return model.error();
    if (isFileSource(state.preview.mesh))
        followModel(state, **model);
    const Preset preset = selfContainedPreset(state, cache.scratch());
    if (const Status readable = checkImages(preset, cache, progress); !readable)
        return readable.error();
    QStringList named = imageFilesOf(preset) + (*model)->files;
    SculptModels sculpts;
    for (const QString& sculpt : preset.preview.bake.meshFiles()) {
        const Result<SharedModel> read = cache.model(sculpt, progress, MeshRole::Sculpt);
        if (!read)
            return read.error();
        named << (sculpts[sculpt] = *read)->files;
    }
    // The rest are the mesh's own maps that no part uses any more.
    const FileTest isCopied = [&, needed = QSet(named.begin(), named.end())](const QString& file) {
        return needed.contains(file) || (isFileSource(file) && cache.image(file));
    };

    const QFileInfo target(absolutePath(path));
    const auto saveInto = [&](const QString& folder, const QString& name) -> Result<QString> {
        const QString presetPath = folder + '/' + safeFileName(name) + ".mat";
        if (const Status replaceable = checkMatReplaceable(presetPath); !replaceable)
            return replaceable.error();
        const Status saved = saveWithAllFiles(preset, presetPath, **model, isCopied, sculpts);
        return saved ? Result<QString>(presetPath) : saved.error();
    };
    if (fileExtension(path) != "zip")
        return saveInto(target.filePath(), target.fileName());

    const Result<QString> staging = cache.scratch().newFolder();
    if (!staging)
        return staging.error();
    const auto cleanUp = qScopeGuard([&] { QDir(*staging).removeRecursively(); });
    if (const Result<QString> saved = saveInto(*staging, target.completeBaseName()); !saved)
        return saved.error();
    const Status zipped = writeZip(*staging, target.filePath());
    return zipped ? Result<QString>(target.filePath()) : zipped.error();
}

} // namespace relievo
