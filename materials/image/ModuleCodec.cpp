#include "materials/core/Files.h"
#include "materials/image/Decoders.h"
#include "materials/image/module/ImageModule.h"

#include <QLibrary>
#include <QtEndian>

namespace relievo {
namespace {

const Result<const ImageModule*>& imageModule() {
    static const auto loaded = []() -> Result<const ImageModule*> {
        QLibrary library(installedPath("lib/relievo/" RELIEVO_IMAGE_MODULE));
        const auto entry = reinterpret_cast<const ImageModule* (*)()>(library.resolve(imageModuleEntry));
        if (!entry)
            return Error{tr("Relievo's module for TIFF, EXR, PSD and DDS did not load (%1). Install Relievo "
                            "again, or use PNG.")
                             .arg(library.errorString())};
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
    const quint32 dxgiFormat =
        code == "DX10" && header.size() == 132 ? qFromLittleEndian<quint32>(header.constData() + 128) : 0;
    constexpr quint32 bc4Signed = 81;
    constexpr quint32 bc5Signed = 84;
    return code == "BC4S" || code == "BC5S" || dxgiFormat == bc4Signed || dxgiFormat == bc5Signed;
}

} // namespace

Result<Image> decodeWithModule(const QString& path, ImageFormat format) {
    if (format == ImageFormat::Dds && isSignedDds(path))
        return Error{
            tr("Relievo cannot read signed BC5 or BC4 (SNORM). Save it as unsigned (UNORM), or as PNG.")};
    if (!imageModule())
        return imageModule().error();
    Image image;
    Status fits = success;
    const std::string failure =
        (*imageModule())
            ->read(path.toStdString(), moduleFormatName(format),
                   [&](const ImageModule::Layout& layout) -> void* {
                       fits = checkImageSize(layout.width, layout.height);
                       if (!fits)
                           return nullptr;
                       const Depth depth = layout.bytesPerSample == 1   ? Depth::Bits8
                                           : layout.bytesPerSample == 2 ? Depth::Bits16
                                                                        : Depth::Float;
                       image = Image(layout.width, layout.height, layout.channels, depth);
                       return image.row(0);
                   });
    if (!fits)
        return fits.error();
    if (!failure.empty())
        return damagedImage(
            QString::fromStdString(failure).replace(path, fileName(path)).section('\n', 0, 0).left(160));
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
