#include "materials/project/ProjectWalk.h"

#include "materials/core/Files.h"
#include "materials/platform/Platform.h"

#include <QDir>
#include <QSet>

namespace relievo {
namespace {

bool isGenerated(const QFileInfo& folder) {
    static const QStringList unitys{"Library", "Temp", "Logs"};
    return folder.fileName() == "__MACOSX" ||
           (unitys.contains(folder.fileName()) && folder.dir().exists("ProjectSettings"));
}

} // namespace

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
        const QDir parent(folder.filePath());
        const QString failure =
            platform::listFolder(folder.filePath(), [&](const platform::FolderEntry& entry) {
                const QString path = parent.filePath(entry.name);
                if (!entry.name.startsWith('.') && !(entry.isFolder && isGenerated(QFileInfo(path))) &&
                    isWanted(path, entry.isFolder)) {
                    if (entry.isReachable)
                        (entry.isFolder ? walked.folders : walked.files) << path;
                    else
                        walked.unread
                            << Error{tr("Its name is not UTF-8, so it cannot be opened. Rename it."), path};
                }
                return ++entryCount <= maxEntries;
            });
        if (entryCount > maxEntries)
            return Error{
                tr("The folder holds more than the limit of %1 files. Check its subfolders one by one.")
                    .arg(maxEntries),
                top};
        if (!failure.isEmpty())
            walked.unread << Error{tr("The folder cannot be read (%1). Check its permissions.").arg(failure),
                                   folder.filePath()};
    }
    walked.files.sort();
    return walked;
}

} // namespace relievo
