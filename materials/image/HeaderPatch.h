#pragma once

#include <QString>

namespace relievo {

// OpenImageIO refuses or trims some files that it reads whole under another header. These give the bytes of
// such a file with that header, and none for any other file.

/// OpenImageIO 2.4 knows BC1 to BC3 and plain pixels only under the header from before DX10, and BC7 only
/// without the sRGB label.
QByteArray ddsWithKnownHeader(const QString& path);

/// Game artists keep masks in an RGB document's spare "Alpha 1" channel, which OpenImageIO shows only in a
/// multichannel document.
QByteArray psdAsMultichannel(const QString& path);

/// A PSD of one grey pixel whose bytes count up from 1, if this PSD has run-length coded samples of 16 or 32
/// bits; with as many bits.
QByteArray psdByteOrderProbe(const QString& path);

/// Whether a PSD says that its flattened picture is only a white placeholder.
bool psdLacksPicture(const QString& path);

/// A DDS's DXGI_FORMAT number; 0 if it has only the older header.
quint32 dxgiFormatOf(const QByteArray& dds);

} // namespace relievo
