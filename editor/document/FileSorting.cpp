#include "editor/document/FileSorting.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/Scratch.h"
#include "materials/core/UdimNames.h"
#include "materials/textureset/ZipFile.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

namespace relievo {
namespace {

bool isBlendFile(const QString& path) {
    return fileExtension(path) == "blend";
}

/// A download often has its model in several formats. Lower is better: it keeps more of the materials.
qsizetype rankOfMesh(const QString& path) {
    return -QStringList{"dae", "obj", "fbx", "gltf", "glb"}.indexOf(fileExtension(path));
}

/// A folder means its images, in subfolders too. A Relievo preset counts only if no image is at its level or
/// above, a mesh only if there is neither, and another program's material only if there is nothing else.
Status addFolder(const QString& folder, const QString& shownAs, SortedFiles& sorted) {
    QStringList images;
    QStringList presets;
    QStringList meshes;
    QStringList level{folder};
    int entryCount = 0;
    const auto hasOwnPreset = [&] { return std::any_of(presets.begin(), presets.end(), isOwnPreset); };
    for (int depth = 0; depth < limits::folderDepth && (!images.isEmpty() || !hasOwnPreset()); ++depth) {
        for (const QString& parent : std::exchange(level, {})) {
            for (QDirIterator entries(parent, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
                const QFileInfo entry = entries.nextFileInfo();
                if (++entryCount > limits::folderEntries)
                    return Error{tr("The folder holds more than the limit of %1 files. Drop the folder of "
                                    "one material.")
                                     .arg(limits::folderEntries),
                                 shownAs};
                if (entry.fileName().startsWith('.') || entry.fileName() == "__MACOSX")
                    continue;
                if (entry.isDir())
                    level << entry.filePath();
                else if (const FileKind kind = kindByExtension(entry.filePath()); kind == FileKind::Image)
                    images << entry.filePath();
                else if (kind == FileKind::Mesh)
                    meshes << entry.filePath();
                else if (kind == FileKind::Preset || kind == FileKind::ForeignMaterial)
                    presets << entry.filePath();
            }
        }
    }
    presets.removeIf(isOtherResource);
    if (hasOwnPreset())
        presets.removeIf(std::not_fn(isOwnPreset));
    presets.sort();
    meshes.sort();
    // Downloads often hold a .blend, which cannot be read, beside a mesh that can.
    if (!images.isEmpty() || !std::all_of(meshes.begin(), meshes.end(), isBlendFile))
        meshes.removeIf(isBlendFile);
    if (!images.isEmpty()) {
        if (!level.isEmpty())
            sorted.warnings << Error{tr("Only its first %1 levels were searched. For textures that lie "
                                        "deeper, choose their own folder.")
                                         .arg(limits::folderDepth),
                                     shownAs};
        sorted.foundImages << images;
        std::ranges::stable_sort(meshes, {}, rankOfMesh);
        sorted.meshesBesideImages = meshes;
        if (const auto found = std::find_if(presets.begin(), presets.end(), isForeignMaterial);
            found != presets.end())
            sorted.materialBesideImages = *found;
    } else if (hasOwnPreset() || (!presets.isEmpty() && meshes.isEmpty())) {
        sorted.presets << presets;
    } else if (!meshes.isEmpty()) {
        sorted.meshes << meshes;
    } else if (!level.isEmpty()) {
        return Error{
            tr("Its first %1 levels hold no image, preset or mesh, and deeper ones are not searched. "
               "Choose the folder that has the textures.")
                .arg(limits::folderDepth),
            shownAs};
    } else {
        return Error{tr("It holds no image, preset or mesh. Choose the folder or zip that has the textures."),
                     shownAs};
    }
    return success;
}

Status addZip(const QString& path, SortedFiles& sorted, Scratch& scratch, Progress& progress) {
    const Result<QString> folder = unpackZip(path, scratch, progress);
    return folder ? addFolder(*folder, path, sorted) : folder.error();
}

} // namespace

Result<QString> unpackZip(const QString& path, Scratch& scratch, Progress& progress) {
    const Result<QString> parent = scratch.newFolder();
    if (!parent)
        return parent.error();
    // Named after the zip, so that messages about its files say where they came from.
    QString folder = *parent + '/' + safeFileName(fileName(path));
    if (const Status extracted = extractZip(path, folder, progress); !extracted)
        return extracted.error();
    return folder;
}

Result<SortedFiles> sortFiles(const QStringList& paths, Scratch& scratch, Progress& progress) {
    SortedFiles sorted;
    QStringList given;
    for (const QString& path : paths)
        given << firstUdimTile(absolutePath(path));
    given.removeDuplicates();
    qsizetype unknownCount = 0;
    for (const QString& path : given) {
        if (!QFileInfo::exists(path))
            return checkReadable(path, 0).error();
        Status added = success;
        switch (fileKind(path)) {
        case FileKind::Image:
            sorted.images << path;
            break;
        case FileKind::Preset:
        case FileKind::ForeignMaterial:
            sorted.presets << path;
            break;
        case FileKind::Mesh:
            sorted.meshes << path;
            break;
        case FileKind::Folder:
            added = addFolder(path, path, sorted);
            break;
        case FileKind::Zip:
            added = addZip(path, sorted, scratch, progress);
            break;
        case FileKind::Unknown:
            ++unknownCount;
            sorted.warnings << Error{
                tr("This is not a kind of file that Relievo opens. Use an image, a mesh, a material (.%1), a "
                   "folder or a zip.")
                    .arg(extensionsOf({FileKind::Preset, FileKind::ForeignMaterial}).join(", .")),
                path};
            break;
        }
        if (!added)
            return added.error();
    }
    if (!given.isEmpty() && unknownCount == given.size())
        return sorted.warnings.front();
    return sorted;
}

bool isOtherResource(const QString& path) {
    static const QRegularExpression material("Material3D|SpatialMaterial");
    return fileExtension(path) == "tres" &&
           !QTextStream(readFileStart(path, 256)).readAll().contains(material);
}

} // namespace relievo
