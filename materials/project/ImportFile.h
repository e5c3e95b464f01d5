#pragma once

#include "materials/core/Result.h"
#include "materials/doctor/ImportSettings.h"

namespace relievo {

/// The .meta or .import beside an image. Empty if there is none.
QString importFileOf(const QString& image);

struct ImportFile {
    ImportSettings settings;
    /// By which Unity's materials name the image.
    QString guid;
};

Result<ImportFile> readImportFile(const QString& path);

/// The file's bytes, with only those values changed that make the engine take the image as a normal map.
Result<QByteArray> importFileForNormals(const QString& path);

} // namespace relievo
