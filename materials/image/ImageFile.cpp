#include "materials/image/ImageFile.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/Decoders.h"

namespace relievo {
namespace {

/// TGA has no signature, so this asks whether the header's fields have legal values.
bool couldBeTga(const QByteArray& start) {
    return start.size() >= 18 && quint8(start[1]) <= 1 &&
           QByteArray("\x01\x02\x03\x09\x0A\x0B").contains(start[2]) &&
           QByteArray("\x08\x0F\x10\x18\x20").contains(start[16]);
}

std::optional<ImageFormat> formatOf(const QString& path) {
    using namespace std::string_view_literals;
    static constexpr std::pair<std::string_view, ImageFormat> signatures[] = {
        {"\x89PNG"sv, ImageFormat::Png}, {"\xFF\xD8\xFF"sv, ImageFormat::Jpeg},
        {"BM"sv, ImageFormat::Bmp},      {"#?R"sv, ImageFormat::Hdr},
        {"II*\0"sv, ImageFormat::Tiff},  {"MM\0*"sv, ImageFormat::Tiff},
        {"II+\0"sv, ImageFormat::Tiff},  {"MM\0+"sv, ImageFormat::Tiff},
        {"v/1\x01"sv, ImageFormat::Exr}, {"8BPS"sv, ImageFormat::Psd},
        {"DDS "sv, ImageFormat::Dds}};
    const QByteArray start = readFileStart(path, 18);
    for (const auto& [signature, format] : signatures)
        if (start.startsWith(QByteArrayView(signature)))
            return format;
    if (start.startsWith("RIFF") && start.mid(8, 4) == "WEBP")
        return ImageFormat::WebP;
    return couldBeTga(start) ? std::optional(ImageFormat::Tga) : std::nullopt;
}

Result<Image> decode(const QString& path) {
    if (const Status readable = checkReadable(path, limits::imageFileBytes); !readable)
        return readable.error();
    const std::optional<ImageFormat> format = formatOf(path);
    if (!format)
        return Error{tr("This is not an image that Relievo reads. Save it as PNG, JPEG, TGA, BMP, WebP, "
                        "TIFF, EXR, HDR, PSD or DDS.")};
    if (*format > ImageFormat::WebP)
        return decodeWithModule(path, *format);
    if (std::optional<Image> plain = *format == ImageFormat::Png ? decodePlainPng(path) : std::nullopt)
        return std::move(*plain);
    const Result<QByteArray> bytes = readFile(path, limits::imageFileBytes);
    if (!bytes)
        return bytes.error();
    return *format == ImageFormat::WebP ? decodeWebP(*bytes) : decodeWithStb(*bytes, *format);
}

} // namespace

Result<Image> readImage(const QString& path) {
    try {
        Result<Image> image = decode(path);
        if (!image)
            return Error{image.error().cause, path};
        return image;
    } catch (const std::bad_alloc&) {
        return Error{tr("There is not enough memory for this image. Close other programs, or scale it down."),
                     path};
    } catch (const std::exception& failure) {
        return Error{damagedImage(failure.what()).cause, path};
    }
}

const QStringList& imageExtensions() {
    static const QStringList extensions{"png", "jpg",  "jpeg", "tga", "bmp", "webp",
                                        "tif", "tiff", "exr",  "hdr", "psd", "dds"};
    return extensions;
}

bool startsLikeImage(const QString& path) {
    return formatOf(path).has_value();
}

} // namespace relievo
