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

/// A document without its undo history: the work, and what of it is saved where.
struct Snapshot {
    Work work;
    Work saved;
    SavedFiles files;
};

} // namespace relievo
