#include "viewport/meshfile/PlyFile.h"

#include "materials/core/Limits.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "viewport/mesh/MeshRole.h"

#include <fast_float/fast_float.h>

#include <bit>

namespace relievo {
namespace {

PlyProperty::Type plyTypeOf(const QByteArray& name) {
    const bool isFloat = name == "double" || name.startsWith("float");
    const int bytes = name == "double" || name.endsWith("64")         ? 8
                      : name.endsWith("short") || name.endsWith("16") ? 2
                      : name.endsWith("char") || name.endsWith('8')   ? 1
                                                                      : 4;
    return {bytes, isFloat && bytes >= 4, !name.startsWith('u')};
}

} // namespace

Error plyEndsEarly() {
    return damagedMesh(tr("it ends early"));
}

int PlyElement::find(std::initializer_list<const char*> names) const {
    for (const char* wanted : names)
        if (const auto found = std::ranges::find(properties, QByteArray(wanted), &PlyProperty::name);
            found != properties.end())
            return int(found - properties.begin());
    return -1;
}

Result<PlyFile> PlyFile::open(const QByteArray& bytes) {
    const QByteArray last = "end_header";
    const qsizetype headerEnd = bytes.left(limits::mebibyte).indexOf(last);
    if (headerEnd < 0)
        return plyEndsEarly();
    PlyFile file;
    const QByteArray header = bytes.left(headerEnd);
    for (const QByteArray& line : QByteArray(header).replace('\r', '\n').split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        if (words[0] == "format" && words.value(1) != "ascii")
            file.m_format = words.value(1) == "binary_big_endian" ? Format::BigEndian : Format::LittleEndian;
        else if (words[0] == "comment" && words.value(1).toLower() == "texturefile")
            file.textures << nameFromBytes(words.mid(2).join(' '));
        else if (words[0] == "element")
            file.elements.push_back({words.value(1), words.value(2).toULongLong()});
        else if (words[0] == "property" && !file.elements.empty())
            file.elements.back().properties.push_back(
                words.value(1) == "list"
                    ? PlyProperty{words.last(), plyTypeOf(words.value(3)), plyTypeOf(words.value(2))}
                    : PlyProperty{words.last(), plyTypeOf(words.value(1))});
    }
    // A binary body may start with a line end's byte, so only the header's own kind is skipped.
    const qsizetype lineEnd =
        bytes.mid(headerEnd + last.size(), 2) == "\r\n" && header.endsWith("\r\n") ? 2 : 1;
    file.m_at = bytes.constData() + std::min(headerEnd + last.size() + lineEnd, bytes.size());
    file.m_end = bytes.constEnd();
    return file;
}

bool PlyFile::readNumber(const PlyProperty::Type& type, double& number) {
    if (m_format == Format::Text) {
        while (m_at < m_end && (quint8(*m_at) <= ' ' || *m_at == '+'))
            ++m_at;
        const char* start = std::exchange(m_at, fast_float::from_chars(m_at, m_end, number).ptr);
        return m_at != start;
    }
    if (m_end - m_at < type.bytes)
        return false;
    std::uint64_t bits = 0;
    for (int byte = 0; byte < type.bytes; ++byte)
        bits = bits << 8 | quint8(m_at[m_format == Format::BigEndian ? byte : type.bytes - 1 - byte]);
    m_at += type.bytes;
    const int unused = 64 - 8 * type.bytes;
    if (type.isFloat)
        number = type.bytes == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(std::uint32_t(bits));
    else
        number = type.isSigned ? double(std::int64_t(bits << unused) >> unused) : double(bits);
    return true;
}

bool PlyFile::readRow(const PlyElement& element, std::vector<std::vector<double>>& row) {
    row.resize(element.properties.size());
    for (std::size_t place = 0; place < row.size(); ++place) {
        const PlyProperty& property = element.properties[place];
        double length = 1;
        if (property.countType.bytes > 0 &&
            (!readNumber(property.countType, length) || !(length >= 0) || length > double(m_end - m_at)))
            return false;
        row[place].resize(std::size_t(length));
        for (double& number : row[place])
            if (!readNumber(property.type, number))
                return false;
    }
    return true;
}

} // namespace relievo
