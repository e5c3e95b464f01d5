#include "viewport/meshfile/MeshScreening.h"

#include "materials/core/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace relievo {
namespace {

QByteArray gltfJson(const QString& path) {
    constexpr std::int64_t glbJsonStart = 20;
    const std::int64_t fileSize = fileStamp(path).size;
    const QByteArray header = readFileStart(path, glbJsonStart);
    if (!header.startsWith("glTF") || header.size() < glbJsonStart)
        return readFileStart(path, fileSize);
    const std::int64_t jsonSize = qFromLittleEndian<quint32>(header.constData() + 12);
    return readFileStart(path, std::min(fileSize, glbJsonStart + jsonSize)).mid(glbJsonStart);
}

Status screenGltf(const QString& path) {
    const QByteArray json = gltfJson(path);
    if (!json.contains("extensionsRequired"))
        return success;
    const QJsonArray required = QJsonDocument::fromJson(json).object().value("extensionsRequired").toArray();
    for (const char* extension :
         {"KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_meshopt_compression"})
        if (required.contains(extension))
            return Error{tr("The mesh needs %1, which Relievo cannot decode. Export it without that "
                            "compression; Draco works.")
                             .arg(extension)};
    return success;
}

int plyTypeBytes(const QByteArray& type) {
    if (type == "double" || type.endsWith("64"))
        return 8;
    if (type.endsWith("short") || type.endsWith("16"))
        return 2;
    return type.endsWith("char") || type.endsWith('8') ? 1 : 4;
}

/// Assimp never returns from a PLY that ends inside its header, and makes up what a short body lacks.
Status screenPly(const QString& path) {
    const Error endsEarly{tr("The mesh is damaged or only partly saved (it ends early). Export it again.")};
    const QByteArray bytes = readFileStart(path, fileStamp(path).size);
    const qsizetype headerEnd = bytes.indexOf("end_header");
    if (headerEnd < 0)
        return endsEarly;
    bool isText = true;
    double elementCount = 0;
    double leastNumbers = 0;
    double leastBytes = 0;
    for (const QByteArray& line : bytes.left(headerEnd).replace('\r', '\n').split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        if (words[0] == "format") {
            isText = words.value(1) == "ascii";
        } else if (words[0] == "element") {
            elementCount = words.value(2).toDouble();
        } else if (words[0] == "property") {
            const bool isList = words.value(1) == "list";
            const int leastItems = isList && words.last().startsWith("vertex_ind") ? 3 : 0;
            leastNumbers += elementCount * (1 + leastItems);
            leastBytes += elementCount * (plyTypeBytes(words.value(isList ? 2 : 1)) +
                                          leastItems * plyTypeBytes(words.value(3)));
        }
    }
    const QByteArrayView body = QByteArrayView(bytes).sliced(headerEnd + qstrlen("end_header"));
    if (!isText)
        return double(body.size()) > leastBytes ? Status(success) : endsEarly;
    double numbers = 0;
    for (qsizetype i = 1; i < body.size(); ++i)
        numbers += body[i - 1] <= ' ' && body[i] > ' ' ? 1 : 0;
    return numbers >= leastNumbers ? Status(success) : endsEarly;
}

} // namespace

bool isGltfFile(const QString& path) {
    return QStringList{"gltf", "glb", "vrm"}.contains(fileExtension(path));
}

Status screenMeshFile(const QString& path) {
    if (isGltfFile(path))
        return screenGltf(path);
    return fileExtension(path) == "ply" ? screenPly(path) : success;
}

} // namespace relievo
