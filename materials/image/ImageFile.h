#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

namespace relievo {

/// Chooses the decoder by the file's first bytes, whatever its extension.
Result<Image> readImage(const QString& path);

/// In lower case, without dots.
const QStringList& imageExtensions();
bool startsLikeImage(const QString& path);

} // namespace relievo
