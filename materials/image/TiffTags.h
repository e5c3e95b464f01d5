#pragma once

#include <QString>

namespace relievo {

/// Whether a TIFF says that its colours are multiplied by alpha. OpenImageIO takes a spare channel for that
/// too.
bool isPremultipliedTiff(const QString& path);

/// A 1-bit TIFF may leave out its depth, which OpenImageIO then takes for 8. This gives the bytes of such a
/// file with the depth stated, and none for any other.
QByteArray tiffWithStatedDepth(const QString& path);

} // namespace relievo
