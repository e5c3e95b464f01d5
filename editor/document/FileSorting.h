#pragma once

#include "materials/core/Limits.h"
#include "materials/core/Progress.h"
#include "materials/core/Result.h"

namespace relievo {

class Scratch;

enum class FileKind { Image, Preset, Mesh, Folder, Zip, ForeignMaterial, Unknown };

/// By extension, and by the first bytes where that says nothing.
FileKind fileKind(const QString& path);

/// Of a material file: whether it is Relievo's, whole or damaged.
bool isOwnPreset(const QString& path);

/// What was given, with folders and zips replaced by what they stand for.
struct SortedFiles {
    /// Relievo's own, and other programs' material files.
    QStringList presets;
    QStringList meshes;
    /// Named one by one.
    QStringList images;
    /// Found in a folder or zip.
    QStringList foundImages;
    /// A mesh that lies with the found images, which the artist may want as well.
    QString meshBesideImages;
    /// Likewise another program's material.
    QString materialBesideImages;
    Warnings warnings;
};

Result<SortedFiles> sortFiles(const QStringList& paths, Scratch& scratch, Progress& progress);

/// Every image in the folder, at any depth. Fails if it holds more than `maxEntries` files and folders.
Result<QStringList> findImagesBelow(const QString& folder, int maxEntries = limits::searchedEntries);

} // namespace relievo
