#include "viewport/gltf/GltfPrimitiveWriter.h"

#include "viewport/gltf/GltfEnums.h"
#include "viewport/mesh/Surface.h"
#include "viewport/scene/UvTransform.h"

#include <algorithm>

namespace relievo {
namespace {

void applyTiling(const UvTransform& tiling, bool turnsUvs, Surface& surface) {
    for (Vertex& vertex : surface.vertices) {
        const glm::vec3 tangent(vertex.tangent);
        const glm::vec3 bitangent = vertex.tangent.w * glm::cross(vertex.normal, tangent);
        if (turnsUvs)
            vertex.uv = tiling.matrix * vertex.uv + tiling.offset;
        vertex.tangent = {glm::normalize(tiling.axes[0].x * tangent + tiling.axes[1].x * bitangent),
                          glm::determinant(tiling.axes) < 0 ? -vertex.tangent.w : vertex.tangent.w};
    }
}

/// A submesh's vertices lie together.
Surface surfaceOfSubmesh(const Mesh& mesh, const Submesh& submesh) {
    const auto indices = std::span(mesh.indices).subspan(submesh.firstIndex, submesh.indexCount);
    const auto [first, last] = std::ranges::minmax(indices);
    Surface surface{.vertices = {mesh.vertices.begin() + first, mesh.vertices.begin() + last + 1},
                    .faceSizes = std::vector<std::uint32_t>(indices.size() / 3, 3),
                    .hasTangents = true};
    surface.corners.reserve(indices.size());
    for (const std::uint32_t index : indices)
        surface.corners.push_back(index - first);
    return surface;
}

/// `count` floats of each vertex's vector.
template <class ValueOf>
int addAttribute(GltfFile& file, const Surface& surface, int count, ValueOf valueOf,
                 QJsonObject accessor = {}) {
    std::vector<float> values;
    values.reserve(count * surface.vertices.size());
    for (const Vertex& vertex : surface.vertices) {
        const auto value = valueOf(vertex);
        for (int axis = 0; axis < count; ++axis)
            values.push_back(value[axis]);
    }
    accessor["bufferView"] = file.addView(bytesOf(values), {{"target", gltf::ArrayBuffer}});
    accessor["componentType"] = gltf::Float;
    accessor["count"] = qint64(surface.vertices.size());
    accessor["type"] = QString("VEC%1").arg(count);
    return file.add("accessors", accessor);
}

QJsonObject boundsOf(const Surface& surface) {
    glm::vec3 min = surface.vertices.front().position;
    glm::vec3 max = min;
    for (const Vertex& vertex : surface.vertices) {
        min = glm::min(min, vertex.position);
        max = glm::max(max, vertex.position);
    }
    return {{"min", QJsonArray{min.x, min.y, min.z}}, {"max", QJsonArray{max.x, max.y, max.z}}};
}

} // namespace

QJsonObject addGltfPrimitive(GltfFile& file, const Mesh& mesh, const Submesh& submesh,
                             const glm::dmat4& toNode, const GltfVertexNeeds& needs) {
    Surface surface = surfaceOfSubmesh(mesh, submesh);
    surface.placement = toNode;
    applyPlacement(surface);
    if (needs.turnsTangents)
        applyTiling(UvTransform(*needs.turnsTangents), needs.turnsUvs, surface);
    QJsonObject attributes{
        {"POSITION", addAttribute(file, surface, 3, std::mem_fn(&Vertex::position), boundsOf(surface))},
        {"NORMAL", addAttribute(file, surface, 3, std::mem_fn(&Vertex::normal))}};
    if (needs.hasComputedTangents || !submesh.layout.lacksTangents)
        attributes["TANGENT"] = addAttribute(file, surface, 4, std::mem_fn(&Vertex::tangent));
    for (int set = 0; set < std::max(submesh.layout.uvSetCount, needs.uvSetCount); ++set) {
        const bool isExtra = submesh.layout.extraSetFor(UvSet(int(UvSet::Uv0) + set)).has_value();
        attributes[QString("TEXCOORD_%1").arg(set)] =
            addAttribute(file, surface, 2, [&](const Vertex& vertex) {
                const glm::vec2 uv = isExtra ? mesh.extras[vertex.extras].uvs[set] : vertex.uv;
                return glm::vec2(uv.x, 1 - uv.y); // the tangent's sign stays: glTF's green is up all the same
            });
    }
    if (submesh.layout.hasColors && needs.colors != VertexColors::None)
        attributes["COLOR_0"] = addAttribute(
            file, surface, needs.colors == VertexColors::Rgba ? 4 : 3,
            [&](const Vertex& vertex) { return glm::clamp(mesh.extras[vertex.extras].color, 0.0F, 1.0F); });
    const QJsonObject indices{
        {"bufferView", file.addView(bytesOf(surface.corners), {{"target", gltf::ElementArrayBuffer}})},
        {"componentType", gltf::UnsignedInt},
        {"count", qint64(surface.corners.size())},
        {"type", "SCALAR"}};
    return {{"attributes", attributes}, {"indices", file.add("accessors", indices)}};
}

} // namespace relievo
