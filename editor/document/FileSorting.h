#pragma once

#include "editor/document/Formats.h"
#include "materials/core/Progress.h"
#include "materials/core/Result.h"

namespace relievo {

class Scratch;

/// What was given, with folders and zips replaced by what they stand for.
struct SortedFiles {
    /// Relievo's own, and other programs' material files.
    QStringList presets;
    QStringList meshes;
    /// Named one by one.
    QStringList images;
    /// Found in a folder or zip.
    QStringList foundImages;
    /// Those that lie with the found images, the most faithful formats first.
    QStringList meshesBesideImages;
    /// Another program's material that lies with them.
    QString materialBesideImages;
    Warnings warnings;
};

Result<SortedFiles> sortFiles(const QStringList& paths, Scratch& scratch, Progress& progress);

/// Gives the new folder in `scratch` that holds its files.
Result<QString> unpackZip(const QString& path, Scratch& scratch, Progress& progress);

/// Godot keeps every kind of resource in .tres files.
bool isOtherResource(const QString& path);

} // namespace relievo
