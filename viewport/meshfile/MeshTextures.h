#pragma once

#include "materials/core/Result.h"

struct aiTexture;

namespace relievo {

class Scratch;

/// Where a texture that the mesh at `meshPath` names is now. Exporters write paths of the machine they ran
/// on, so the name is also sought, in any case, beside the mesh and in the usual texture folders. If it is
/// nowhere, this gives the place that was named.
QString locateMeshTexture(const QString& name, const QString& meshPath);

/// Writes an embedded texture to the scratch folder, as `stem` with the right extension.
Result<QString> storeEmbeddedTexture(const aiTexture& texture, const QString& stem, Scratch& scratch);

} // namespace relievo
