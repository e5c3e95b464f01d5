#pragma once

#include "materials/image/Image.h"

#include <QByteArrayList>

namespace relievo {

/// RGB; RGB and alpha; one channel; red and green.
enum class BlockFormat { Bc1, Bc3, Bc4, Bc5 };

/// Throws std::bad_alloc, as the others do.
QByteArray compressBlocks(const Image& image, BlockFormat format);
/// What a GPU reads from them. BC5 gets the blue of a unit normal.
Image expandBlocks(const QByteArray& blocks, int width, int height, BlockFormat format);

/// `levels` are the blocks of each mip level, largest first. `note` goes into the header's spare 32 bytes.
QByteArray ddsFile(const QByteArrayList& levels, int width, int height, BlockFormat format,
                   QByteArrayView note);

} // namespace relievo
