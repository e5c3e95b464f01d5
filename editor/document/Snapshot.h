#pragma once

#include "editor/document/DocumentState.h"
#include "materials/core/Files.h"

namespace relievo {

/// What a document counts as unmodified against: its file's content, or what it started from.
struct Baseline {
    DocumentState state;
    /// Its path is empty for a document that has no file yet.
    StampedFile file;

    bool operator==(const Baseline&) const = default;
};

/// A document without its undo history.
struct Snapshot {
    DocumentState state;
    Baseline baseline;

    bool operator==(const Snapshot&) const = default;
};

} // namespace relievo
