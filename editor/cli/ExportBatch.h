#pragma once

#include "editor/cli/OpenInputs.h"
#include "editor/document/Exporting.h"

namespace relievo::cli {

/// One material or model of many.
struct ExportItem {
    QString name;
    OpenRequest request;
};

/// The presets among the arguments or below a folder that is the only one, and that folder's texture sets
/// which no preset uses. `skippedFolder` is where the results go.
Result<std::vector<ExportItem>> findExportItems(const QStringList& arguments, const QString& skippedFolder);

/// Exports them side by side into `folder`, all or none, and prints the files.
ExitStatus exportItems(const std::vector<ExportItem>& items, const Format& format, const QString& folder,
                       const ExportOptions& options);

void printExportedFiles(const QStringList& paths, const QString& output);

} // namespace relievo::cli
