#pragma once

#include "editor/cli/OpenInputs.h"
#include "editor/document/Exporting.h"

namespace relievo::cli {

/// One material or model of many.
struct ExportItem {
    QString name;
    OpenRequest request;
};

/// If the arguments are presets and folders: those presets, the ones in the folders, and the texture sets
/// there that no preset uses and no export wrote. `skippedFolder` is where the results go.
Result<std::vector<ExportItem>> findExportItems(const QStringList& arguments, const QString& skippedFolder);

/// Exports them side by side into `folder`, all or none, and prints the files.
ExitStatus exportItems(const std::vector<ExportItem>& items, const Format& format, const QString& folder,
                       const ExportOptions& options);

void printExportedFiles(const QStringList& paths, const QString& output);

} // namespace relievo::cli
