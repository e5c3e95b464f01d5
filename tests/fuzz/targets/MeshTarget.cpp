#include "tests/fuzz/targets/FuzzTarget.h"
#include "viewport/mesh/MeshAssembly.h"
#include "viewport/meshfile/MeshHeaderCheck.h"
#include "viewport/meshfile/ObjGeometry.h"

#include <QBuffer>

#include <glm/geometric.hpp>

#include <numeric>

namespace relievo::test {
namespace {

QByteArray ply(const QByteArray& format, const QByteArray& body) {
    return "ply\nformat " + format +
           " 1.0\nelement vertex 3\nproperty float x\nproperty short y\nproperty double z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
           body;
}

QByteArrayList meshSeeds() {
    const QByteArray json = R"({"extensionsRequired": ["KHR_texture_transform"], "scene": 0,
        "scenes": [{"nodes": [0]}], "nodes": [{"children": [1, 1]}, {"mesh": 0}], "accessors": [{"count": 9}],
        "meshes": [{"primitives": [{"indices": 0, "mode": 5}, {"attributes": {"POSITION": 0}}]}]})";
    return {
        ply("ascii", "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"),
        ply("binary_little_endian", QByteArray(55, 0)),
        json,
        QByteArray("glTF\2\0\0\0\xFF\1\0\0\xFF\1\0\0JSON", 20) + json,
        QByteArray("solid").leftJustified(80) + QByteArray("\1\0\0\0", 4) + QByteArray(50, 0),
        QByteArray(
            "\uFEFFmtllib a#b.mtl\r\n  v .5 -.5 +.5 1 1 1 1 # note\r\nv 1,5 0 0 2\nv 0 1e0 0\nvt 0 \\\n "
            "1\n\tf 1/1 2/1 -1/1\n"),
        QByteArray(
            "o a\nv 0 0 0\nv 2 0 0\nv 1 1 0\nv 2 2 1\nv 0 2 0\nvn 0 0 1\nvt 0 0\nvt 1 0\nvt 1 1\nusemtl b\n"
            "f 1/1/1 2/2/1 3/3/1 4/1/1 5/2/1\ng c\nf 1//1 2//1 4//1 3//1\n")};
}

bool readsAsObj(QByteArray input) {
    QBuffer text(&input);
    text.open(QIODevice::ReadOnly);
    Progress progress;
    Result<ObjGeometry> geometry = readObjGeometry(text, progress);
    if (!geometry) {
        promise(!geometry.error().cause.isEmpty(), "a refusal has a cause");
        return false;
    }
    for (const Surface& surface : geometry->surfaces)
        promise(std::reduce(surface.faceSizes.begin(), surface.faceSizes.end(), std::size_t(0)) ==
                    surface.corners.size(),
                "the faces use up the corners");
    std::erase_if(geometry->surfaces, [](const Surface& surface) { return surface.faceSizes.empty(); });
    const Mesh mesh = assembleMesh(std::move(geometry->surfaces));
    for (const std::uint32_t index : mesh.indices) {
        const Vertex& vertex = mesh.vertices.at(index);
        promise(std::isfinite(glm::length(vertex.position) + glm::length(vertex.normal) +
                              glm::length(vertex.tangent)),
                "a vertex is finite");
    }
    return !mesh.indices.empty();
}

/// Assimp itself is not run.
bool runMeshInput(const QByteArray& input) {
    const bool isPly = input.startsWith("ply");
    const bool isGltf = input.startsWith('{') || input.startsWith("glTF");
    if (!isPly && !isGltf && !input.startsWith("solid"))
        return readsAsObj(input);
    const Status screened = checkMeshHeader(inputFile(isPly ? "a.ply" : isGltf ? "a.gltf" : "a.stl", input));
    promise(screened || !screened.error().cause.isEmpty(), "a refusal has a cause");
    promise(!isPly || !screened || input.contains("end_header"), "a PLY that would hang Assimp is refused");
    return bool(screened);
}

} // namespace

FuzzTarget meshTarget() {
    return {"mesh", meshSeeds, runMeshInput};
}

} // namespace relievo::test
