#pragma once

#include "editor/document/DocumentState.h"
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
inline QString fileKey(const DocumentState& state) {
    return state.parts.size() > 1 ? state.currentPart().part : QString();
}

/// The current part's, with an empty path if it has none.
inline SavedFile currentFile(const SavedFiles& files, const DocumentState& state) {
    const auto file = files.find(fileKey(state));
    return file == files.end() ? SavedFile() : file->second;
}

/// A document without its undo history: the work, and what of it is saved where.
struct Snapshot {
    DocumentState state;
    DocumentState saved;
    SavedFiles files;
};

} // namespace relievo
