#include "editor/cli/CheckTargets.h"

#include "editor/cli/HeldSignals.h"
#include "editor/document/FileSorting.h"
#include "editor/document/MeshProcess.h"
#include "materials/core/Files.h"
#include "materials/exchange/common/TextureFinder.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/model/MatFile.h"
#include "materials/model/Slots.h"
#include "materials/textureset/TextureName.h"
#include "viewport/meshcheck/MeshCheck.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>

namespace relievo::cli {
namespace {

/// Starts with the argument wherever the file lies in or under it, so that no temporary path is printed.
QString shownPath(const QString& path, const QString& argument) {
    const QString given = absolutePath(argument);
    if (path == given)
        return argument;
    if (isInsideFolder(path, given))
        return QDir::cleanPath(argument + '/' + QDir(given).relativeFilePath(path));
    const QString zipFolder = '/' + safeFileName(fileName(given)) + '/';
    return path.contains(zipFolder) ? argument + '/' + path.section(zipFolder, 1) : path;
}

void addFoundImage(const QString& path, const QString& argument, CheckTargets& targets) {
    const TextureName name = readTextureName(path);
    const bool isNamedNormal =
        !name.uses.empty() && slotInfo(name.uses.front().slot).content == Content::Normal;
    if (!name.isUnwanted && (isNamedNormal || name.uses.empty() || name.isDoubtful))
        targets.add({path, shownPath(path, argument), {name.convention}, !isNamedNormal || name.isDoubtful});
}

void addMaterial(const Material& material, const QString& argument, bool isOptional, CheckTargets& targets) {
    for (const Slot slot : {Slot::Normal, Slot::DetailNormal}) {
        const QString& path = material.maps[slot].path;
        MapUse use = normalMapUse(material);
        if (slot == Slot::DetailNormal)
            use.repairs = {};
        const auto isSame = [&](std::size_t map) { return targets.maps[map].use == use; };
        if (!path.isEmpty() && std::ranges::none_of(targets.mapsByPath.values(path), isSame))
            targets.add({path, shownPath(path, argument), use, false, isOptional});
    }
}

void addPreset(const QString& path, const QString& argument, CheckTargets& targets) {
    const Result<Preset> preset = readMatFile(path, targets.warnings);
    if (!preset) {
        targets.failures << preset.error();
        return;
    }
    addMaterial(preset->material, argument, false, targets);
    for (const auto& [name, material] : preset->parts.value_or(std::map<QString, Material>()))
        addMaterial(material, argument, false, targets);
}

void addForeignMaterials(const QString& path, const QString& argument, CheckTargets& targets) {
    const ImportOptions options{.locate = TextureFinder()};
    const Result<ImportedMaterial> first = readForeignMaterial(path, options);
    if (!first) {
        targets.failures << first.error();
        return;
    }
    targets.warnings << first->warnings;
    addMaterial(first->material, argument, true, targets);
    std::vector<Material> others;
    for (const QString& name : first->choices.mid(1))
        others.push_back({.name = name});
    MtlLibraries library(options);
    library.add(path, targets.warnings);
    for (Material& other : others)
        other = library.read(other.name, targets.warnings).value_or(other);
    for (const Material& material : others)
        addMaterial(material, argument, true, targets);
}

/// A drop looks only a few levels down, for one material. A check must pass over no map of a whole project.
Result<SortedFiles> sortArgument(const QString& argument, Scratch& scratch, Progress& progress) {
    Result<SortedFiles> sorted = sortFiles({argument}, scratch, progress);
    if (!QFileInfo(argument).isDir() ||
        (sorted && std::any_of(sorted->presets.begin(), sorted->presets.end(), isOwnPreset)))
        return sorted;
    const Result<QStringList> images = findImagesBelow(argument);
    if (!images)
        return images.error();
    if (images->isEmpty())
        return sorted;
    return SortedFiles{.foundImages = *images};
}

void addArgument(const QString& argument, Scratch& scratch, CheckTargets& targets) {
    Progress& progress = HeldSignals::progress();
    Result<SortedFiles> sorted = sortArgument(argument, scratch, progress);
    if (!sorted) {
        targets.failures << sorted.error();
        return;
    }
    targets.warnings << sorted->warnings;
    for (const QString& path : sorted->images)
        targets.add({path, argument, {readTextureName(path).convention}});
    sorted->foundImages.sort();
    for (const QString& path : sorted->foundImages)
        addFoundImage(path, argument, targets);
    for (const QString& path : sorted->presets) {
        if (isForeignMaterial(path))
            addForeignMaterials(path, argument, targets);
        else
            addPreset(path, argument, targets);
    }
    for (const QString& path : sorted->meshes) {
        const Result<Model> model = readMeshIsolated(path, scratch, progress);
        if (!model) {
            targets.failures << model.error();
            continue;
        }
        targets.warnings << model->warnings;
        targets.meshes.push_back({shownPath(path, argument), checkMesh(model->mesh, false)});
        for (const Material& material : model->materials)
            addMaterial(material, argument, true, targets);
    }
}

} // namespace

CheckTargets findCheckTargets(const QStringList& arguments, Scratch& scratch) {
    CheckTargets targets;
    for (const QString& argument : arguments)
        addArgument(argument, scratch, targets);
    return targets;
}

} // namespace relievo::cli
