#include "viewport/meshfile/MeshHeaderCheck.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "viewport/meshfile/GltfHeaderCheck.h"

#include <QtEndian>

namespace relievo {
namespace {

Status checkStlHeader(const QString& path) {
    constexpr std::int64_t headerBytes = 84;
    constexpr std::int64_t triangleBytes = 50;
    const QByteArray header = readFileStart(path, headerBytes);
    const std::int64_t triangles =
        header.size() == headerBytes ? qFromLittleEndian<quint32>(header.constData() + headerBytes - 4) : 0;
    const bool isBinary = fileStamp(path).size == headerBytes + triangles * triangleBytes;
    return isBinary ? checkTriangleCount(double(triangles)) : success;
}

int plyTypeBytes(const QByteArray& type) {
    if (type == "double" || type.endsWith("64"))
        return 8;
    if (type.endsWith("short") || type.endsWith("16"))
        return 2;
    return type.endsWith("char") || type.endsWith('8') ? 1 : 4;
}

/// Assimp never returns from a PLY that ends inside its header, and makes up what a short body lacks.
Status checkPlyHeader(const QString& path) {
    const Error endsEarly{tr("The mesh is damaged or only partly saved (it ends early). Export it again.")};
    QByteArray bytes = readFileStart(path, limits::mebibyte);
    const qsizetype headerEnd = bytes.indexOf("end_header");
    if (headerEnd < 0)
        return endsEarly;
    bool isText = true;
    double elementCount = 0;
    double minNumbers = 0;
    double minBytes = 0;
    for (const QByteArray& line : bytes.left(headerEnd).replace('\r', '\n').split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        if (words[0] == "format") {
            isText = words.value(1) == "ascii";
        } else if (words[0] == "element") {
            elementCount = words.value(2).toDouble();
            if (Status fits = checkTriangleCount(words.value(1) == "face" ? elementCount : 0); !fits)
                return fits;
        } else if (words[0] == "property") {
            const bool isList = words.value(1) == "list";
            const int minItems = isList && words.last().startsWith("vertex_ind") ? 3 : 0;
            minNumbers += elementCount * (1 + minItems);
            minBytes += elementCount *
                        (plyTypeBytes(words.value(isList ? 2 : 1)) + minItems * plyTypeBytes(words.value(3)));
        }
    }
    const qsizetype bodyStart = headerEnd + qstrlen("end_header");
    if (!isText)
        return double(fileStamp(path).size - bodyStart) > minBytes ? Status(success) : endsEarly;
    bytes = readFileStart(path, fileStamp(path).size);
    const QByteArrayView body = QByteArrayView(bytes).sliced(std::min(bodyStart, bytes.size()));
    double numbers = 0;
    for (qsizetype i = 1; i < body.size(); ++i)
        numbers += body[i - 1] <= ' ' && body[i] > ' ' ? 1 : 0;
    return numbers >= minNumbers ? Status(success) : endsEarly;
}

} // namespace

bool isGltfFile(const QString& path) {
    return QStringList{"gltf", "glb", "vrm"}.contains(fileExtension(path));
}

Status checkMeshHeader(const QString& path) {
    if (isGltfFile(path))
        return checkGltfHeader(path);
    const QString extension = fileExtension(path);
    return extension == "ply" ? checkPlyHeader(path) : extension == "stl" ? checkStlHeader(path) : success;
}

Status checkTriangleCount(double count) {
    if (count > limits::triangles)
        return Error{tr("The mesh has more than the limit of %1 million triangles. Export a part of it, or a "
                        "lower level of detail.")
                         .arg(limits::triangles / 1'000'000)};
    return success;
}

} // namespace relievo
