#include "materials/core/Files.h"
#include "materials/image/Decoders.h"
#include "materials/image/HeaderPatch.h"
#include "materials/image/ImageRows.h"
#include "materials/image/TiffTags.h"
#include "materials/image/module/ImageModule.h"
#include "materials/platform/Platform.h"

#include <QLibrary>
#include <QRect>
#include <QtEndian>

namespace relievo {
namespace {

const Result<const ImageModule*>& imageModule() {
    static const auto loaded = []() -> Result<const ImageModule*> {
        QLibrary library(installedPath("lib/relievo/" RELIEVO_IMAGE_MODULE));
        const auto entry = reinterpret_cast<const ImageModule* (*)()>(library.resolve(imageModuleEntry));
        if (!entry)
            return Error{
                tr("TIFF, EXR, PSD and DDS need OpenImageIO, which did not load. Install the package %1, if "
                   "Relievo came as a Debian package, and otherwise Relievo again. Or use PNG. (%2)")
                    .arg(RELIEVO_IMAGE_PACKAGE, library.errorString())};
        return entry();
    }();
    return loaded;
}

const char* moduleFormatName(ImageFormat format) {
    switch (format) {
    case ImageFormat::Exr:
        return "openexr";
    case ImageFormat::Psd:
        return "psd";
    case ImageFormat::Dds:
        return "dds";
    default:
        return "tiff";
    }
}

/// OpenImageIO would read signed blocks as unsigned, or not at all.
bool isSignedDds(const QString& path) {
    const QByteArray header = readFileStart(path, 132);
    const QByteArray code = header.mid(84, 4);
    const quint32 dxgiFormat = dxgiFormatOf(header);
    constexpr quint32 bc4Signed = 81;
    constexpr quint32 bc5Signed = 84;
    return code == "BC4S" || code == "BC5S" || dxgiFormat == bc4Signed || dxgiFormat == bc5Signed;
}

Image upright(Image image, int orientation) {
    const auto isOneOf = [&](std::initializer_list<int> values) {
        return std::count(values.begin(), values.end(), orientation) > 0;
    };
    if (orientation < 2 || orientation > 8)
        return image;
    return reorient(image, isOneOf({2, 3, 7, 8}), isOneOf({3, 4, 6, 7}), orientation >= 5);
}

/// OpenImageIO takes a PSD's fourth channel for transparency and changes the colours by it, so those come
/// from a reading without it.
Image withAlphaOf(const Image& colors, const Image& alpha) {
    return convertImage(colors, 4, colors.depth(), [&](int y, std::span<Rgba> pixels) {
        // The file may have been saved again between the two readings.
        for (int x = 0; y < alpha.height() && x < std::min(colors.width(), alpha.width()); ++x)
            pixels[x].a = alpha.pixel(x, y).a;
    });
}

Image withStraightAlpha(const Image& image) {
    return convertImage(image, image.channels(), image.depth(), [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels)
            if (pixel.a > 0)
                pixel = {pixel.r / pixel.a, pixel.g / pixel.a, pixel.b / pixel.a, pixel.a};
    });
}

/// An EXR stores only the pixels of its data window; the picture is its display window.
Image inDisplayWindow(Image data, const ImageModule::Layout& layout) {
    const QRect window(layout.displayLeft, layout.displayTop, layout.displayWidth, layout.displayHeight);
    if (window == QRect(0, 0, data.width(), data.height()))
        return data;
    return generateImage(
        window.width(), window.height(), data.channels(), data.depth(), [&](int y, std::span<Rgba> pixels) {
            for (int x = 0; x < window.width(); ++x) {
                const QPoint at = window.topLeft() + QPoint(x, y);
                pixels[x] = QRect(0, 0, data.width(), data.height()).contains(at) ? data.pixel(at.x(), at.y())
                                                                                  : Rgba{};
            }
        });
}

Result<Image> read(const ImageModule& functions, const QString& path, QByteArray standIn,
                   ImageFormat format) {
    Image image;
    ImageModule::Layout found{};
    Status fits = success;
    const auto allocate = [&](const ImageModule::Layout& layout) -> void* {
        fits = checkImageSize(layout.width, layout.height);
        if (fits && format == ImageFormat::Exr)
            fits = checkImageSize(layout.displayWidth, layout.displayHeight);
        if (!fits)
            return nullptr;
        const Depth depth = layout.bytesPerSample == 1   ? Depth::Bits8
                            : layout.bytesPerSample == 2 ? Depth::Bits16
                                                         : Depth::Float;
        image = Image(layout.width, layout.height, layout.channels, depth);
        found = layout;
        return image.row(0);
    };
    const std::string failure =
        functions.read(platform::longPath(path).toStdString(), {standIn.data(), std::size_t(standIn.size())},
                       moduleFormatName(format), allocate);
    if (!fits)
        return fits.error();
    if (failure.empty())
        return upright(format == ImageFormat::Exr ? inDisplayWindow(std::move(image), found)
                                                  : std::move(image),
                       found.orientation);
    const QString detail = QString::fromStdString(failure)
                               .replace(platform::longPath(path), fileName(path))
                               .section('\n', 0, 0)
                               .left(160);
    return detail.contains("supported") ? unreadableVariety(detail) : damagedImage(detail);
}

/// OpenImageIO 2.5 leaves run-length coded samples high byte first, and 2.4 does not.
void patchPsdByteOrder(const ImageModule& functions, const QString& path, Image& image) {
    const QByteArray probe = psdByteOrderProbe(path);
    if (probe.isEmpty() || Q_BYTE_ORDER == Q_BIG_ENDIAN)
        return;
    if (const Result<Image> pixel = read(functions, path, probe, ImageFormat::Psd);
        !pixel || *pixel->row(0) != 1)
        return;
    if (image.depth() == Depth::Bits16)
        qFromBigEndian<quint16>(image.row(0), qsizetype(image.byteCount() / 2), image.row(0));
    else if (image.depth() == Depth::Float)
        qFromBigEndian<quint32>(image.row(0), qsizetype(image.byteCount() / 4), image.row(0));
}

} // namespace

Result<Image> decodeWithModule(const QString& path, ImageFormat format) {
    if (format == ImageFormat::Dds && isSignedDds(path))
        return Error{
            tr("Relievo cannot read signed BC5 or BC4 (SNORM). Save it as unsigned (UNORM), or as PNG.")};
    if (format == ImageFormat::Psd && psdLacksPicture(path))
        return Error{
            tr("This PSD has no flattened picture, and Relievo does not read layers. Save it again with "
               "Maximize Compatibility, or export a PNG.")};
    if (auto masked = format == ImageFormat::Dds ? decodeMaskedDds(path) : std::nullopt)
        return std::move(*masked);
    if (!imageModule())
        return imageModule().error();
    const ImageModule& functions = **imageModule();
    Result<Image> image = read(functions, path,
                               format == ImageFormat::Dds    ? ddsWithKnownHeader(path)
                               : format == ImageFormat::Tiff ? tiffWithStatedDepth(path)
                                                             : QByteArray(),
                               format);
    if (format == ImageFormat::Tiff && image && image->hasAlpha() && isPremultipliedTiff(path))
        return withStraightAlpha(*image);
    if (format != ImageFormat::Psd || !image)
        return image;
    if (QByteArray patched = image->hasAlpha() ? QByteArray() : psdAsMultichannel(path); !patched.isEmpty())
        if (const Result<Image> spare = read(functions, path, std::move(patched), format))
            *image = withAlphaOf(*image, *spare);
    patchPsdByteOrder(functions, path, *image);
    return image;
}

Result<QByteArray> encodeWithModule(const Image& image, ImageFormat format) {
    if (!imageModule())
        return imageModule().error();
    std::vector<unsigned char> bytes;
    const ImageModule::Layout layout{image.width(), image.height(), image.channels(),
                                     bytesPerSample(image.depth())};
    const std::string failure =
        (*imageModule())->write(moduleFormatName(format), layout, image.row(0), bytes);
    if (!failure.empty())
        return Error{
            tr("The image cannot be encoded (%1). Choose PNG.").arg(QString::fromStdString(failure))};
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size()));
}

} // namespace relievo
