#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

namespace relievo {

/// The bytes of a PNG, JPEG, TGA, TIFF, EXR or HDR, chosen by the extension of `path`. The samples are
/// written as they are, at the nearest depth that the format has: no gamma, no premultiplication.
Result<QByteArray> encodeImage(const Image& image, const QString& path);

/// Adds a note to a PNG that `encodeImage` made, with a checksum of all the rest.
void signPng(QByteArray& png, const QByteArray& note);
/// That note. Empty if the file has none, or another program has changed it since.
QByteArray pngSignature(const QString& path);

/// Encodes, and replaces the file atomically.
Status writeImage(const Image& image, const QString& path);

/// The depth at which `encodeImage` stores samples of depth `given`.
Result<Depth> storedDepth(Depth given, const QString& path);

} // namespace relievo
