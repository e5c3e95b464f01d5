#include "materials/exchange/unity/UnityMetaWriter.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"

#include <QRegularExpression>
#include <QTextStream>
#include <QUuid>

#include <bit>

namespace relievo {
namespace {

QByteArray metaText(const QString& guid, const QStringList& importer) {
    return ("fileFormatVersion: 2\nguid: " + guid + '\n' + importer.join("\n  ") + '\n').toUtf8();
}

} // namespace

QString lastingGuid(const QString& path) {
    static const QRegularExpression line(R"((?m)^guid:\s*([0-9a-fA-F]{32})\b)");
    const auto match =
        line.match(QTextStream(readFileStart(path + ".meta", limits::foreignMaterialBytes)).readAll());
    return match.hasMatch() ? match.captured(1) : QUuid::createUuid().toString(QUuid::Id128);
}

QByteArray materialMeta(const QString& guid) {
    return metaText(guid, {"NativeFormatImporter:", "externalObjects: {}", "mainObjectFileID: 2100000"});
}

QByteArray textureMeta(const QString& guid, UnityTextureKind kind, const ExportFiles::WrittenImage& image,
                       Wrap wrap) {
    constexpr int usualLargestSide = 2048;
    const auto field = [](const QString& key, int value) { return key + ": " + QString::number(value); };
    const int wrapMode = wrap == Wrap::Repeat ? 0 : wrap == Wrap::Clamp ? 1 : 2;
    if (image.name.endsWith(".dds"))
        return metaText(guid,
                        {"IHVImageFormatImporter:", field("sRGBTexture", image.averaging == Averaging::Srgb),
                         "textureSettings:", "  serializedVersion: 2", field("  wrapU", wrapMode),
                         field("  wrapV", wrapMode)});
    const int side = std::max({image.shipped.size.width(), image.shipped.size.height(), usualLargestSide});
    return metaText(guid, {"TextureImporter:", "serializedVersion: 11", "mipmaps:", "  enableMipMap: 1",
                           field("  sRGBTexture", kind == UnityTextureKind::Color ||
                                                      kind == UnityTextureKind::ColorWithOpacity),
                           "bumpmap:", "  convertToNormalMap: 0",
                           field("maxTextureSize", int(std::bit_ceil(unsigned(side)))), "textureSettings:",
                           "  serializedVersion: 2", field("  wrapU", wrapMode), field("  wrapV", wrapMode),
                           field("  wrapW", wrapMode), field("alphaUsage", image.channels.size() == 4),
                           field("alphaIsTransparency", kind == UnityTextureKind::ColorWithOpacity),
                           field("textureType", kind == UnityTextureKind::Normal), "textureShape: 1"});
}

} // namespace relievo
