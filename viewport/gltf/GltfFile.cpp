#include "viewport/gltf/GltfFile.h"

#include "materials/core/Files.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QUrl>

#include <bit>

namespace relievo {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied from memory");

void padToWord(QByteArray& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

QByteArray hashOf(const Image& image) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(bytesOf(std::vector{image.width(), image.channels(), int(image.depth())}));
    hash.addData(QByteArrayView(image.row(0), image.row(image.height())));
    return hash.result();
}

} // namespace

GltfFile::GltfFile(const QString& fileName, ExportFiles& output)
    : m_fileName(fileName), m_isBinary(fileExtension(fileName) == "glb"), m_output(output) {}

int GltfFile::add(const QString& list, const QJsonValue& element) {
    QJsonArray& elements = m_lists[list];
    elements.append(element);
    return int(elements.size() - 1);
}

int GltfFile::addView(QByteArrayView bytes, QJsonObject view) {
    view["buffer"] = 0;
    view["byteOffset"] = m_buffer.size();
    view["byteLength"] = bytes.size();
    padToWord(m_buffer.append(bytes), 0);
    return add("bufferViews", view);
}

int GltfFile::addImage(const QString& prefix, const QString& material, const QString& role,
                       const PackedImage& image, Wrap wrap) {
    const QString name = prefix + role;
    const auto [entry, isNew] = m_imagesByHash.try_emplace(role.toUtf8() + hashOf(image.image));
    if (!isNew)
        return entry->second;
    const ExportFiles::File file = m_output.encodeImage(
        {m_isBinary ? QString() : imageFolderFor(m_fileName), name, material, role}, image, wrap);
    const QString fileName = file.name.section('/', -1);
    QJsonObject source{{"name", fileName.section('.', 0, -2)},
                       {"mimeType", fileName.endsWith(".png") ? "image/png" : "image/jpeg"}};
    if (m_isBinary)
        source["bufferView"] = addView(file.bytes, {});
    else
        source["uri"] = addSideFile(fileName, file.bytes);
    return entry->second = add("images", source);
}

QString GltfFile::addSideFile(const QString& name, const QByteArray& bytes) {
    m_output.files.push_back({imageFolderFor(m_fileName) + name, bytes});
    return QString::fromLatin1(QUrl::toPercentEncoding(m_output.files.back().name, "/"));
}

Status GltfFile::finish() {
    QJsonObject buffer{{"byteLength", m_buffer.size()}};
    if (!m_isBinary)
        buffer["uri"] = addSideFile("mesh.bin", m_buffer);
    add("buffers", buffer);
    QJsonObject json{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Relievo"}}}, {"scene", 0}};
    for (const auto& [name, list] : m_lists)
        json[name] = list;
    if (m_isBinary)
        return finishBinary(json);
    m_output.addMain(m_fileName, QJsonDocument(json).toJson());
    return success;
}

Status GltfFile::finishBinary(const QJsonObject& json) {
    constexpr qsizetype headerBytes = 12 + 8 + 8; // the file's and two chunks'
    QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    padToWord(text, ' ');
    const qsizetype size = headerBytes + text.size() + m_buffer.size();
    if (size > std::numeric_limits<std::uint32_t>::max())
        return Error{tr("A GLB holds at most 4 GB. Export a .gltf instead."), m_fileName};
    const auto word = [](qsizetype number) {
        return bytesOf(std::vector{std::uint32_t(number)}).toByteArray();
    };
    QByteArray file = "glTF" + word(2) + word(size) + word(text.size()) + "JSON" + text;
    m_output.addMain(m_fileName, file.append(word(m_buffer.size())).append("BIN\0", 4).append(m_buffer));
    return success;
}

} // namespace relievo
