#include "materials/exchange/common/ExportFiles.h"

#include "materials/core/Files.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace relievo {

void ExportFiles::addMain(const QString& name, const QByteArray& bytes) {
    files.insert(files.begin() + m_mainCount++, {name, bytes});
}

ExportFiles::File ExportFiles::encodeImage(const ImageName& name, const PackedImage& image, Wrap wrap) {
    ImageOptions used = options;
    if (used.format == ShippedFormat::Jpg && image.image.hasAlpha()) {
        used.format = ShippedFormat::Png;
        drop({}, tr("JPEG has no alpha, so the images that need one are PNG."));
    } else if (used.format == ShippedFormat::Jpg && image.averaging == Averaging::Normals) {
        drop({}, tr("JPEG's blocks show in the highlights of a normal map."));
    } else if (used.format != ShippedFormat::Png && image.image.depth() != Depth::Bits8) {
        drop({}, tr("Maps of 16 bits get 8 in this format."));
    }
    ShippedImage shipped =
        shipImage(image, used, wrap == Wrap::Repeat ? Edges::Tile : Edges::Clamp, spread, decodesImages);
    if (used.format == ShippedFormat::Dds &&
        (shipped.size.width() % 4 != 0 || shipped.size.height() % 4 != 0))
        drop(
            {},
            tr("Direct3D refuses a compressed map whose sides are not multiples of 4. Choose another size."));
    // The size and the map first, so that a material's name is never searched for them.
    const QString stem =
        options.names.isEmpty()
            ? name.usual
            : plainName(QString(options.names)
                            .replace("{size}",
                                     QString::number(std::max(shipped.size.width(), shipped.size.height())))
                            .replace("{map}", name.map)
                            .replace("{name}", name.material));
    File file{name.folder + stem + '.' + shippedFormatKeys()[int(used.format)],
              std::exchange(shipped.bytes, {})};
    images.push_back({file.name, m_part, image.describeChannels(), image.channels, image.averaging,
                      file.bytes.size(), std::move(shipped)});
    return file;
}

QString ExportFiles::addImage(const ImageName& name, const PackedImage& image, Wrap wrap) {
    return files.emplace_back(encodeImage(name, image, wrap)).name;
}

void ExportFiles::drop(const QStringList& keys, const QString& sentence) {
    droppedKeys << keys;
    if (!m_partsLosing.contains(sentence))
        m_sentences << sentence;
    if (QStringList& parts = m_partsLosing[sentence]; !parts.contains(m_part))
        parts << m_part;
}

QStringList ExportFiles::losses(qsizetype partCount) const {
    QStringList lines;
    for (const QString& sentence : m_sentences) {
        const QStringList parts = m_partsLosing[sentence];
        const bool isGeneral = parts.size() >= partCount || parts.front().isEmpty();
        lines << (isGeneral ? sentence : quotedList(parts) + ": " + sentence);
    }
    return lines;
}

QString plainName(const QString& text) {
    // In an .mtl, # starts a comment and a word that starts with - is an option.
    static const QRegularExpression special(R"([#\p{Cc}\x{FFFE}\x{FFFF}]|(?<![^ ])-)");
    return safeFileName(text.simplified()).replace(special, "_");
}

QString imageFolderFor(const QString& mainName) {
    QString name = mainName;
    if (const qsizetype dot = name.lastIndexOf('.'); dot >= 0)
        name[dot] = '_';
    return plainName(name) + '/';
}

QString decimal(double value) {
    return QString::number(std::round(value * 1e6) / 1e6 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace relievo
