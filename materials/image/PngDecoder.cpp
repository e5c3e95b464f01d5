// The PNGs that textures are saved as, several times faster than stb_image and in a third of its memory.

#include "materials/core/LargeMemory.h"
#include "materials/core/Limits.h"
#include "materials/image/Decoders.h"
#include "materials/platform/WideVectors.h"

#include <QFile>
#include <QtEndian>

#include <libdeflate.h>

#include <bit>
#include <cstring>
#include <utility>
#include <vector>

namespace relievo {
namespace {

using Bytes = std::unique_ptr<std::uint8_t, decltype(&std::free)>;

Bytes allocate(std::size_t count) {
    Bytes bytes(static_cast<std::uint8_t*>(allocateToFill(count)), std::free);
    if (!bytes)
        throw std::bad_alloc();
    return bytes;
}

/// All of a pixel's bytes at once. Each depends on the pixel before, so compilers do not find this
/// themselves.
using PixelLanes = std::int16_t __attribute__((vector_size(16)));
using PackedPixel = std::uint8_t __attribute__((vector_size(8)));

/// Reads past a shorter pixel.
PixelLanes loadPixel(const std::uint8_t* bytes) {
    PackedPixel packed;
    std::memcpy(&packed, bytes, sizeof packed);
    return __builtin_convertvector(packed, PixelLanes);
}

/// Whichever of the three is nearest to left + above - corner.
PixelLanes paeth(PixelLanes left, PixelLanes above, PixelLanes corner) {
    const PixelLanes pivot = 3 * corner - above - left;
    const PixelLanes low = left < above ? left : above;
    const PixelLanes high = left < above ? above : left;
    return low < pivot ? (pivot < high ? corner : low) : high;
}

template <int PixelBytes>
void unfilter(int filter, std::span<std::uint8_t> row, const std::uint8_t* above) {
    const auto addPrediction = [&](auto predict) {
        PixelLanes left{};
        PixelLanes corner{};
        for (std::size_t pixel = 0; pixel < row.size(); pixel += PixelBytes) {
            const PixelLanes up = loadPixel(above + pixel);
            left = (loadPixel(&row[pixel]) + predict(left, up, corner)) & 255;
            corner = up;
            const auto packed = __builtin_convertvector(left, PackedPixel);
            std::memcpy(&row[pixel], &packed, PixelBytes);
        }
    };
    if (filter == 1)
        addPrediction([](PixelLanes left, PixelLanes, PixelLanes) { return left; });
    else if (filter == 2)
        std::transform(row.begin(), row.end(), above, row.begin(), std::plus<std::uint8_t>());
    else if (filter == 3)
        addPrediction([](PixelLanes left, PixelLanes up, PixelLanes) { return (left + up) >> 1; });
    else if (filter == 4)
        addPrediction(
            [](PixelLanes left, PixelLanes up, PixelLanes corner) { return paeth(left, up, corner); });
}

/// Most rows are filtered by Paeth, whose pixels must wait for each other. So two rows go at once, in the two
/// halves of the lanes, the lower row a pixel behind.
template <int PixelBytes>
RELIEVO_ALSO_AVX2 void unfilterPaethPair(std::span<std::uint8_t> upper, std::uint8_t* lower,
                                         const std::uint8_t* above) {
    using Words = std::uint32_t __attribute__((vector_size(8)));
    const auto wordAt = [](const std::uint8_t* bytes) { return qFromUnaligned<std::uint32_t>(bytes); };
    const auto lanesOf = [](Words words) {
        return __builtin_convertvector(std::bit_cast<PackedPixel>(words), PixelLanes);
    };
    PixelLanes left{};
    PixelLanes corner{};
    const auto next = [&](Words filtered, const std::uint8_t* overUpper) {
        const PixelLanes up = __builtin_shufflevector(loadPixel(overUpper), left, 0, 1, 2, 3, 8, 9, 10, 11);
        left = (lanesOf(filtered) + paeth(left, up, std::exchange(corner, up))) & 255;
        return std::bit_cast<Words>(__builtin_convertvector(left, PackedPixel));
    };
    const auto store = [](std::uint8_t* to, std::uint32_t word) { std::memcpy(to, &word, PixelBytes); };
    store(upper.data(), next(Words{wordAt(upper.data()), 0}, above)[0]);
    const std::size_t last = upper.size() - PixelBytes;
    for (std::size_t pixel = 0; pixel < last; pixel += PixelBytes) {
        const std::size_t ahead = pixel + PixelBytes;
        const Words both = next(Words{wordAt(&upper[ahead]), wordAt(lower + pixel)}, above + ahead);
        store(&upper[ahead], both[0]);
        store(lower + pixel, both[1]);
    }
    store(lower + last, next(Words{0, wordAt(lower + last)}, above)[1]);
}

/// The image's memory holds the filtered rows, each after its filter's number.
bool unfilterInPlace(Image& image) {
    constexpr decltype(&unfilter<1>) byPixelBytes[] = {nullptr,     unfilter<1>, unfilter<2>,
                                                       unfilter<3>, unfilter<4>, nullptr,
                                                       unfilter<6>, nullptr,     unfilter<8>};
    const std::size_t rowBytes = image.rowBytes();
    const std::vector<std::uint8_t> zeros(rowBytes + sizeof(PackedPixel));
    constexpr decltype(&unfilterPaethPair<1>) pairsByPixelBytes[] = {
        nullptr, unfilterPaethPair<1>, unfilterPaethPair<2>, unfilterPaethPair<3>, unfilterPaethPair<4>};
    constexpr int paethFilter = 4;
    const auto filterOf = [&](int y) { return y < image.height() ? int(image.row(y)[y]) : 0; };
    const auto moveIntoPlace = [&](int y) {
        std::uint8_t* row = image.row(y);
        std::memmove(row, row + y + 1, rowBytes);
        if (image.depth() == Depth::Bits16) // filters treat a sample's two bytes apart, in either order
            qFromBigEndian<quint16>(row, qsizetype(rowBytes / 2), row);
        return row;
    };
    for (int y = 0; y < image.height(); ++y) {
        const int filter = filterOf(y);
        if (filter > paethFilter)
            return false;
        const std::uint8_t* above = y > 0 ? image.row(y - 1) : zeros.data();
        const std::span row(moveIntoPlace(y), rowBytes);
        if (filter == paethFilter && filterOf(y + 1) == paethFilter && image.pixelBytes() <= 4)
            pairsByPixelBytes[image.pixelBytes()](row, moveIntoPlace(++y), above);
        else
            byPixelBytes[image.pixelBytes()](filter, row, above);
    }
    return true;
}

/// Joins the IDAT chunks and gives their length; 0 if the file ends early or a chunk changes their meaning.
std::size_t readPackedRows(QFile& file, std::span<std::uint8_t> packed) {
    constexpr int checksumBytes = 4;
    std::size_t size = 0;
    for (QByteArray head; (head = file.read(8)).size() == 8; file.skip(checksumBytes)) {
        const std::size_t length = qFromBigEndian<quint32>(head.constData());
        const QByteArray type = head.mid(4);
        if (type == "IEND")
            return size;
        if (type == "IDAT" && length <= packed.size() - size &&
            file.read(reinterpret_cast<char*>(packed.data() + size), qint64(length)) == qint64(length))
            size += length;
        else if (type == "tRNS" || type[0] < 'a' || file.skip(qint64(length)) != qint64(length))
            break;
    }
    return 0;
}

} // namespace

std::optional<Image> decodePlainPng(const QString& path) {
    constexpr int channelsByColorType[] = {1, 0, 3, 0, 2, 0, 4};
    constexpr std::int64_t densestDeflate = 1032;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(33) : QByteArray();
    if (header.size() < 33 || !header.startsWith(QByteArrayView("\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR", 16)) ||
        header.mid(26, 3) != QByteArray(3, 0))
        return std::nullopt;
    const qint32 width = qFromBigEndian<qint32>(header.constData() + 16);
    const qint32 height = qFromBigEndian<qint32>(header.constData() + 20);
    const int bits = quint8(header[24]);
    const int channels = quint8(header[25]) < 7 ? channelsByColorType[quint8(header[25])] : 0;
    if (channels == 0 || (bits != 8 && bits != 16) || !checkImageSize(width, height))
        return std::nullopt;
    const std::int64_t filteredBytes = (std::int64_t(width) * channels * bits / 8 + 1) * height;
    const std::int64_t fileBytes = file.size();
    if (filteredBytes > std::min(limits::imageFileBytes, densestDeflate * fileBytes))
        return std::nullopt;

    Bytes packed = allocate(fileBytes);
    const std::size_t packedBytes = readPackedRows(file, {packed.get(), std::size_t(fileBytes)});
    Image image(width, height, channels, bits == 8 ? Depth::Bits8 : Depth::Bits16,
                allocate(filteredBytes + sizeof(PackedPixel)).release());
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor ||
        libdeflate_zlib_decompress(decompressor.get(), packed.get(), packedBytes, image.row(0), filteredBytes,
                                   nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    packed.reset();
    return unfilterInPlace(image) ? std::optional(std::move(image)) : std::nullopt;
}

} // namespace relievo
