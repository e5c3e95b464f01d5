#include "materials/core/Scratch.h"
#include "materials/exchange/common/ImportedMaterial.h"
#include "tests/fuzz/targets/FuzzTarget.h"
#include "tests/support/RandomValues.h"
#include "tests/support/TestMeshes.h"
#include "viewport/gltf/GltfDocument.h"
#include "viewport/meshfile/FbxMaterialReader.h"
#include "viewport/meshfile/MeshFile.h"
#include "viewport/meshfile/MeshHeaderCheck.h"

#include <QDir>

#include <glm/geometric.hpp>

namespace relievo::test {
namespace {

QByteArray ply(const QByteArray& format, const QByteArray& body) {
    return "ply\nformat " + format +
           " 1.0\nelement vertex 3\nproperty float x\nproperty short y\nproperty double z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n" +
           body;
}

QByteArrayList meshSeeds() {
    return {
        ply("ascii", "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"),
        ply("binary_little_endian", QByteArray(14, 0) + QByteArray(14, 1) + QByteArray(14, 2) +
                                        QByteArray("\3\0\0\0\0\1\0\0\0\2\0\0\0", 13)),
        "ply\nformat ascii 1.0\ncomment TextureFile a.png\nelement vertex 3\nproperty float x\nproperty "
        "float y\nproperty uchar red\n"
        "element face 1\nproperty list uchar int vertex_index\nproperty list uchar float texcoord\nproperty "
        "int texnumber\n"
        "element tristrips 1\nproperty list int int vertex_indices\nend_header\n0 0 9\n1 0 9\n0 1 9\n3 0 1 2 "
        "6 0 0 1 0 0 1 0\n4 0 1 2 -1\n",
        QByteArray("solid").leftJustified(80) + QByteArray("\1\0\0\0", 4) + QByteArray(50, 0),
        QByteArray(
            "\uFEFFmtllib a#b.mtl\r\n  v .5 -.5 +.5 1 1 1 1 # note\r\nv 1,5 0 0 2\nv 0 1e0 0\nvt 0 \\\n "
            "1\n\tf 1/1 2/1 -1/1\n"),
        QByteArray(
            "o a\nv 0 0 0\nv 2 0 0\nv 1 1 0\nv 2 2 1\nv 0 2 0\nvn 0 0 1\nvt 0 0\nvt 1 0\nvt 1 1\nusemtl b\n"
            "f 1/1/1 2/2/1 3/3/1 4/1/1 5/2/1\ng c\nf 1//1 2//1 4//1 3//1\n")};
}

bool readsAsMesh(const QString& name, const QByteArray& input) {
    Scratch scratch;
    Progress progress;
    const QString path = inputFile(name, input);
    const Result<Model> model = readMeshFile(path, scratch, progress);
    if (!model) {
        promiseFileAndCause(model.error(), path);
        return false;
    }
    const Mesh& mesh = model->mesh;
    for (const std::uint32_t index : mesh.indices) {
        const Vertex& vertex = mesh.vertices.at(index);
        promise(std::isfinite(glm::length(mesh.viewPosition(index)) + glm::length(vertex.normal) +
                              glm::length(vertex.tangent)),
                "a vertex is finite");
        promise(mesh.extras.empty() || vertex.extras < mesh.extras.size(), "a vertex has its extras");
    }
    for (const Submesh& submesh : mesh.submeshes)
        promise(std::size_t(submesh.material) < model->materials.size() &&
                    std::size_t(submesh.object) < mesh.objects.size(),
                "a submesh has its material and object");
    return true;
}

/// Assimp is not ours to test, so an STL only has its header checked.
bool runMeshInput(const QByteArray& input) {
    if (!input.startsWith("solid"))
        return readsAsMesh(input.startsWith("ply") ? "a.ply" : "a.obj", input);
    const Status screened = checkMeshHeader(inputFile("a.stl", input), MeshRole::Shown);
    promise(screened || !screened.error().cause.isEmpty(), "a refusal has a cause");
    return bool(screened);
}

QByteArrayList gltfSeeds() {
    TestGltf rich;
    rich.addSquare(
        {{"name", "m"},
         {"alphaMode", "MASK"},
         {"normalTexture",
          json("{'index': 0, 'texCoord': 1, 'extensions': {'KHR_texture_transform': {'rotation': 1}}}")},
         {"extensions", json("{'KHR_materials_sheen': {'sheenColorFactor': [1, 2, 3]}, "
                             "'KHR_materials_pbrSpecularGlossiness': {}}")}},
        {{"COLOR_0", rich.add<quint8>("VEC4", std::vector<quint8>(16, 9), true)},
         {"TEXCOORD_1", 2},
         {"JOINTS_0", rich.add<quint16>("VEC4", std::vector<quint16>(16, 0))},
         {"WEIGHTS_0", rich.add<float>("VEC4", std::vector<float>(16, 1))}});
    rich.set("textures", "[{'source': 0, 'sampler': 0}]");
    rich.set("images", "[{'uri': 'a.png'}]");
    rich.set("skins", "[{'joints': [1]}]");
    rich.set("nodes", "[{'mesh': 0, 'skin': 0, 'weights': [1], 'children': [1]}, {'mesh': 0, 'scale': [1, "
                      "-2, 1], 'extensions': "
                      "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}}]");
    rich.set("extensions", "{'KHR_materials_variants': {'variants': [{'name': 'v'}]}}");
    TestGltf sparse;
    sparse.addSquare({});
    sparse.edit("accessors", 0,
                "{'sparse': {'count': 2, 'indices': {'bufferView': 3, 'componentType': 5123}, 'values': "
                "{'bufferView': 1}}}");
    return {rich.glb(), rich.text(), sparse.glb(), sparse.text()};
}

bool runGltfInput(const QByteArray& input) {
    return !isGltf1(input) && !input.contains("draco") && readsAsMesh("a.gltf", input);
}

QByteArrayList fbxSeeds() {
    const QByteArray binary = QByteArray("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27) +
                              QByteArray::fromHex("65000000 00000000 00000000 07") + "Objects" +
                              QByteArray::fromHex("65000000 02000000 0F000000 08") + "Material" +
                              QByteArray::fromHex("4C 0100000000000000 53 01000000") +
                              QByteArray("m").leftJustified(32, 0);
    return {binary, fbxText({{"m",
                              "P: \"3dsMax|main|basecolor\", \"\", \"\", \"\", 1, 0.5, 1\nP: \"Opacity\", "
                              "\"\", \"\", \"\", 0.5",
                              {{"DiffuseColor", "a.png"}, {"Maya|TEX_normal_map", "n.png"}}}})};
}

/// Our own reading of materials and visibility, without Assimp's of the geometry.
bool runFbxInput(const QByteArray& input) {
    FbxScene scene(input);
    std::vector<MeshObject> objects{{.name = "m"}};
    scene.markHidden(objects);
    std::ignore = scene.embeddedImage("a.png");
    const std::optional<FbxMaterial> stated = scene.takeMaterial("", [](const FbxMaterial&) { return true; });
    const std::optional<FbxMaterial> named = scene.takeMaterial("m", [](const FbxMaterial&) { return true; });
    QStringList notShown;
    const ClassicLocator locate = [](const QString& name, Slot) {
        return QDir::rootPath() + "absent/" + QString::number(qHash(name)) + ".png";
    };
    Preset preset{withinRanges(readFbxMaterial(named.value_or(stated.value_or(FbxMaterial())),
                                               {scene.creator(), {"a", "b"}, locate}, notShown))};
    dropRedundantTilings(preset);
    promiseRoundTrip(preset);
    return stated || named;
}

} // namespace

FuzzTarget gltfTarget() {
    return {"gltf", gltfSeeds, runGltfInput};
}

FuzzTarget fbxTarget() {
    return {"fbx", fbxSeeds, runFbxInput};
}

FuzzTarget meshTarget() {
    return {"mesh", meshSeeds, runMeshInput};
}

} // namespace relievo::test
