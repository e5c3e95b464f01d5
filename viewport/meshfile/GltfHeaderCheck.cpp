#include "viewport/meshfile/GltfHeaderCheck.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "viewport/meshfile/MeshHeaderCheck.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace relievo {
namespace {

Error nestedTooDeeply() {
    return {
        tr("The file is nested deeper than the limit of %1 levels. Flatten the scene and export it again.")
            .arg(limits::nesting)};
}

/// For each mesh.
QList<double> triangleCounts(const QJsonObject& root) {
    enum Mode { Triangles = 4, Strip, Fan };
    const QJsonArray accessors = root["accessors"].toArray();
    QList<double> counts;
    for (const QJsonValue mesh : root["meshes"].toArray()) {
        double& count = counts.emplace_back();
        for (const QJsonValue primitive : mesh["primitives"].toArray()) {
            const int accessor = primitive["indices"].toInt(primitive["attributes"]["POSITION"].toInt(-1));
            const double corners = accessors.at(accessor)["count"].toDouble();
            const int mode = primitive["mode"].toInt(Triangles);
            count += std::max(0.0, mode == Triangles ? corners / 3 : mode >= Strip ? corners - 2 : 0);
        }
    }
    return counts;
}

/// Assimp walks the nodes by recursion and copies one for each parent that names it, so a few lines can
/// overflow its stack or fill the memory.
Status checkGltfScene(const QJsonObject& root) {
    const QList<double> meshTriangles = triangleCounts(root);
    const QJsonArray nodes = root["nodes"].toArray();
    QList<QJsonArray> level{root["scenes"][root["scene"].toInt()]["nodes"].toArray()};
    qsizetype objects = 0;
    double triangles = 0;
    for (int depth = 0; !level.isEmpty(); ++depth) {
        if (depth == limits::nesting)
            return nestedTooDeeply();
        for (const QJsonArray& siblings : std::exchange(level, {})) {
            objects += siblings.size();
            if (objects > limits::gltfObjects)
                return Error{tr("The scene has more than the limit of %1 objects. Export a part of it.")
                                 .arg(limits::gltfObjects)};
            for (const QJsonValue index : siblings) {
                const QJsonValue node = nodes.at(index.toInt(-1));
                triangles += meshTriangles.value(node["mesh"].toInt(-1));
                if (const QJsonArray children = node["children"].toArray(); !children.isEmpty())
                    level << children;
            }
        }
    }
    return checkTriangleCount(triangles);
}

} // namespace

QByteArray gltfJson(const QString& path) {
    constexpr std::int64_t glbJsonStart = 20;
    const std::int64_t fileSize = fileStamp(path).size;
    const QByteArray header = readFileStart(path, glbJsonStart);
    if (!header.startsWith("glTF") || header.size() < glbJsonStart)
        return readFileStart(path, fileSize);
    const std::int64_t jsonSize = qFromLittleEndian<quint32>(header.constData() + 12);
    return readFileStart(path, std::min(fileSize, glbJsonStart + jsonSize)).mid(glbJsonStart);
}

Status checkGltfHeader(const QString& path) {
    QJsonParseError parsed;
    const QJsonObject root = QJsonDocument::fromJson(gltfJson(path), &parsed).object();
    if (parsed.error == QJsonParseError::DeepNesting)
        return nestedTooDeeply();
    for (const char* extension :
         {"KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_meshopt_compression"})
        if (root["extensionsRequired"].toArray().contains(extension))
            return Error{tr("The mesh needs %1, which Relievo cannot decode. Export it without that "
                            "compression; Draco works.")
                             .arg(extension)};
    return checkGltfScene(root);
}

QStringList unreadGltfExtensions(const QString& path) {
    // Cameras and lights are named from the scene.
    static const QStringList covered{"KHR_draco_mesh_compression", "KHR_texture_transform",
                                     "KHR_lights_punctual", "KHR_materials_emissive_strength"};
    QStringList unread;
    for (const QJsonValue name :
         QJsonDocument::fromJson(gltfJson(path)).object().value("extensionsUsed").toArray())
        if (!covered.contains(name.toString()))
            unread << name.toString().left(80);
    return unread;
}

} // namespace relievo
