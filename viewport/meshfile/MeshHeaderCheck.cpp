#include "viewport/meshfile/MeshHeaderCheck.h"

#include "materials/core/Files.h"
#include "viewport/mesh/MeshRole.h"
#include "viewport/meshfile/FbxTree.h"

#include <QFile>
#include <QtEndian>

namespace relievo {
namespace {

Status checkStlHeader(const QString& path, MeshRole role) {
    constexpr std::int64_t headerBytes = 84;
    constexpr std::int64_t triangleBytes = 50;
    constexpr std::int64_t tailBytes = 4096;
    const QByteArray header = readFileStart(path, headerBytes);
    const std::int64_t size = fileStamp(path).size;
    const std::int64_t triangles =
        header.size() == headerBytes ? qFromLittleEndian<quint32>(header.constData() + headerBytes - 4) : 0;
    if (size == headerBytes + triangles * triangleBytes)
        return checkTriangleCount(double(triangles), role);
    QFile file(path);
    const QByteArray tail =
        file.open(QIODevice::ReadOnly) && file.seek(std::max<std::int64_t>(0, size - tailBytes))
            ? file.readAll().toLower()
            : QByteArray();
    if (tail.lastIndexOf("endsolid") > tail.lastIndexOf("endfacet") ||
        (size > headerBytes + triangles * triangleBytes && !tail.contains("facet")))
        return success;
    return damagedMesh(tr("it ends early"));
}

Status checkFbxHeader(const QString& path) {
    const int version = fbxVersion(readFileStart(path, 4096));
    if (version <= 0 || version >= 7000)
        return success;
    return Error{
        tr("This is FBX %1.%2, and Relievo reads FBX 7 (2011 and later). Open it in Maya or 3ds Max, or "
           "convert it with Autodesk's FBX Converter, and export it as a current FBX or as glTF.")
            .arg(version / 1000)
            .arg(version / 100 % 10)};
}

} // namespace

Status checkMeshHeader(const QString& path, MeshRole role) {
    const QString extension = fileExtension(path);
    return extension == "fbx"   ? checkFbxHeader(path)
           : extension == "stl" ? checkStlHeader(path, role)
                                : success;
}

} // namespace relievo
