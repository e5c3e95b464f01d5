#include "materials/image/HeaderPatch.h"

#include "materials/core/Files.h"

#include <QDataStream>
#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <optional>

namespace relievo {
namespace {

constexpr qsizetype ddsPixelFormat = 80;
constexpr qsizetype ddsHeaderEnd = 128;
constexpr qsizetype dx10HeaderBytes = 20;

/// Flags, code, bits a pixel, and the masks of red, green, blue and alpha.
using PixelFormat = std::array<quint32, 7>;

std::optional<PixelFormat> olderPixelFormat(quint32 dxgiFormat) {
    const auto blocks = [](const char* code) { return PixelFormat{4, qFromLittleEndian<quint32>(code)}; };
    // Each layout has three numbers: typeless, plain and sRGB.
    const std::pair<std::array<quint32, 3>, PixelFormat> formats[] = {
        {{70, 71, 72}, blocks("DXT1")},
        {{73, 74, 75}, blocks("DXT3")},
        {{76, 77, 78}, blocks("DXT5")},
        {{27, 28, 29}, {0x41, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000}},
        {{90, 87, 91}, {0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}},
        {{92, 88, 93}, {0x40, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0}}};
    for (const auto& [numbers, format] : formats)
        if (std::count(numbers.begin(), numbers.end(), dxgiFormat) > 0)
            return format;
    return std::nullopt;
}

} // namespace

QByteArray ddsWithKnownHeader(const QString& path) {
    constexpr quint32 bc7 = 98;
    constexpr quint32 bc7Srgb = 99;
    const quint32 dxgiFormat = dxgiFormatOf(readFileStart(path, ddsHeaderEnd + dx10HeaderBytes));
    const std::optional<PixelFormat> older = olderPixelFormat(dxgiFormat);
    if (!older && dxgiFormat != bc7Srgb)
        return {};
    QByteArray bytes = readFileStart(path, fileStamp(path).size);
    if (bytes.size() < ddsHeaderEnd + dx10HeaderBytes)
        return {};
    if (!older) {
        qToLittleEndian(bc7, bytes.data() + ddsHeaderEnd);
        return bytes;
    }
    qToLittleEndian<quint32>(older->data(), qsizetype(older->size()), bytes.data() + ddsPixelFormat);
    return bytes.remove(ddsHeaderEnd, dx10HeaderBytes);
}

QByteArray psdAsMultichannel(const QString& path) {
    constexpr qsizetype channelCount = 13;
    constexpr qsizetype colorMode = 25;
    constexpr char rgb = 3;
    constexpr char multichannel = 7;
    const QByteArray header = readFileStart(path, colorMode + 1);
    if (header.size() <= colorMode || header[colorMode] != rgb || header[channelCount] < 4)
        return {};
    return readFileStart(path, fileStamp(path).size).replace(colorMode, 1, &multichannel, 1);
}

QByteArray psdByteOrderProbe(const QString& path) {
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(26) : QByteArray();
    if (header.size() < 26 || (header[23] != 16 && header[23] != 32))
        return {};
    QDataStream stream(&file);
    const auto next = [&](auto number) {
        stream >> number;
        return qint64(number);
    };
    // Past the palette, the resources and the layers, whose length has 64 bits in a PSB.
    for (const bool isLong : {false, false, header[5] == 2})
        file.skip(std::max<qint64>(0, isLong ? next(qint64()) : next(quint32())));
    if (next(quint16()) != 1)
        return {};
    return QByteArray::fromHex("38425053 0001 000000000000 0001 00000001 00000001") + header.mid(22, 2) +
           QByteArray::fromHex("0001 00000000 00000000 00000000 0001") +
           QByteArray::fromHex(header[23] == 16 ? "0003 01 0102" : "0005 03 01020304");
}

bool psdLacksPicture(const QString& path) {
    constexpr quint16 versionInfo = 1057;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(26))
        return false;
    QDataStream stream(&file);
    const auto next = [&](auto number) {
        stream >> number;
        return qint64(number);
    };
    file.skip(next(quint32())); // the palette
    const qint64 resourceBytes = next(quint32());
    for (const qint64 end = file.pos() + resourceBytes; file.pos() < end && file.read(4) == "8BIM";) {
        const qint64 id = next(quint16());
        file.skip(next(quint8()) | 1); // a name; like the data, it is padded to an even length
        const qint64 size = next(quint32());
        if (id == versionInfo)
            return file.read(5).mid(4) == QByteArray(1, 0);
        file.skip(size + size % 2);
    }
    return false;
}

quint32 dxgiFormatOf(const QByteArray& dds) {
    const bool isDx10 = dds.size() >= ddsHeaderEnd + 4 && dds.mid(ddsPixelFormat + 4, 4) == "DX10";
    return isDx10 ? qFromLittleEndian<quint32>(dds.constData() + ddsHeaderEnd) : 0;
}

} // namespace relievo
