#pragma once

#include "editor/document/Work.h"
#include "materials/core/Files.h"

namespace relievo {

/// A preset, as it was when it was opened or saved.
struct SavedFile {
    QString path;
    FileStamp stamp;
    bool operator==(const SavedFile&) const = default;
};

/// By `fileKey`.
using SavedFiles = std::map<QString, SavedFile>;

/// Of the current part. A lone part keeps its file whatever mesh it is put on.
inline QString fileKey(const Work& work) {
    return work.parts.size() > 1 ? work.currentPart().part : QString();
}

/// The current part's, with an empty path if it has none.
inline SavedFile currentFile(const SavedFiles& files, const Work& work) {
    const auto file = files.find(fileKey(work));
    return file == files.end() ? SavedFile() : file->second;
}

/// A document without its undo history: the work, and what of it is saved where.
struct Snapshot {
    Work work;
    Work saved;
    SavedFiles files;
};

} // namespace relievo
