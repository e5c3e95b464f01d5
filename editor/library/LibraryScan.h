#pragma once

#include "materials/core/Files.h"
#include "materials/core/Progress.h"

#include <vector>

namespace relievo {

struct LibraryEntry {
    QString path;
    /// The library folder that it was found in or beneath.
    QString folder;
    /// The file's name without ".mat"; for a built-in preset, its material's name.
    QString title;
    /// What a search looks through: the title, the subfolders, the material's name and its shading model.
    QString keywords;
    FileStamp stamp;
    /// Otherwise it is a set, a zip or another program's material, whose files the library leaves alone.
    bool isPreset = true;
    /// Of a preset.
    QStringList maps;
    bool operator==(const LibraryEntry&) const = default;
};

struct LibraryScan {
    /// Folder by folder, and within each by title.
    std::vector<LibraryEntry> entries;
    /// Those in which a new preset would count.
    QStringList folders;
    Warnings warnings;
};

/// Finds the presets, texture sets, zips and other programs' materials beneath `folders`. Those that are
/// unchanged since `previous` are not read again.
LibraryScan scanLibrary(const QStringList& folders, const std::vector<LibraryEntry>& previous,
                        Progress& progress);

} // namespace relievo
