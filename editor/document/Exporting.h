#pragma once

#include "editor/document/AssetCache.h"
#include "editor/document/DocumentState.h"

namespace relievo {

struct ExportTarget {
    /// As typed after `--to`.
    QString key;
    QString label;
    /// Without the dot. Empty if the target is a folder.
    QString extension;
};

const std::vector<ExportTarget>& exportTargets();

struct ExportReport {
    /// All that were written, the main one first.
    QStringList files;
    /// One sentence for each thing that the material uses and the target cannot hold.
    QStringList losses;
    /// The parameters that `losses` speak of.
    QStringList droppedKeys;
    /// With `EarlierExport::Keep`: a file that is in the way, so that nothing was written.
    QString keptFile;
};

enum class EarlierExport { Replace, Keep };

/// Writes the current part's material for another program: all the files or none, and never over a file that
/// the work comes from. A target's folder is made if need be. Needs no OpenGL, and may run on any thread.
Result<ExportReport> exportMaterial(const DocumentState& state, const ExportTarget& target,
                                    const QString& path, AssetCache& cache, Progress& progress,
                                    EarlierExport earlier = EarlierExport::Replace);

} // namespace relievo
