#include "editor/library/LibraryScan.h"

#include "editor/document/PresetSaving.h"
#include "materials/core/Limits.h"

#include <QCollator>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace relievo {
namespace {

LibraryEntry readEntry(const QString& path, const QString& folder, const FileStamp& stamp) {
    const QByteArray text = QTextStream(readFileStart(path, limits::presetFileBytes)).readAll().toUtf8();
    const QJsonObject keys = QJsonDocument::fromJson(text).object();
    const QString name = keys["name"].toString();
    const QString title = isBundled(path) && !name.isEmpty() ? name : QFileInfo(path).completeBaseName();
    const QStringList keywords{title, QFileInfo(path).path().mid(folder.size()), name,
                               keys["shading"].toString()};
    return {path, folder, title, keywords.join(' '), stamp};
}

/// Links to folders are followed, each place once.
QStringList findPresets(const QString& root, QSet<QString>& visited, LibraryScan& scan, Progress& progress) {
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
            for (QDirIterator files(folder, QDir::AllEntries | QDir::NoDotAndDotDot); files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                if (++fileCount > limits::libraryEntries) {
                    scan.warnings << Error{
                        tr("The folder holds more than the limit of %1 files, so the library "
                           "shows only some of its presets. Add smaller folders instead.")
                            .arg(limits::libraryEntries),
                        root};
                    return presets;
                }
                if (file.isDir())
                    level << file.filePath();
                else if (file.fileName().endsWith(".mat", Qt::CaseInsensitive))
                    presets << file.filePath();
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
        for (const QString& path : findPresets(folder, visited, scan, progress)) {
            if (progress.abandoned)
                return {};
            const FileStamp stamp = fileStamp(path);
            const LibraryEntry* entry = known.value(path);
            scan.entries.push_back(entry && entry->stamp == stamp && entry->folder == folder
                                       ? *entry
                                       : readEntry(path, folder, stamp));
        }
        std::sort(scan.entries.begin() + first, scan.entries.end(),
                  [&](const LibraryEntry& a, const LibraryEntry& b) {
                      const int comparison = order.compare(a.title, b.title);
                      return comparison != 0 ? comparison < 0 : a.path < b.path;
                  });
    }
    return scan;
}

} // namespace relievo
