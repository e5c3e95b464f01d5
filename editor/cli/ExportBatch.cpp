#include "editor/cli/ExportBatch.h"

#include "editor/cli/HeldSignals.h"
#include "editor/document/PresetSaving.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Parallel.h"
#include "materials/core/UdimNames.h"
#include "materials/model/MatFile.h"
#include "materials/project/ProjectWalk.h"
#include "materials/textureset/TextureSet.h"

#include <QDir>
#include <QSet>

namespace relievo::cli {
namespace {

/// Two materials of one name would replace each other.
void nameApart(std::vector<ExportItem>& items) {
    const auto folderOf = [](const ExportItem& item) { return QFileInfo(item.request.files.front()).dir(); };
    std::vector<QDir> folders;
    for (ExportItem& item : items) {
        item.name = plainName(item.name.isEmpty() ? folderOf(item).dirName() : item.name);
        folders.push_back(folderOf(item));
    }
    // Each in a clash gets its folders' names, or a new material could take over an old one's files.
    for (bool isRenamed = true; std::exchange(isRenamed, false);) {
        QHash<QString, QSet<QString>> places;
        for (std::size_t index = 0; index < items.size(); ++index)
            places[items[index].name.toCaseFolded()] << folders[index].path();
        for (std::size_t index = 0; index < items.size(); ++index)
            if (const QString folder = folders[index].dirName();
                places[items[index].name.toCaseFolded()].size() > 1 && folders[index].cdUp()) {
                items[index].name = plainName(folder + '_' + items[index].name);
                isRenamed = true;
            }
    }
    // What is left are a preset and a set, or the like, in one folder.
    QHash<QString, int> counts;
    for (ExportItem& item : items)
        if (const int count = ++counts[item.name.toCaseFolded()]; count > 1)
            item.name += '_' + QString::number(count);
}

} // namespace

Result<std::vector<ExportItem>> findExportItems(const QStringList& arguments, const QString& skippedFolder) {
    const auto isPreset = [](const QString& path) {
        return fileExtension(path) == "mat" && fileKind(path) == FileKind::Preset && isOwnPreset(path);
    };
    const auto isWanted = [&](const QString& path, bool isFolder) {
        return isFolder
                   ? path != absolutePath(skippedFolder)
                   : (kindByExtension(path) == FileKind::Image && !isExportedImage(path)) || isPreset(path);
    };
    if (!std::ranges::all_of(arguments,
                             [&](const QString& path) { return QFileInfo(path).isDir() || isPreset(path); }))
        return std::vector<ExportItem>();
    QStringList files;
    for (const QString& argument : arguments) {
        const Result<WalkedFiles> walked =
            QFileInfo(argument).isDir()
                ? walkProject(absolutePath(argument), isWanted, HeldSignals::progress())
                : WalkedFiles{{absolutePath(argument)}};
        if (!walked)
            return walked.error();
        printWarnings(walked->unread);
        files << walked->files;
    }
    files.removeDuplicates();
    std::vector<ExportItem> items;
    QSet<QString> used;
    std::map<QString, QStringList> imagesByFolder;
    for (const QString& path : files) {
        if (!isPreset(path)) {
            imagesByFolder[QFileInfo(path).path()] << path;
            continue;
        }
        items.push_back({QFileInfo(path).completeBaseName(), {{path}}});
        Warnings unknownKeys; // opening it says them
        if (const Result<Preset> preset = readMatFile(path, unknownKeys))
            for (const QString& image : imageFilesOf(*preset))
                used << image;
    }
    for (const auto& [folder, images] : imagesByFolder) {
        for (const TextureSet& set : groupIntoSets(withoutFurtherUdimTiles(images))) {
            OpenRequest request{.isWholeSet = true};
            for (const NamedTexture& file : set.files)
                request.files << file.path;
            if (!namedSlots(set).empty() &&
                std::ranges::none_of(request.files, [&](const QString& path) { return used.contains(path); }))
                items.push_back({set.title, request});
        }
    }
    nameApart(items);
    return items;
}

ExitStatus exportItems(const std::vector<ExportItem>& items, const Format& format, const QString& folder,
                       const ExportOptions& options) {
    Progress& progress = HeldSignals::progress();
    FileBatch batch;
    std::mutex mutex;
    std::optional<Error> failure;
    std::vector<QStringList> paths(items.size());
    QSet<QString> taken;
    QStringList sources;
    const auto exportItem = [&](std::size_t index) -> Status {
        const ExportItem& item = items[index];
        AssetCache cache;
        Result<Inputs> inputs = openInputs(item.request, cache, false);
        if (!inputs)
            return inputs.error();
        // A folder's files are named after the materials, which in other presets may have the same names.
        for (PartMaterial& part : inputs->state.parts)
            if (format.extension.isEmpty())
                part.material.name =
                    inputs->state.parts.size() == 1 ? item.name : item.name + '_' + part.part;
        const QString path =
            format.extension.isEmpty() ? folder : QDir(folder).filePath(item.name + '.' + format.extension);
        const Result<PreparedExport> prepared =
            prepareExport(inputs->state, format, path, options, cache, progress);
        if (!prepared)
            return prepared.error();
        const std::lock_guard lock(mutex);
        for (const QString& loss : prepared->losses)
            printWarnings({{loss, item.name}});
        sources << prepared->sources;
        for (const QString& file : paths[index] = prepared->paths()) {
            if (taken.contains(file.toCaseFolded()))
                return Error{tr("Two materials would both write this file. Rename one, or put {name} in the "
                                "pattern of names."),
                             file};
            taken << file.toCaseFolded();
        }
        return stageExport(*prepared, batch);
    };
    std::atomic<bool> hasFailed = false;
    parallelRanges(items.size(), 1, [&](std::size_t index, std::size_t) {
        if (const Status done = hasFailed || progress.abandoned ? success : exportItem(index);
            !done && !hasFailed.exchange(true))
            failure = done.error();
    });
    if (failure || progress.abandoned)
        return fail({tr("%1 Nothing was exported.").arg(failure.value_or(Error()).cause),
                     failure.value_or(Error()).file});
    QStringList written;
    for (const QStringList& files : paths)
        written << files;
    if (const Status spared = checkNoneIsRead(written, sources); !spared)
        return fail(spared.error());
    if (const Status committed = batch.commit(); !committed)
        return fail(committed.error());
    printExportedFiles(written, folder);
    return Done;
}

void printExportedFiles(const QStringList& paths, const QString& output) {
    for (const QString& file : paths)
        printResult(QDir::isAbsolutePath(output) ? file : QDir().relativeFilePath(file));
}

} // namespace relievo::cli
