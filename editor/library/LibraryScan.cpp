#include "editor/library/LibraryScan.h"

#include "editor/document/FileSorting.h"
#include "editor/document/LibrarySources.h"
#include "editor/document/PresetSaving.h"
#include "materials/core/Limits.h"
#include "materials/core/NamedPath.h"
#include "materials/image/ImageFile.h"

#include <QCollator>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace relievo {
namespace {

LibraryEntry ownedEntry(const QString& path, const QString& title, const QString& folder,
                        const FileStamp& stamp) {
    const QStringList keywords{title, QFileInfo(path).path().mid(folder.size()), fileExtension(path)};
    return {path, folder, title, keywords.join(' '), stamp, false};
}

LibraryEntry readEntry(const QString& path, const QString& folder, const FileStamp& stamp) {
    if (fileKind(path) != FileKind::Preset)
        return ownedEntry(path, QFileInfo(path).completeBaseName(), folder, stamp);
    const QByteArray text = QTextStream(readFileStart(path, limits::presetFileBytes)).readAll().toUtf8();
    const QJsonObject keys = QJsonDocument::fromJson(text).object();
    const QString name = keys["name"].toString();
    const QString title = isBundled(path) && !name.isEmpty() ? name : QFileInfo(path).completeBaseName();
    const QStringList keywords{title, QFileInfo(path).path().mid(folder.size()), name,
                               keys["shading"].toString()};
    LibraryEntry entry{path, folder, title, keywords.join(' '), stamp};
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (key.key().endsWith("_map") && !key->toString().isEmpty())
            entry.maps << namedPath(QFileInfo(path).dir(), key->toString());
    return entry;
}

/// But for the sets that a preset stands for already.
void addSets(const std::vector<QStringList>& imagesByFolder, const QString& folder,
             std::vector<LibraryEntry>& entries) {
    QSet<QString> used;
    for (const LibraryEntry& entry : entries)
        used.unite({entry.maps.begin(), entry.maps.end()});
    for (const QStringList& images : imagesByFolder)
        for (const TextureSet& set : librarySets(images))
            if (std::ranges::none_of(set.files,
                                     [&](const NamedTexture& file) { return used.contains(file.path); }))
                entries.push_back(ownedEntry(leadingFile(set), set.title, folder, {}));
}

/// Links to folders are followed, each place once. Images go to `imagesByFolder`.
QStringList findPresets(const QString& root, QSet<QString>& visited, std::vector<QStringList>& imagesByFolder,
                        LibraryScan& scan, Progress& progress) {
    QStringList presets;
    QStringList level{root};
    int fileCount = 0;
    for (int depth = 0; depth < limits::libraryDepth; ++depth) {
        for (const QString& folder : std::exchange(level, {})) {
            const QString place = QFileInfo(folder).canonicalFilePath();
            if (progress.abandoned || (!place.isEmpty() && visited.contains(place)))
                continue;
            visited << place;
            const qsizetype countBefore = presets.size();
            QStringList& images = imagesByFolder.emplace_back();
            for (QDirIterator files(folder, QDir::AllEntries | QDir::NoDotAndDotDot); files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                if (file.fileName().startsWith('.')) // Windows does not hide these
                    continue;
                if (++fileCount > limits::libraryEntries) {
                    scan.warnings << Error{
                        tr("The folder holds more than the limit of %1 files, so the library "
                           "shows only some of its presets. Add smaller folders instead.")
                            .arg(limits::libraryEntries),
                        root};
                    return presets;
                }
                const QString extension = fileExtension(file.fileName());
                if (file.isDir())
                    level << file.filePath();
                else if (QStringList{"mat", "tres", "zip"}.contains(extension) &&
                         !isOtherResource(file.filePath()))
                    presets << file.filePath();
                else if (imageExtensions().contains(extension))
                    images << file.filePath();
            }
            // A saved preset's own texture folder would only use up the system's watches.
            if (depth == 0 || !folder.endsWith("_textures") || presets.size() > countBefore)
                scan.folders << folder;
        }
    }
    if (!level.isEmpty() && !visited.contains(QFileInfo(level.front()).canonicalFilePath()))
        scan.warnings << Error{tr("The library looks %1 levels deep, and this folder lies deeper. Add it to "
                                  "the library to see its presets.")
                                   .arg(limits::libraryDepth),
                               level.front()};
    return presets;
}

} // namespace

LibraryScan scanLibrary(const QStringList& folders, const std::vector<LibraryEntry>& previous,
                        Progress& progress) {
    QHash<QString, const LibraryEntry*> known;
    for (const LibraryEntry& entry : previous)
        known[entry.path] = &entry;
    // Not the C locale, whose collator knows neither case nor numbers.
    QCollator order(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    order.setNumericMode(true);
    LibraryScan scan;
    QSet<QString> visited;
    for (const QString& folder : folders) {
        const auto first = std::ptrdiff_t(scan.entries.size());
        std::vector<QStringList> imagesByFolder;
        for (const QString& path : findPresets(folder, visited, imagesByFolder, scan, progress)) {
            if (progress.abandoned)
                return {};
            const FileStamp stamp = fileStamp(path);
            const LibraryEntry* entry = known.value(path);
            scan.entries.push_back(entry && entry->stamp == stamp && entry->folder == folder
                                       ? *entry
                                       : readEntry(path, folder, stamp));
        }
        addSets(imagesByFolder, folder, scan.entries);
        std::sort(scan.entries.begin() + first, scan.entries.end(),
                  [&](const LibraryEntry& a, const LibraryEntry& b) {
                      const int comparison = order.compare(a.title, b.title);
                      return comparison != 0 ? comparison < 0 : a.path < b.path;
                  });
    }
    return scan;
}

} // namespace relievo
