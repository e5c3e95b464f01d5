#include "editor/files/ExportRequest.h"

#include "materials/core/Limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace relievo {
namespace {

QString exportKeyOf(const QString& presetPath) {
    return "exports/" +
           (presetPath.isEmpty()
                ? "last"
                : QCryptographicHash::hash(presetPath.toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace

QString ExportRequest::folder() const {
    return format->extension.isEmpty() ? path : QFileInfo(path).path();
}

void ExportRequest::setFormat(const Format& other, const QString& stem) {
    const QString name = format->extension.isEmpty() ? stem : QFileInfo(path).completeBaseName();
    path = other.extension.isEmpty() ? folder() : QDir(folder()).filePath(name + '.' + other.extension);
    if (std::exchange(format, &other) != &other)
        packing.clear();
    if (other.holdsMesh && images.format != ShippedFormat::Jpg)
        images.format = ShippedFormat::Png;
}

void rememberExport(QSettings& settings, const QString& presetPath, const ExportRequest& request) {
    const ImageOptions& images = request.images;
    settings.setValue(exportKeyOf(presetPath),
                      QVariantMap{{"to", request.format->key},
                                  {"path", request.path},
                                  {"size", images.size},
                                  {"image_format", shippedFormatKeys()[int(images.format)]},
                                  {"depth", images.depth ? 8 * bytesPerSample(*images.depth) : 0},
                                  {"names", images.names},
                                  {"roughen_mips", images.roughensMips},
                                  {"template", request.packing},
                                  {"parts", request.parts},
                                  {"on_save", request.repeatsOnSave}});
}

std::optional<ExportRequest> recallExport(const QSettings& settings, const QString& presetPath) {
    const QVariantMap stored = settings.value(exportKeyOf(presetPath)).toMap();
    const auto format = std::ranges::find(exportFormats(), stored["to"].toString(), &Format::key);
    if (format == exportFormats().end() || QDir::isRelativePath(stored["path"].toString()))
        return std::nullopt;
    const int bits = stored["depth"].toInt();
    const ImageOptions images{
        std::clamp(stored["size"].toInt(), 0, limits::imageSide),
        ShippedFormat(std::max<qsizetype>(0, shippedFormatKeys().indexOf(stored["image_format"].toString()))),
        bits == 0 ? std::nullopt : std::optional(bits == 8 ? Depth::Bits8 : Depth::Bits16),
        stored["names"].toString(), stored["roughen_mips"].toBool()};
    return ExportRequest{&*format,
                         stored["path"].toString(),
                         images,
                         stored["template"].toString(),
                         stored["parts"].toStringList(),
                         stored["on_save"].toBool()};
}

} // namespace relievo
