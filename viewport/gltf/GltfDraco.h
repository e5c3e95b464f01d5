#pragma once

#include "viewport/gltf/GltfAccessor.h"

namespace relievo {

struct DracoMesh {
    std::map<QString, GltfAccessor> attributes;
    std::vector<std::uint32_t> indices;
};

/// For a primitive with KHR_draco_mesh_compression. Throws `GltfRefusal`.
DracoMesh decodeDraco(GltfDocument& document, const QJsonValue& primitive);

} // namespace relievo
