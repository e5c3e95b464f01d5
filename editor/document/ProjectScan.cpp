#include "editor/document/ProjectScan.h"

#include "editor/document/FileSorting.h"
#include "editor/document/Formats.h"
#include "editor/document/MeshProcess.h"
#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/core/UdimNames.h"
#include "materials/exchange/common/TextureFinder.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/image/ImageFile.h"
#include "materials/model/ForeignMat.h"
#include "materials/model/MatFile.h"
#include "materials/model/Slots.h"
#include "materials/project/MaterialLinks.h"
#include "materials/project/ProjectWalk.h"
#include "viewport/gltf/GltfReader.h"
#include "viewport/meshcheck/MeshCheck.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>

namespace relievo {
namespace {

/// Assimp also claims extensions that projects use for other things, and .blend, which it cannot read.
bool isCheckedMesh(const QString& extension) {
    static const QStringList extensions{"gltf", "glb", "fbx", "obj", "dae", "ply", "stl", "3ds"};
    return extensions.contains(extension);
}

bool hasNormals(const Material& material) {
    return std::ranges::any_of(allSlots, [&](Slot slot) {
        return slotInfo(slot).content == Content::Normal && !material.maps[slot].path.isEmpty();
    });
}

} // namespace

/// Starts with the argument wherever the file lies in or under it, so that no temporary path is printed.
QString ProjectScan::Origin::shown(const QString& file) const {
    if (file == path)
        return argument;
    return isInsideFolder(file, path) ? QDir::cleanPath(argument + '/' + QDir(path).relativeFilePath(file))
                                      : file;
}

void ProjectScan::add(const QString& argument) {
    const Origin origin{argument, absolutePath(argument)};
    const FileKind kind = QFileInfo::exists(origin.path) ? fileKind(origin.path) : FileKind::Unknown;
    if (kind == FileKind::Folder) {
        addFolder({argument, origin.path, true});
    } else if (kind == FileKind::Zip) {
        if (const Result<QString> folder = unpackZip(origin.path, m_scratch, m_progress))
            addFolder({argument, *folder, true});
        else
            failures << folder.error();
    } else if (kind == FileKind::Image) {
        m_places.remove(origin.path); // each file that is named gets its own report
        targets[targetFor(origin.path, origin)].claim = Claim::Certain;
    } else if (kind == FileKind::Preset) {
        addPreset(origin.path, origin);
    } else if (kind == FileKind::ForeignMaterial) {
        addImported(origin.path, origin);
    } else if (kind == FileKind::Mesh) {
        addMeshes({{origin.path, origin}});
    } else if (const Result<SortedFiles> sorted = sortFiles({argument}, m_scratch, m_progress); !sorted) {
        failures << sorted.error();
    } else { // a name with <UDIM>
        for (const QString& tile : withUdimTiles(sorted->images))
            targets[targetFor(tile, origin)].claim = Claim::Certain;
    }
    takeProblemsOfIndex();
}

void ProjectScan::takeProblemsOfIndex() {
    warnings << std::exchange(m_index.warnings, {});
    failures << std::exchange(m_index.failures, {});
}

void ProjectScan::addFolder(const Origin& origin) {
    const auto isWanted = [&](const QString& path, bool isFolder) {
        const QString extension = fileExtension(path);
        return (isFolder ? path != skippedFolder
                         : imageExtensions().contains(extension) || isCheckedMesh(extension) ||
                               QStringList{"mat", "tres", "mtl"}.contains(extension)) &&
               !m_index.settingsFor(path).ignores(path);
    };
    const Result<WalkedFiles> walked = walkProject(origin.path, isWanted, m_progress);
    if (!walked)
        return failures.append(walked.error());
    failures << walked->unread;
    folders << walked->folders;
    if (walked->files.isEmpty() && walked->unread.isEmpty() &&
        m_index.settingsFor(origin.path + "/.").folder().isEmpty())
        failures << Error{
            tr("It holds no image, preset or mesh. Choose the folder or zip that has the textures."),
            origin.argument};
    // Folder by folder, so that each is listed once.
    std::map<QString, QStringList> imagesByFolder;
    QStringList materials;
    for (const QString& path : walked->files) {
        if (isCheckedMesh(fileExtension(path)))
            m_foundMeshes.emplace_back(path, origin);
        else if (imageExtensions().contains(fileExtension(path)))
            imagesByFolder[QFileInfo(path).path()] << path;
        else if (!isOtherResource(path))
            materials << path;
    }
    materialFiles << materials;
    for (const auto& [folder, images] : imagesByFolder)
        for (const QString& path : m_progress.abandoned ? QStringList() : images)
            targetFor(path, origin);
    for (const QString& path : materials)
        if (!m_progress.abandoned)
            isOwnPreset(path) ? addPreset(path, origin) : addLinks(path, origin);
}

std::size_t ProjectScan::targetFor(const QString& path, const Origin& origin) {
    if (!m_places.contains(path)) {
        m_places[path] = targets.size();
        MapTarget& target = targets.emplace_back(m_index.describe(path));
        target.shownAs = origin.shown(path);
        target.isPacked = m_scratch.holds(path);
    }
    return m_places[path];
}

std::vector<std::size_t> ProjectScan::addMaterial(const Material& material, const Origin& origin,
                                                  const QString& meshPath) {
    std::vector<std::size_t> places;
    for (const Slot slot : {Slot::Normal, Slot::DetailNormal, Slot::ClearcoatNormal}) {
        for (const QString& path : withUdimTiles({material.maps[slot].path})) {
            if (path.isEmpty() || (origin.isFound && m_index.settingsFor(path).ignores(path)))
                continue;
            const bool isNew = !m_places.contains(path);
            const MapUse own = normalMapUse(material, slot);
            MapTarget* target = &targets[targetFor(path, origin)];
            // Two materials that were named may read one file in two ways.
            if (!origin.isFound && !isNew &&
                (target->use.repairs != own.repairs || target->use.expected != own.expected)) {
                m_places.remove(path);
                target = &targets[targetFor(path, origin)];
            }
            places.push_back(m_places[path]);
            if (target->isPacked && !meshPath.isEmpty() && isNew)
                target->shownAs = origin.shown(meshPath) + '/' + fileName(path);
            target->isOptional = target->isOptional || (isNew && (origin.isFound || !meshPath.isEmpty()));
            // A found FBX or OBJ does not say which way green points, and may mean a bump map.
            const bool isSpecific = !origin.isFound || meshPath.isEmpty() || isGltfFile(meshPath);
            target->claim = std::max(target->claim, isSpecific ? Claim::Certain : Claim::Hinted);
            if (!isSpecific)
                continue;
            if (!origin.isFound || !target->use.shipped)
                target->use.expected = own.expected;
            target->use.repairs = own.repairs;
            target->use.isInMaterial =
                target->use.imported.importer == ImportSettings::Importer::None || !origin.isFound;
            if (const std::vector<ReliefMap> reliefs = reliefsOf(material);
                slot == Slot::Normal && !reliefs.empty())
                target->use.reliefs = reliefs;
        }
    }
    return places;
}

void ProjectScan::addPreset(const QString& path, const Origin& origin) {
    const Result<Preset> preset = readMatFile(path, warnings);
    if (!preset)
        return (origin.isFound ? warnings : failures).append(preset.error());
    addMaterial(preset->material, origin);
    for (const auto& [name, material] : preset->parts.value_or(std::map<QString, Material>()))
        addMaterial(material, origin);
}

void ProjectScan::addImported(const QString& path, const Origin& origin) {
    const ImportOptions options{.locate = TextureFinder()};
    const Result<ImportedMaterial> first = readForeignMaterial(path, options);
    if (!first)
        return failures.append(first.error());
    warnings << first->warnings;
    addMaterial(first->material, origin, path);
    if (first->choices.size() < 2)
        return;
    MtlLibraries library(options);
    library.add(path, warnings);
    for (const QString& name : first->choices.mid(1))
        addMaterial(library.read(name, warnings).value_or(Material()), origin, path);
}

void ProjectScan::addLinks(const QString& path, const Origin& origin) {
    Result<NormalMapLinks> links = readNormalMapLinks(path);
    if (!links) // an import knows more causes, such as a binary file
        return warnings.append(foreignMatProgram(readFileStart(path, foreignMatSignatureBytes)) ==
                                       "Unity (binary)"
                                   ? readForeignMaterial(path).error()
                                   : links.error());
    for (const QString& guid : links->unityGuids)
        links->paths << m_index.imageWithGuid(guid);
    for (const QString& image : links->paths) {
        if (m_places.contains(image))
            targets[m_places[image]].claim = Claim::Certain;
        else if (!image.isEmpty() && !QFileInfo::exists(image))
            warnings << Error{
                tr("Its normal map %1 is missing. Put it back, or choose another in the material.")
                    .arg(inQuotes(fileName(image))),
                origin.shown(path)};
    }
}

std::vector<std::size_t> ProjectScan::addMeshes(const std::vector<std::pair<QString, Origin>>& files) {
    std::vector<MeshSummary> summaries(files.size());
    parallelRanges(files.size(), 1, [&](std::size_t index, std::size_t) {
        const auto& [path, origin] = files[index];
        MeshSummary& summary = summaries[index] = std::as_const(knownMeshes).value(path);
        if (m_progress.abandoned || (knownMeshes.contains(path) && summary.stamp == fileStamp(path)))
            return;
        summary = {fileStamp(path)};
        const Result<Model> model = readMeshIsolated(path, m_scratch, m_progress);
        if (!model) {
            summary.failure = model.error();
            return;
        }
        summary.findings = checkMesh(model->mesh, model->hasProjectedUvs && origin.isFound);
        std::ranges::copy_if(model->materials, std::back_inserter(summary.materials), hasNormals);
        summary.warnings = model->warnings;
    });
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < files.size() && !m_progress.abandoned; ++index) {
        const auto& [path, origin] = files[index];
        const MeshSummary& summary = knownMeshes[path] = summaries[index];
        if (summary.failure) {
            (origin.isFound ? warnings : failures) << *summary.failure;
            continue;
        }
        if (!origin.isFound) // they are about drawing it
            warnings << summary.warnings;
        meshes.push_back({origin.shown(path), summary.findings});
        for (const Material& material : summary.materials)
            std::ranges::copy(addMaterial(material, origin, path), std::back_inserter(places));
    }
    takeProblemsOfIndex();
    return places;
}

std::vector<std::size_t> ProjectScan::readFoundMeshes() {
    return addMeshes(std::exchange(m_foundMeshes, {}));
}

bool isProjectFolder(const QString& folder, const Progress& progress) {
    constexpr int fewestSets = 8;
    const QDir top(folder);
    if (!QFileInfo(folder).isDir())
        return false;
    if (top.exists(projectFileName) || engineConventionOf(folder) ||
        (top.dirName() == "Assets" && top.exists("../ProjectSettings")))
        return true;
    QSet<QString> normalSets;
    QSet<QString> models;
    const auto note = [&](const QString& path, bool isFolder) {
        if (isCheckedMesh(fileExtension(path)))
            models << QFileInfo(path).completeBaseName();
        else if (imageExtensions().contains(fileExtension(path)))
            if (const TextureName name = readTextureName(path);
                name.uses == std::vector<SlotUse>{{Slot::Normal}})
                normalSets << QFileInfo(path).path() + '/' + name.set;
        return isFolder;
    };
    const bool isTooLargeToOpen = !walkProject(folder, note, progress, limits::folderEntries);
    return isTooLargeToOpen || (normalSets.size() >= fewestSets && models.size() != 1);
}

} // namespace relievo
