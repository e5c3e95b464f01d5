#include "viewport/gltf/GltfDraco.h"

#include <draco/compression/decode.h>

namespace relievo {

DracoMesh decodeDraco(GltfDocument& document, const QJsonValue& primitive) {
    const QJsonValue extension = primitive["extensions"]["KHR_draco_mesh_compression"];
    const QByteArrayView bytes = document.view(extension["bufferView"]);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        refuseDamagedGltf(tr("Draco: %1").arg(decoded.status().error_msg()));
    const draco::Mesh& mesh = *decoded.value();

    DracoMesh result;
    result.indices.reserve(3 * std::size_t(mesh.num_faces()));
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& point : mesh.face(face))
            result.indices.push_back(point.value());
    const QJsonObject ids = extension["attributes"].toObject();
    for (const QString& name : ids.keys()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(ids[name].toInt());
        if (!attribute || attribute->num_components() == 0 || attribute->num_components() > 4)
            continue;
        const int components = attribute->num_components();
        std::vector<float> values(std::size_t(mesh.num_points()) * components);
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
            attribute->ConvertValue(attribute->mapped_index(point),
                                    &values[std::size_t(point.value()) * components]);
        const QJsonValue accessor = document["accessors"][primitive["attributes"][name].toInt(-1)];
        if (accessor["normalized"].toBool() && !attribute->normalized())
            for (const float unit = gltfUnit(accessor["componentType"].toInt()); float& value : values)
                value /= unit;
        result.attributes[name] = {std::move(values), components};
    }
    return result;
}

} // namespace relievo
