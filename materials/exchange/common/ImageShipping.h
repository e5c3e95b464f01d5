#pragma once

#include "materials/core/Result.h"
#include "materials/exchange/common/PackedImage.h"
#include "materials/image/BlockCompression.h"

#include <QSize>

namespace relievo {

enum class ShippedFormat { Png, Tga, Jpg, Dds };
/// As typed, and as the files end.
const QStringList& shippedFormatKeys();

/// How an export's images are written.
struct ImageOptions {
    /// Of the longer side; 0 keeps each map's own.
    int size = 0;
    ShippedFormat format = ShippedFormat::Png;
    /// Of a PNG. None gives normals and height 16 bits if their sources have them.
    std::optional<Depth> depth;
    /// With {name}, {map} and {size}. Empty for the target's own names.
    QString names;
    /// What filtering averages out of the normals is added to roughness, so that far surfaces do not sparkle.
    bool roughensMips = false;
    bool operator==(const ImageOptions&) const = default;
};

/// Fails unless it has {map}, and no other braces or folders. `key` is what the message calls it.
Status checkNamePattern(const QString& pattern, const QString& key);

/// For roughening: the normals' mip chain, and their strength.
struct NormalSpread {
    std::vector<SharedImage> levels;
    double strength = 1;
};

struct ShippedImage {
    QByteArray bytes;
    QSize size;
    /// Such as "16 bits" or "BC5".
    QString encoding;
    /// With its mips, if the GPU gets it as it is.
    std::int64_t gpuBytes = 0;
    /// The mip chain as a GPU would read it, if that was asked for.
    std::vector<SharedImage> levels;
};

/// Resizes and encodes. JPEG must not be asked of an image with alpha. Throws std::bad_alloc.
ShippedImage shipImage(const PackedImage& packed, const ImageOptions& options, Edges edges,
                       const NormalSpread& spread, bool decodes);

BlockFormat blockFormatFor(const Image& image, Averaging averaging);
/// A DDS with its whole mip chain.
QByteArray ddsBytes(const SharedImage& image, Averaging averaging, BlockFormat format);

/// All shipped images are marked, so that a later export can tell them from an artist's own.
bool isExportedImage(const QString& path);

} // namespace relievo
