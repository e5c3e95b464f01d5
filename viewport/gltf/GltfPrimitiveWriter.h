#pragma once

#include "materials/model/Tiling.h"
#include "viewport/gltf/GltfFile.h"
#include "viewport/mesh/Mesh.h"

namespace relievo {

/// What a material asks of the vertices that it is written with.
struct GltfVertexNeeds {
    /// Other readers do not turn normals along with a texture transform, but they do follow the mesh's
    /// tangents.
    std::optional<Tiling> turnsTangents;
    /// Better still, since Blender computes its own tangents: that tiling goes into the UVs as well.
    bool turnsUvs = false;
    /// Those that the mesh's file lacked are written too.
    bool hasComputedTangents = true;
    /// Those that the submesh lacks are copies of its main one.
    int uvSetCount = 1;
    VertexColors colors = VertexColors::None;
};

/// Stores a submesh's vertices, in the space that `toNode` leads to, and gives a primitive without a
/// material.
QJsonObject addGltfPrimitive(GltfFile& file, const Mesh& mesh, const Submesh& submesh,
                             const glm::dmat4& toNode, const GltfVertexNeeds& needs);

} // namespace relievo
