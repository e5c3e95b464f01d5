#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"
#include "editor/document/Formats.h"
#include "editor/document/ShippedLook.h"
#include "materials/exchange/templates/PackingTemplate.h"

namespace relievo {

class FileBatch;

struct ExportOptions {
    /// Empty for every part.
    QStringList parts;
    /// For a lone material without a name.
    QString fallbackName;
    ImageOptions images;
    /// For a format that has a `packing`, in place of that.
    std::optional<PackingTemplate> packing;
    bool makesLook = false;
};

/// An export that is ready, with nothing of it on disk yet, so that it can be shown first.
struct PreparedExport {
    /// Named by their whole paths, the materials' own files first.
    std::vector<ExportFiles::File> files;
    /// One sentence for each thing that the document has and the format cannot hold.
    QStringList losses;
    /// The parameters that `losses` speak of.
    QStringList droppedKeys;
    /// The files that are there already, with other content.
    QStringList replacedFiles;
    /// What the document is read from, which no export may replace.
    QStringList sources;
    /// The images land among the artist's files, under names that the artist did not choose.
    bool isInSharedFolder = false;
    /// Also those inside a GLB. They are named from the export's folder, and have no levels.
    std::vector<ExportFiles::WrittenImage> images;
    /// If it was asked for.
    std::shared_ptr<const ShippedLook> look;

    [[nodiscard]] QStringList paths() const;
};

/// `path` is the main file, or the format's folder. Needs no OpenGL, and may run on any thread.
Result<PreparedExport> prepareExport(const DocumentState& state, const Format& format, const QString& path,
                                     const ExportOptions& options, AssetCache& cache, Progress& progress);

/// Adds its new and changed files to the batch.
Status stageExport(const PreparedExport& prepared, FileBatch& batch);
/// Writes all the files or none, and makes their folders if need be.
Status writeExport(const PreparedExport& prepared, const Progress& progress);

} // namespace relievo
