#include "materials/core/Files.h"
#include "materials/image/Decoders.h"
#include "materials/image/HeaderPatch.h"
#include "materials/image/ImageRows.h"

#include <QtEndian>

#include <bit>

namespace relievo {

std::optional<Result<Image>> decodeMaskedDds(const QString& path) {
    constexpr qsizetype headerBytes = 128;
    constexpr quint32 hasAlphaFlag = 0x1;
    constexpr quint32 rgbFlag = 0x40;
    constexpr quint32 r16g16 = 35;
    constexpr quint32 r8g8 = 49;
    const QByteArray header = readFileStart(path, headerBytes + 4).leftJustified(headerBytes + 4, 0);
    const auto field = [&](qsizetype place) {
        return qFromLittleEndian<quint32>(header.constData() + place);
    };
    const quint32 dxgiFormat = dxgiFormatOf(header);
    quint32 bits = field(88);
    std::array<quint32, 4> masks{field(92), field(96), field(100), field(80) & hasAlphaFlag ? field(104) : 0};
    if (dxgiFormat == r16g16 || dxgiFormat == r8g8) {
        bits = dxgiFormat == r16g16 ? 32 : 16;
        masks = {(1U << bits / 2) - 1, ((1U << bits / 2) - 1) << bits / 2};
    } else if (field(80) & 0x4 || !(field(80) & rgbFlag) ||
               (masks[0] && masks[1] && masks[2] && (masks[3] || !(field(80) & hasAlphaFlag)))) {
        return std::nullopt;
    }
    const std::int64_t width = field(16);
    const std::int64_t height = field(12);
    if (const Status fits = checkImageSize(width, height); !fits)
        return fits.error();
    if (bits == 0 || bits > 32 || bits % 8 != 0 || masks == std::array<quint32, 4>())
        return damagedImage(tr("its pixels have no channels"));
    const qsizetype start = headerBytes + (dxgiFormat == 0 ? 0 : 20);
    const qsizetype end = start + width * height * (bits / 8);
    const QByteArray bytes = fileStamp(path).size < end ? QByteArray() : readFileStart(path, end);
    if (bytes.size() < end)
        return damagedImage(tr("it ends early"));
    const bool isGrey = !masks[1] && !masks[2];
    const bool isDeep = std::ranges::any_of(masks, [](quint32 mask) { return std::popcount(mask) > 8; });
    return generateImage(int(width), int(height), (isGrey ? 1 : 3) + (masks[3] ? 1 : 0),
                         isDeep ? Depth::Bits16 : Depth::Bits8, [&](int y, std::span<Rgba> pixels) {
                             const char* at = bytes.constData() + start + y * width * (bits / 8);
                             for (Rgba& pixel : pixels) {
                                 quint32 stored = 0;
                                 for (quint32 shift = 0; shift < bits; shift += 8)
                                     stored |= quint32(quint8(*at++)) << shift;
                                 const auto channel = [&](int index) {
                                     return masks[index] ? float(double(stored & masks[index]) / masks[index])
                                                         : 0.0F;
                                 };
                                 pixel = {channel(0), channel(1), channel(2), channel(3)};
                             }
                         });
}

} // namespace relievo
