#include "editor/document/ModelParts.h"
#include "tests/exchange/ExportStage.h"
#include "tests/support/TestRunner.h"
#include "viewport/meshfile/MeshFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <glm/geometric.hpp>

namespace relievo::test {
namespace {

/// Far from the origin and turned, with two instances of a wheel, one mirrored, and a flattened child.
QByteArray cartGltf() {
    const float numbers[] = {0, 0, 0, 1, 0, 0, 0, 1, 0.5, 0, 1, 1, 1, 0, 0};
    return QByteArray(R"({'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0, 4]}],
        'nodes': [{'name': 'Cart', 'mesh': 0, 'children': [1, 2, 3], 'translation': [1000, 0, -3], 'rotation': [0, 0.6, 0, 0.8]},
                  {'name': 'Wheel', 'mesh': 1, 'translation': [2, 0, 0]},
                  {'name': 'Wheel', 'mesh': 1, 'scale': [-1, 1, 2]},
                  {'name': 'Flat', 'mesh': 0, 'scale': [1, 1, 0]},
                  {'name': 'Camera', 'camera': 0}],
        'cameras': [{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 1}}],
        'materials': [{'name': 'Wood'}, {'name': 'Iron'}],
        'meshes': [{'primitives': [{'material': 0, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}]},
                   {'name': 'Disc', 'primitives': [{'material': 1, 'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}]}],
        'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                      {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC2'}],
        'bufferViews': [{'buffer': 0, 'byteLength': 60}],
        'buffers': [{'byteLength': 60, 'uri': 'data:application/octet-stream;base64,DATA'}]})")
        .replace('\'', '"')
        .replace("DATA", QByteArray(reinterpret_cast<const char*>(numbers), sizeof numbers).toBase64());
}

Mesh meshAt(const QString& path) {
    Scratch scratch;
    Progress progress;
    return require(readMeshFile(path, scratch, progress)).mesh;
}

} // namespace

/// Exports of a whole model.
class ExportModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gltfKeepsSizePlaceHierarchyAndNames() {
        ExportStage stage;
        Warnings warnings;
        DocumentState state = stage.open(stage.folder.write("cart.gltf", cartGltf()), warnings);
        state = stage.state("part=Iron metallic=0.25 name=Steel", state);
        const PreparedExport exported = require(stage.exportTo("gltf", state));
        QVERIFY2(exported.losses.size() == 1 && exported.losses.front().contains("cameras"),
                 qPrintable(exported.losses.join('\n')));

        const QJsonValue json = QJsonDocument::fromJson(contentsOf(exported.paths().front())).object();
        const QJsonValue nodes = json["nodes"];
        QCOMPARE(json["scenes"][0]["nodes"], (QJsonArray{0, 4}));
        QVERIFY(nodes[0]["name"] == "Cart" && nodes[1]["name"] == "Wheel" && nodes[2]["name"] == "Wheel" &&
                nodes[3]["name"] == "Flat");
        QCOMPARE(nodes[0]["children"], (QJsonArray{1, 2, 3}));
        QCOMPARE(nodes[0]["translation"], (QJsonArray{1000, 0, -3}));
        QCOMPARE(nodes[2]["scale"], (QJsonArray{-1, 1, 2}));
        QCOMPARE(nodes[1]["mesh"], nodes[2]["mesh"]);
        QCOMPARE(json["meshes"][nodes[1]["mesh"].toInt()]["name"], "Disc");
        const int iron = json["meshes"][nodes[1]["mesh"].toInt()]["primitives"][0]["material"].toInt();
        QVERIFY(json["materials"][iron]["name"] == "Iron" && json["materials"][1 - iron]["name"] == "Wood");
        QCOMPARE(json["materials"][iron]["pbrMetallicRoughness"]["metallicFactor"], 0.25);

        const Mesh before = meshAt(state.preview.mesh);
        const Mesh after = meshAt(exported.paths().front());
        QVERIFY(std::abs(before.center.x - 1000) < 10 && glm::distance(after.center, before.center) < 1e-4);
        const auto runOf = [](const Submesh& run) {
            return std::tuple(run.material, run.object, run.firstIndex, run.indexCount);
        };
        QVERIFY(std::ranges::equal(after.submeshes, before.submeshes, {}, runOf, runOf));
        for (std::size_t corner = 0; corner < before.indices.size(); ++corner) {
            const Vertex& was = before.vertices[before.indices[corner]];
            const Vertex& is = after.vertices[after.indices[corner]];
            QVERIFY(glm::distance(is.position, was.position) < 1e-4F &&
                    glm::distance(is.normal, was.normal) < 1e-4F);
            QVERIFY(glm::distance(is.tangent, was.tangent) < 1e-4F && is.uv == was.uv);
        }
    }

    void anObjKeepsItsObjectsAndCanBeStoodUp() {
        ExportStage stage;
        Warnings warnings;
        for (const QByteArray keyword : {"o", "g"}) {
            DocumentState state = stage.open(
                stage.folder.write(keyword + ".obj",
                                   keyword + " Tower\nv 100 0 0\nv 101 0 0\nv 101 0 30\nf 1 2 3\n"),
                warnings);
            state.preview.meshUp = UpAxis::Z;
            const Mesh mesh = meshAt(require(stage.exportTo("glb", state)).paths().front());
            QCOMPARE(mesh.objects.at(0).name, "Tower");
            QVERIFY(glm::distance(mesh.center, {100.5, 15, 0}) < 1e-4 &&
                    std::abs(mesh.viewScale - 2.0 / 30) < 1e-6);
        }
    }

    void centimetresBecomeMetres() {
        ExportStage stage;
        Warnings warnings;
        const QString fbx = stage.folder.write("a.fbx", R"(FBXHeaderExtension: {
FBXVersion: 7400
}
GlobalSettings: {
Properties70: {
P: "UnitScaleFactor", "double", "Number", "",1
}
}
Objects: {
Geometry: 1, "Geometry::Sail", "Mesh" {
Vertices: *9 {
a: 0,0,0,200,0,0,0,100,0
}
PolygonVertexIndex: *3 {
a: 0,1,-3
}
}
Model: 2, "Model::Mast", "Mesh" {
Version: 232
Properties70: {
P: "Lcl Translation", "Lcl Translation", "", "A",300,0,0
P: "RotationPivot", "Vector3D", "Vector", "",10,0,0
}
}
}
Connections: {
C: "OO",2,0
C: "OO",1,2
}
)");
        const Mesh mesh = meshAt(require(stage.exportTo("glb", stage.open(fbx, warnings))).paths().front());
        QVERIFY(mesh.objects.size() == 1 && mesh.objects[0].name == "Mast");
        QVERIFY(glm::distance(mesh.center, {4, 0.5, 0}) < 1e-5 && std::abs(mesh.viewScale - 1) < 1e-5);
    }

    void everyFormatWritesEveryPart_data() { addTargetRows(); }
    void everyFormatWritesEveryPart() {
        QFETCH(QString, key);
        ExportStage stage;
        Warnings warnings;
        DocumentState state = stage.open(stage.folder.write("cart.gltf", cartGltf()), warnings);
        state =
            stage.state("name=Paint base_map=base.png part=Iron base_map=emissive.png uv_rotation=30", state);
        const PreparedExport exported = require(stage.exportTo(key, state));
        QCOMPARE(stage.contents("out").size(), exported.paths().size());
        QCOMPARE(exported.losses.filter("\"Iron\": ").size(), 1);

        QStringList maps = exported.paths().filter(key == "textures" ? "_baseColor.png" : "_D.png");
        for (const QString& path : exported.paths()) {
            if (fileKind(path) == FileKind::Mesh)
                for (const PartMaterial& part : stage.open(path, warnings).parts)
                    maps << part.material.maps[Slot::Base].path;
            if (isForeignMaterial(path))
                for (const QString& name :
                     key == "mtl" ? QStringList{"Wood", "Iron"} : QStringList{QString()})
                    maps << require(readForeignMaterial(path, {name})).material.maps[Slot::Base].path;
        }
        QCOMPARE(maps.size(), 2);
        QVERIFY(!contentsOf(maps[0]).isEmpty() && !contentsOf(maps[1]).isEmpty() &&
                contentsOf(maps[0]) != contentsOf(maps[1]));
    }

    void onePartCanBeExportedAlone() {
        ExportStage stage;
        Warnings warnings;
        Progress progress;
        const DocumentState state = stage.open(stage.folder.write("cart.gltf", cartGltf()), warnings);
        const QString path = stage.folder.path("iron.glb");
        require(writeExport(
            require(prepareExport(state, exportFormats().front(), path, {{"Iron"}}, stage.cache, progress)),
            progress));
        const Mesh mesh = meshAt(path);
        QVERIFY(mesh.objects.size() == 3 && mesh.objects[2].parent == 0 && mesh.triangleCount() == 2);
    }

    void anArtistsGodotMaterialBesideTheExportStays() {
        ExportStage stage;
        Warnings warnings;
        DocumentState state = stage.open(stage.folder.write("cart.gltf", cartGltf()), warnings);
        const QString further = require(stage.exportTo("godot", state)).paths().at(1);
        stage.open(further, warnings);
        QCOMPARE(fileName(further), "wall_" + state.parts[1].part + ".tres");
        QVERIFY2(warnings.isEmpty(), qPrintable(warnings.value(0).message()));
        state.parts[1].material.metallic = 0.25;
        QVERIFY(stage.exportTo("godot", state));
        stage.folder.write("out/" + fileName(further), "[gd_resource]");
        QCOMPARE(stage.exportTo("godot", state).error().file, further);
    }
};

RELIEVO_TEST(ExportModelTest)

} // namespace relievo::test

#include "ExportModelTest.moc"
