#include "viewport/gltf/GltfDocument.h"

#include "materials/core/Limits.h"
#include "materials/core/NamedPath.h"
#include "materials/exchange/common/TextureFinder.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>
#include <meshoptimizer.h>

namespace relievo {
namespace {

constexpr qsizetype glbHeaderBytes = 12;
constexpr qsizetype chunkHeaderBytes = 8;

/// Moves `rest` past the chunk.
QByteArrayView takeChunk(QByteArrayView& rest) {
    const qsizetype size = rest.size() < chunkHeaderBytes ? 0 : qFromLittleEndian<quint32>(rest.data());
    if (size > rest.size() - chunkHeaderBytes)
        refuseDamagedGltf(tr("it ends early"));
    return std::exchange(rest, rest.sliced(chunkHeaderBytes + size)).sliced(chunkHeaderBytes, size);
}

bool applyMeshoptFilter(const QString& filter, char* data, std::size_t count, std::size_t stride) {
    if (filter == "OCTAHEDRAL" && stride <= 8)
        meshopt_decodeFilterOct(data, count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(data, count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(data, count, stride);
    else
        return filter == "NONE";
    return true;
}

} // namespace

void refuseDamagedGltf(const QString& detail) {
    throw GltfRefusal{damagedMesh(detail)};
}

GltfDocument::GltfDocument(const QString& path, QByteArray bytes, Model& model)
    : m_path(path), m_bytes(std::move(bytes)), m_model(model), m_byteCount(m_bytes.size()) {
    QByteArrayView json = m_bytes;
    if (m_bytes.startsWith("glTF")) {
        QByteArrayView rest = json.sliced(std::min(glbHeaderBytes, json.size()));
        json = takeChunk(rest);
        if (rest.size() >= chunkHeaderBytes && rest.sliced(4).startsWith("BIN"))
            m_binaryChunk = takeChunk(rest);
    }
    while (json.endsWith('\0')) // some exporters pad with these
        json.chop(1);
    QJsonParseError parsed;
    m_root = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size()), &parsed).object();
    if (parsed.error == QJsonParseError::DeepNesting)
        throw GltfRefusal{gltfNestedTooDeeply()};
    if (parsed.error != QJsonParseError::NoError)
        refuseDamagedGltf(tr("its JSON, at byte %1: %2").arg(parsed.offset).arg(parsed.errorString()));
}

QJsonValue GltfDocument::at(const char* list, const QJsonValue& index) const {
    QJsonValue element = (*this)[list][index.toInt(-1)];
    if (!element.isObject())
        refuseDamagedGltf(tr("a number in it is beyond its list of %1").arg(list));
    return element;
}

QByteArrayView GltfDocument::buffer(const QJsonValue& index) {
    if (const auto known = m_buffers.find(index.toInt(-1)); known != m_buffers.end())
        return known->second;
    const QString uri = at("buffers", index)["uri"].toString();
    if (uri.isEmpty())
        return m_binaryChunk;
    std::optional<QByteArray> bytes = dataOfUri(uri);
    if (!bytes) {
        const QString named = namedPath(QFileInfo(m_path).dir(), uri);
        const QString found = findNamedFile(named);
        m_model.noteFile(found.isEmpty() ? named : found);
        const Result<QByteArray> read = readFile(m_model.stamps.back().path, maxMeshFileBytes(m_model.role));
        if (!read)
            throw GltfRefusal{{read.error().brief()}};
        m_model.files << found;
        m_byteCount += bytes.emplace(*read).size();
    }
    return m_buffers[index.toInt()] = *bytes;
}

QByteArrayView GltfDocument::slice(const QJsonValue& range) {
    const QByteArrayView whole = buffer(range["buffer"]);
    const qsizetype start = gltfSize(range["byteOffset"]);
    const qsizetype length = gltfSize(range["byteLength"]);
    if (start + length > whole.size())
        refuseDamagedGltf(tr("a buffer ends early"));
    return whole.sliced(start, length);
}

QByteArray GltfDocument::decompress(const QJsonValue& packed) {
    constexpr qsizetype maxRatio = 1024;
    const QByteArrayView source = slice(packed);
    const qsizetype count = gltfSize(packed["count"]);
    const qsizetype stride = gltfSize(packed["byteStride"]);
    const QString mode = packed["mode"].toString();
    const bool isStrideLegal =
        mode == "ATTRIBUTES" ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4;
    if (!isStrideLegal || (mode == "TRIANGLES" && count % 3 != 0) ||
        count * stride > std::min(limits::meshFileBytes, std::int64_t(maxRatio * source.size())))
        refuseDamagedGltf(tr("a compressed buffer has an impossible size"));
    QByteArray bytes(count * stride, 0);
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer
                           : mode == "TRIANGLES" ? Decoder(meshopt_decodeIndexBuffer)
                                                 : Decoder(meshopt_decodeIndexSequence);
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(source.data()),
               source.size()) != 0 ||
        (mode == "ATTRIBUTES" &&
         !applyMeshoptFilter(packed["filter"].toString("NONE"), bytes.data(), count, stride)))
        throw GltfRefusal{
            {tr("Its meshopt compression is damaged, or is the newer kind of KHR_meshopt_compression. "
                "Export it with EXT_meshopt_compression, Draco or none.")}};
    m_byteCount += bytes.size();
    return bytes;
}

QByteArrayView GltfDocument::view(const QJsonValue& index) {
    const QJsonValue range = at("bufferViews", index);
    for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const QJsonValue packed = range["extensions"][extension];
        if (!packed.isObject())
            continue;
        if (!m_decompressedViews.contains(index.toInt()))
            m_decompressedViews[index.toInt()] = decompress(packed);
        return m_decompressedViews[index.toInt()];
    }
    return slice(range);
}

qsizetype gltfSize(const QJsonValue& json, qsizetype fallback) {
    const qint64 size = json.isUndefined() ? fallback : json.toInteger(-1);
    if (size < 0 || size > std::numeric_limits<std::uint32_t>::max())
        refuseDamagedGltf(tr("a count or offset is impossible"));
    return size;
}

std::optional<QByteArray> dataOfUri(const QString& uri) {
    if (!uri.startsWith("data:"))
        return std::nullopt;
    const qsizetype comma = uri.indexOf(',');
    const QByteArray text = QStringView(uri).sliced(comma + 1).toLatin1();
    return QStringView(uri).left(comma).endsWith(u";base64") ? QByteArray::fromBase64(text)
                                                             : QByteArray::fromPercentEncoding(text);
}

bool isGltf1(const QByteArray& bytes) {
    if (bytes.startsWith("glTF"))
        return bytes.mid(4, 1) == "\1";
    static const QRegularExpression namedAccessors(R"(^"accessors"\s*:\s*\{)");
    const qsizetype at = bytes.indexOf("\"accessors\"");
    return at >= 0 && QString::fromLatin1(bytes.mid(at, 64)).contains(namedAccessors);
}

Error gltfNestedTooDeeply() {
    return {
        tr("The file is nested deeper than the limit of %1 levels. Flatten the scene and export it again.")
            .arg(limits::nesting)};
}

} // namespace relievo
