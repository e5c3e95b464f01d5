#pragma once

#include "editor/document/Exporting.h"

namespace relievo {

/// HTML: the files with their sizes and channels, and what is lost.
QString exportSummary(const PreparedExport& prepared, const QString& folder);
/// One line: the memory on the GPU, and the normals' error if the export has its look.
QString shippedFigures(const PreparedExport& prepared);

} // namespace relievo
