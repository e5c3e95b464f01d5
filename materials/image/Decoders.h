#pragma once

#include "materials/core/Result.h"
#include "materials/image/Image.h"

#include <optional>

namespace relievo {

enum class ImageFormat { Png, Jpeg, Tga, Bmp, Hdr, WebP, Tiff, Exr, Psd, Dds };

// The decoders behind ImageFile.h. Their errors give the cause; the caller adds the file.
Result<Image> decodeWithStb(const QByteArray& bytes, ImageFormat format);
/// None for a palette, a colour key, interlacing, under 8 bits, or any fault: those are for `decodeWithStb`.
std::optional<Image> decodePlainPng(const QString& path);
/// A DDS of plain pixels that lacks a colour channel, on which OpenImageIO never returns. None for any other.
std::optional<Result<Image>> decodeMaskedDds(const QString& path);
Result<Image> decodeWebP(const QByteArray& bytes);
Result<Image> decodeWithModule(const QString& path, ImageFormat format);
Result<QByteArray> encodeWithModule(const Image& image, ImageFormat format);

Status checkImageSize(std::int64_t width, std::int64_t height);
Error damagedImage(const QString& detail);
Error unreadableVariety(const QString& detail);

} // namespace relievo
