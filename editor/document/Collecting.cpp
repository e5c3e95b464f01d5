#include "editor/document/Collecting.h"

#include "editor/document/PresetSaving.h"
#include "materials/model/MatFile.h"
#include "materials/textureset/ZipFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QTemporaryDir>

namespace relievo {

Result<QString> collectPreset(const Preset& preset, const QString& path, AssetCache& cache,
                              Progress& progress) {
    for (const QString& image : imageFilesOf(preset))
        if (!QFile::exists(image))
            return Error{tr("The file is missing, so nothing was collected. Locate it, or clear its slot."),
                         image};
    const Result<SharedModel> model = cache.model(preset.preview.mesh, progress);
    if (!model)
        return model.error();

    const QFileInfo target(absolutePath(path));
    const auto saveInto = [&](const QString& folder, const QString& name) -> Result<QString> {
        const QString presetPath = folder + '/' + safeFileName(name) + ".mat";
        if (const Status replaceable = checkMatReplaceable(presetPath); !replaceable)
            return replaceable.error();
        const Status saved = saveWithAllFiles(preset, presetPath, **model);
        return saved ? Result<QString>(presetPath) : saved.error();
    };
    if (fileExtension(path) != "zip")
        return saveInto(target.filePath(), target.fileName());

    const QTemporaryDir staging;
    if (!staging.isValid())
        return Error{tr("No temporary folder can be made (%1). Collect into a folder instead.")
                         .arg(staging.errorString()),
                     path};
    if (const Result<QString> saved = saveInto(staging.path(), target.completeBaseName()); !saved)
        return saved.error();
    const Status zipped = writeZip(staging.path(), target.filePath());
    return zipped ? Result<QString>(target.filePath()) : zipped.error();
}

} // namespace relievo
