#include "materials/project/ProjectWalk.h"

#include "materials/core/Files.h"

#include <QDir>
#include <QSet>

#include <filesystem>

namespace relievo {
namespace {

bool isGenerated(const QFileInfo& folder) {
    static const QStringList unitys{"Library", "Temp", "Logs"};
    return folder.fileName() == "__MACOSX" ||
           (unitys.contains(folder.fileName()) && folder.dir().exists("ProjectSettings"));
}

} // namespace

// Not QDirIterator: it passes over a folder that it may not read, and a name that is not UTF-8, without a
// word.
Result<WalkedFiles> walkProject(const QString& top, const std::function<bool(const QString&, bool)>& isWanted,
                                const Progress& progress, int maxEntries) {
    WalkedFiles walked{.folders = {absolutePath(top)}};
    QSet<QString> visited; // links may form a ring
    int entryCount = 0;
    for (qsizetype next = 0; next < walked.folders.size() && !progress.abandoned; ++next) {
        const QFileInfo folder(walked.folders[next]);
        if (visited.contains(folder.canonicalFilePath()))
            continue;
        visited << folder.canonicalFilePath();
        std::error_code failure;
        for (std::filesystem::directory_iterator entry(folder.filesystemFilePath(), failure), end;
             !failure && entry != end; entry.increment(failure)) {
            if (++entryCount > maxEntries)
                return Error{
                    tr("The folder holds more than the limit of %1 files. Check its subfolders one by one.")
                        .arg(maxEntries),
                    top};
            const QFileInfo info(entry->path());
            std::error_code isUnknown;
            const bool isFolder = entry->is_directory(isUnknown);
            if (info.fileName().startsWith('.') || (isFolder && isGenerated(info)) ||
                !isWanted(info.filePath(), isFolder))
                continue;
            if (info.filesystemFilePath() != entry->path())
                walked.unread << Error{tr("Its name is not UTF-8, so it cannot be opened. Rename it."),
                                       info.filePath()};
            else
                (isFolder ? walked.folders : walked.files) << info.filePath();
        }
        if (failure)
            walked.unread << Error{tr("The folder cannot be read (%1). Check its permissions.")
                                       .arg(QString::fromLocal8Bit(failure.message())),
                                   folder.filePath()};
    }
    walked.files.sort();
    return walked;
}

} // namespace relievo
