#include "materials/image/TiffTags.h"

#include "materials/core/Files.h"

#include <QDataStream>
#include <QFile>

#include <array>
#include <map>

namespace relievo {
namespace {

constexpr quint16 bitsPerSampleTag = 258;
constexpr quint16 extraSamplesTag = 338;
constexpr quint16 tiffShort = 3;

/// The first image's tags. None for a BigTIFF.
struct TiffDirectory {
    struct Entry {
        quint16 type;
        quint32 count;
        /// The value's first two shorts, or its offset.
        std::array<quint16, 2> halves;
    };

    explicit TiffDirectory(const QString& path) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return;
        QDataStream stream(&file);
        stream.setByteOrder(order =
                                file.read(2) == "II" ? QDataStream::LittleEndian : QDataStream::BigEndian);
        quint16 version = 0;
        quint32 offset = 0;
        quint16 count = 0;
        stream >> version >> offset;
        if (version == 42 && file.seek(offset))
            stream >> count;
        for (; count > 0 && stream.status() == QDataStream::Ok; --count) {
            quint16 tag = 0;
            stream >> tag;
            stream >> entries[tag].type >> entries[tag].count >> entries[tag].halves[0] >>
                entries[tag].halves[1];
        }
    }

    QDataStream::ByteOrder order = QDataStream::LittleEndian;
    std::map<quint16, Entry> entries;
};

} // namespace

bool isPremultipliedTiff(const QString& path) {
    const TiffDirectory::Entry entry = TiffDirectory(path).entries[extraSamplesTag];
    return entry.count <= 2 && entry.halves[0] == 1;
}

QByteArray tiffWithStatedDepth(const QString& path) {
    TiffDirectory directory(path);
    if (directory.entries.empty() ||
        !directory.entries.try_emplace(bitsPerSampleTag, TiffDirectory::Entry{tiffShort, 1, {1, 0}}).second)
        return {};
    QByteArray bytes = readFileStart(path, fileStamp(path).size);
    bytes.append(bytes.size() % 2, 0);
    const auto end = quint32(bytes.size());
    QDataStream stream(&bytes, QIODevice::ReadWrite);
    stream.setByteOrder(directory.order);
    stream.device()->seek(4);
    stream << end;
    stream.device()->seek(end);
    stream << quint16(directory.entries.size());
    for (const auto& [tag, entry] : directory.entries)
        stream << tag << entry.type << entry.count << entry.halves[0] << entry.halves[1];
    stream << quint32(0);
    return bytes;
}

} // namespace relievo
