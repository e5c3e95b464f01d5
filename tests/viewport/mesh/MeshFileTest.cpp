#include "viewport/meshfile/MeshFile.h"
#include "materials/core/Scratch.h"
#include "materials/image/ImageEncoder.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestRunner.h"
#include "viewport/mesh/MeshPicker.h"
#include "viewport/mesh/Primitives.h"

#include <QDirIterator>
#include <QTest>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace relievo::test {
namespace {

const QByteArray squarePoints = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const QByteArray squareFace = "f 1/1 2/2 3/3 4/4\n";

double degreesBetween(const glm::dvec3& a, const glm::dvec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

bool isNear(const glm::vec3& a, const glm::vec3& b) {
    return glm::distance(a, b) < 1e-4F;
}

glm::vec3 areaVector(const Mesh& mesh, std::size_t triangle) {
    const auto at = [&](int corner) { return mesh.vertices[mesh.indices[3 * triangle + corner]].position; };
    return glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F;
}

/// Unit normals and tangents at right angles, a sign, and faces wound towards their normals.
bool isShadeable(const Mesh& mesh) {
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        if (glm::dot(areaVector(mesh, triangle), mesh.vertices[mesh.indices[3 * triangle]].normal) < 0)
            return false;
    return !mesh.indices.empty() && std::all_of(mesh.vertices.begin(), mesh.vertices.end(), [](auto& v) {
        return std::abs(glm::length(glm::cross(v.normal, glm::vec3(v.tangent))) - 1) < 1e-3F &&
               std::abs(v.tangent.w) == 1;
    });
}

bool hasFrameEverywhere(const Mesh& mesh, const glm::vec3& normal, const glm::vec4& tangent) {
    return isShadeable(mesh) && std::all_of(mesh.vertices.begin(), mesh.vertices.end(), [&](auto& v) {
               return isNear(v.normal, normal) && isNear(v.tangent, tangent) && v.tangent.w == tangent.w;
           });
}

/// An OBJ's face corners in file order, fitted to the standard box.
std::vector<Vertex> cornersOf(const QByteArray& obj) {
    std::map<QByteArray, std::vector<glm::vec3>> lists;
    std::vector<Vertex> corners;
    glm::vec3 min(1e9F);
    glm::vec3 max(-1e9F);
    for (const QByteArray& line : obj.split('\n')) {
        const QList<QByteArray> words = line.simplified().split(' ');
        lists[words[0]].emplace_back(words.value(1).toFloat(), words.value(2).toFloat(),
                                     words.value(3).toFloat());
        for (const QByteArray& word : words[0] == "f" ? words.mid(1) : QList<QByteArray>()) {
            const auto item = [&](const char* list, int place) {
                return lists[list].at(word.split('/')[place].toInt() - 1);
            };
            corners.push_back({item("v", 0), glm::normalize(item("vn", 2)), {}, item("vt", 1)});
            min = glm::min(min, corners.back().position);
            max = glm::max(max, corners.back().position);
        }
    }
    const glm::vec3 size = max - min;
    for (Vertex& corner : corners)
        corner.position = (2.0F * corner.position - min - max) / std::max({size.x, size.y, size.z});
    return corners;
}

/// One triangle that faces +Z, with U along +X, and a supplied tangent along +Y that it may name.
QByteArray gltfTriangle(const QByteArray& node, const QByteArray& attributes, const QByteArray& rest) {
    const float numbers[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0,  0, 1, 0, 0,  1, 0, 0, 1,
                             0, 1, 1, 1, 0, 0, 0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1};
    return R"({'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],
        'nodes': [{'mesh': 0)" +
           node + R"(}],
        'meshes': [{'primitives': [{'material': 0,
            'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2)" +
           attributes + R"(}}]}],
        'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
            {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
            {'bufferView': 0, 'byteOffset': 72, 'componentType': 5126, 'count': 3, 'type': 'VEC2'},
            {'bufferView': 0, 'byteOffset': 96, 'componentType': 5126, 'count': 3, 'type': 'VEC4'}],
        'bufferViews': [{'buffer': 0, 'byteLength': 144}],
        'buffers': [{'byteLength': 144, 'uri': 'data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char*>(numbers), sizeof numbers).toBase64() + "'}], " + rest +
           '}';
}

const QByteArray plainMaterial = "'materials': [{}]";

} // namespace

class MeshFileTest : public QObject {
    Q_OBJECT

    TestFolder m_folder;
    Scratch m_scratch;
    Progress m_progress;

    /// The samples have single quotes for double ones, which moc cannot parse in a raw string.
    Result<Model> read(const QString& name, QByteArray bytes) {
        bytes.replace('\'', '"');
        return readMeshFile(m_folder.write(name, bytes), m_scratch, m_progress);
    }
    Mesh objMesh(const QByteArray& text) { return require(read("mesh.obj", text)).mesh; }

private Q_SLOTS:
    void tangentsMatchBlender() {
        SKIP_WITHOUT_DATA();
        QDirIterator files(dataPath("tangents"), {"*.obj"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QString path = files.next();
            const Mesh mesh = require(readMeshFile(path, m_scratch, m_progress)).mesh;
            const std::vector<Vertex> corners = cornersOf(contentsOf(path));
            const QList<QByteArray> rows = contentsOf(path.chopped(3) + "tangents.csv").trimmed().split('\n');
            QCOMPARE(std::size_t(rows.size()), corners.size());
            std::size_t compared = 0;
            double worst = 0;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const QList<QByteArray> row = rows[qsizetype(i)].split(',');
                const glm::vec3 expected(row[0].toFloat(), row[1].toFloat(), row[2].toFloat());
                if (std::abs(glm::length(expected) - 1) > 1e-3F ||
                    std::abs(glm::dot(expected, corners[i].normal)) > 1e-3F)
                    continue;
                double error = 180;
                for (const Vertex& vertex : mesh.vertices)
                    if (isNear(vertex.position * mesh.viewScale, corners[i].position) &&
                        isNear(vertex.normal, corners[i].normal) &&
                        glm::distance(vertex.uv, corners[i].uv) < 1e-6F &&
                        vertex.tangent.w == row[3].toFloat())
                        error = std::min(error, degreesBetween(glm::vec3(vertex.tangent), expected));
                worst = std::max(worst, error);
                ++compared;
            }
            const QString figures = QString("%1: %2 of %3 corners, %4 degrees at worst")
                                        .arg(files.fileName())
                                        .arg(compared)
                                        .arg(corners.size())
                                        .arg(worst);
            qInfo().noquote() << figures;
            QVERIFY2(worst < 0.05 && compared > corners.size() / 2, qPrintable(figures));
        }
    }

    void missingNormalsAndTangentsAreComputed() {
        const Mesh mesh = objMesh(squarePoints + squareFace);
        QCOMPARE(mesh.vertices.size(), 4U);
        QVERIFY(hasFrameEverywhere(mesh, {0, 0, 1}, {1, 0, 0, 1}));
    }

    void mirroredUvsSplitTheSeamAndFlipTheSign() {
        const Mesh mesh = objMesh(squarePoints + "v 3 -1 0\nv 3 1 0\n" + squareFace + "f 2/2 5/1 6/4 3/3\n");
        QCOMPARE(mesh.vertices.size(), 8U);
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            float middle = 0;
            for (std::size_t i = 0; i < 3; ++i)
                middle += mesh.vertices[mesh.indices[corner / 3 * 3 + i]].position.x;
            const float side = middle < 0 ? 1 : -1;
            QVERIFY(mesh.vertices[mesh.indices[corner]].tangent == glm::vec4(side, 0, 0, side));
        }
    }

    void trianglesWithoutAreaStillHaveFrames() {
        QVERIFY(isShadeable(objMesh(squarePoints + "f 1/3 2/3 3/3\nf 1/1 3/2 4/2\nf 1/1 1/2 2/3\n")));
    }

    void computedNormalsAreSmoothBelowTheCreaseAngle() {
        const auto vertexCountOfRoof = [&](const QByteArray& height) {
            return objMesh("v -1 0 0\nv 0 -1 " + height + "\nv 0 1 " + height +
                           "\nv 1 0 0\nvt 0 .5\nvt .5 0\nvt .5 1\nvt 1 .5\nf 1/1 2/2 3/3\nf 4/4 3/3 2/2\n")
                .vertices.size();
        };
        QCOMPARE(vertexCountOfRoof("0.3"), 4U);
        QCOMPARE(vertexCountOfRoof("1"), 6U);
    }

    void meshWithoutUvsGetsProjectedOnesAndANote() {
        const Model model = require(read("a.obj", "v 10 5 0\nv 14 5 0\nv 14 9 0\nf 1 2 3\n"));
        QVERIFY(model.warnings.value(0).cause.contains("no UVs"));
        QVERIFY(hasFrameEverywhere(model.mesh, {0, 0, 1}, {1, 0, 0, 1}));
        for (const Vertex& vertex : model.mesh.vertices)
            QVERIFY(glm::abs(vertex.position) == glm::vec3(2, 2, 0) &&
                    vertex.uv == glm::vec2(vertex.position) / 4.0F + 0.5F);
        QVERIFY(model.mesh.center == glm::dvec3(12, 7, 0) && model.mesh.viewScale == 0.5F);
    }

    void concaveFacesKeepTheirNotch() {
        const std::pair<const char*, float> shapes[] = {
            {"v 0 0 0\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nf 3 4 5 6 1 2\n", 3},
            {"v 0 0 0\nv 0.25 0.5 0\nv 0.5 0 0\nv 0.25 2 0\nf 1 2 3 4\n", 0.375F}};
        for (const auto& [text, expectedArea] : shapes) {
            const Mesh mesh = objMesh(text);
            float area = 0;
            for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
                area += glm::length(areaVector(mesh, triangle));
            QCOMPARE(area, expectedArea);
            QVERIFY(isShadeable(mesh));
        }
    }

    void mirroredNodeIsNotInsideOut() {
        const Model model = require(read("a.gltf", gltfTriangle(", 'scale': [-1, 1, 1]", "", plainMaterial)));
        QVERIFY(hasFrameEverywhere(model.mesh, {0, 0, 1}, {-1, 0, 0, -1}));
        QVERIFY(!model.mesh.submeshes[0].isDoubleSided);
    }

    void suppliedTangentsAreKept() {
        const Model model = require(read("a.gltf", gltfTriangle("", ", 'TANGENT': 3", plainMaterial)));
        QVERIFY(hasFrameEverywhere(model.mesh, {0, 0, 1}, {0, 1, 0, -1}));
    }

    void gltfBringsItsMaterial() {
        const QByteArray png = require(encodeImage(hillNormals(), "a.png"));
        const QString packed = m_folder.write("100% ä/packed map.png", png);
        const Model model =
            require(read("100% ä/a.gltf", gltfTriangle("", "",
                                                       R"(
            'materials': [{'name': 'Paint', 'doubleSided': true, 'alphaMode': 'MASK',
                'normalTexture': {'index': 0, 'scale': 0.5}, 'occlusionTexture': {'index': 1, 'strength': 0.25},
                'pbrMetallicRoughness': {'baseColorFactor': [1, 0.21404114, 0, 1], 'roughnessFactor': 0.75,
                                         'metallicRoughnessTexture': {'index': 1}}}],
            'textures': [{'source': 0}, {'source': 1}],
            'images': [{'uri': 'data:image/png;base64,)" + png.toBase64() +
                                                           "'}, {'uri': 'packed%20map.png'}]")));
        const Material& material = model.materials.at(0);
        QCOMPARE(material.name, "Paint");
        QVERIFY(material.shading == Shading::Pbr && material.opacityMode == OpacityMode::Cutout);
        QVERIFY(material.diffuse == (Color{1, 0.5, 0}));
        QCOMPARE(material.roughness, 0.75);
        QCOMPARE(material.normalStrength, 0.5);
        QCOMPARE(material.occlusionStrength, 0.25);
        QCOMPARE(contentsOf(material.maps[Slot::Normal].path), png);
        QVERIFY(material.maps[Slot::Roughness] == (Map{packed, Channel::G}));
        QVERIFY(material.maps[Slot::Metallic] == (Map{packed, Channel::B}));
        QVERIFY(model.mesh.submeshes[0].isDoubleSided);
    }

    void gltfTextureTransformBecomesTiling() {
        const Model model = require(read("a.gltf", gltfTriangle("", "", R"(
            'extensionsUsed': ['KHR_texture_transform'], 'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}],
            'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': {
                'KHR_texture_transform': {'offset': [0.25, 0.5], 'rotation': 1.5707963, 'scale': [2, 3]}}}}}])")));
        // glTF takes (u, v) to (3v + 0.25, 0.5 - 2u), with V downwards; with V upwards that is
        // (3.25 - 3v, 0.5 + 2u).
        const Material& material = model.materials.at(0);
        QVERIFY(material.uvScale == (Pair{2, 3}));
        QCOMPARE(material.uvRotation, 90);
        QVERIFY(material.uvOffset == (Pair{3.25, 0.5}));
    }

    void fbxWithZUpStandsUprightWithItsEmbeddedTexture() {
        const QByteArray png = require(encodeImage(hillNormals(), "a.png"));
        const Model model = require(read("a.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: 'UpAxis', 'int', 'Integer', '',2
    P: 'FrontAxis', 'int', 'Integer', '',1
    P: 'FrontAxisSign', 'int', 'Integer', '',-1
    P: 'CoordAxis', 'int', 'Integer', '',0
  }
}
Objects: {
  Geometry: 1, 'Geometry::', 'Mesh' {
    Vertices: *9 {
      a: -1,0,0,1,0,0,0,0,2
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
    LayerElementMaterial: 0 {
      MappingInformationType: 'AllSame'
      ReferenceInformationType: 'IndexToDirect'
      Materials: *1 {
        a: 0
      }
    }
    Layer: 0 {
      LayerElement: {
        Type: 'LayerElementMaterial'
        TypedIndex: 0
      }
    }
  }
  Model: 2, 'Model::Roof', 'Mesh' {
    Version: 232
  }
  Material: 3, 'Material::Slate', '' {
    ShadingModel: 'phong'
  }
  Texture: 4, 'Texture::Bumps', '' {
    RelativeFilename: 'C:\art\bumps.png'
  }
  Video: 5, 'Video::Bumps', 'Clip' {
    RelativeFilename: 'C:\art\bumps.png'
    Content: ')" + png.toBase64() + R"('
  }
}
Connections: {
  C: 'OO',2,0
  C: 'OO',1,2
  C: 'OO',3,2
  C: 'OP',4,3,'NormalMap'
  C: 'OO',5,4
}
)"));
        QVERIFY(hasFrameEverywhere(model.mesh, {0, 0, 1}, {1, 0, 0, 1}));
        for (const Vertex& vertex : model.mesh.vertices)
            QCOMPARE(vertex.position.y, vertex.position.x == 0 ? 1.0F : -1.0F);
        QCOMPARE(model.materials.at(0).name, "Slate");
        QCOMPARE(contentsOf(model.materials[0].maps[Slot::Normal].path), png);
    }

    void objBringsItsMaterials() {
        const QString normal = m_folder.write("obj/Textures/Wall_Nor_DX.png", "x");
        m_folder.write("obj/my walls.mtl", "newmtl Paint\nKd 1 0.5 0\nNs 64\nd 0.5\n"
                                           "newmtl Wall\nmap_Bump -bm 2 D:\\art\\wall_nor_dx.png\n"
                                           "map_Ns wall_gloss.png\nmap_Pm wall_orm.png\n"
                                           "newmtl Steel\nPm 1\nmap_Pr r.png\nmap_Ns shine.png\n");
        const Model model = require(read("obj/a.obj", "\uFEFFmtllib my walls.mtl\n" + squarePoints +
                                                          "usemtl Paint\n" + squareFace + "usemtl Wall\n" +
                                                          squareFace + "usemtl Steel\n" + squareFace));
        QCOMPARE(model.mesh.submeshes.size(), 3U);
        const Material& paint = model.materials.at(0);
        QVERIFY(paint.shading == Shading::Phong && paint.diffuse == (Color{1, 0.5, 0}));
        QCOMPARE(paint.specularPower, 64);
        QCOMPARE(paint.opacity, 0.5);
        QCOMPARE(paint.roughness, Material().roughness);
        const Material& wall = model.materials.at(1);
        QCOMPARE(wall.maps[Slot::Normal].path, normal);
        QCOMPARE(wall.normalStrength, 2);
        QVERIFY(wall.normalConvention == Convention::DirectX && wall.shading == Shading::Pbr);
        QVERIFY(wall.maps[Slot::Roughness] == (Map{m_folder.path("obj/wall_gloss.png"), Channel::R, true}));
        QVERIFY(wall.maps[Slot::Metallic].channel == Channel::B);
        QCOMPARE(model.materials.at(2).metallic, 1);
    }

    void objWithoutItsMtlKeepsItsParts() {
        const Model model = require(read("a.obj", "mtllib gone.mtl\n" + squarePoints + "usemtl A\n" +
                                                      squareFace + "usemtl B\n" + squareFace));
        QVERIFY(model.warnings.value(0).cause.contains("gone.mtl"));
        QVERIFY(!model.hasOwnMaterials);
        QVERIFY(model.materials == (std::vector<Material>{{.name = "A"}, {.name = "B"}}));
    }

    void objSpellingsGiveTheSameMesh() {
        const QByteArray usual = "v -0.5 0 0\nv 0.5 0 0\nv 0 1 0.25\nv 9 9 9\nf 1 2 3\n";
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(usual).replace(from, to);
        };
        const Mesh expected = objMesh(usual);
        for (const QByteArray& text :
             {QByteArray("\uFEFF" + usual), with("\n", "\r\n"), with("\n", "\r"), with("\n", "\n \t"),
              with("\n", " # note\n"), with("0.", "."), with(".", ","), with(" ", "\t"),
              with("0\n", "0 1 1 1 1\n"), with("f 1 2", "f 1\\\n 2"), with("1 2 3", "-4 -3 -2"),
              with("1 2 3", "1// +2/7 3/1/1"), with("v 0.5 0 0", "v +1E0 0 0 2"),
              with("f 1 2", "f 1 \\\r\n 2"), "f 1 2 3\n" + with("f 1 2 3", "s 1\nl 1 4"), usual.trimmed()}) {
            const Result<Model> model = read("a.obj", text);
            QVERIFY2(model && model->mesh.vertices.size() == 3, text);
            for (int i = 0; i < 3; ++i)
                QVERIFY2(model->mesh.vertices[i].position == expected.vertices[i].position, text);
        }
    }

    void objStatementsSurviveTheReadersBlocks() {
        const QByteArray rest = "v 0 0 0\nv 1 0 0\nv 0 \\\n1 0\nf 1 2 3\n";
        for (int early = 1; early <= rest.size(); early += 3)
            QCOMPARE(objMesh(QByteArray((1 << 20) - early, '#') + '\n' + rest).triangleCount(), 1U);
    }

    void halfWrittenPlyIsRefused() {
        const QByteArray header = "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
                                  "element face 1\nproperty list uchar uchar vertex_indices\nend_header\n";
        const QByteArray text = "ply\nformat ascii 1.0\n" + header + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2";
        const QByteArray binary =
            "ply\nformat binary_big_endian 1.0\n" + header + QByteArray(12, 0) +
            QByteArray::fromHex("3f800000 00000000 00000000 00000000 3f800000 00000000 03000102");
        for (const QByteArray& whole : {text, binary}) {
            QVERIFY(isShadeable(require(read("a.ply", whole + '\n')).mesh));
            for (qsizetype size = 1; size < whole.size(); ++size)
                QVERIFY(read("a.ply", whole.left(size)).error().cause.contains("ends early"));
        }
    }

    void unusableMeshesAreRefusedByCause() {
        QVERIFY(read("a.obj", squarePoints + "l 1 2\n").error().cause.contains("no triangles"));
        QVERIFY(read("a.obj", "v 1 1 1\nv 1 1 1\nv 1 1 1\nf 1 2 3\n").error().cause.contains("no triangles"));
        QVERIFY(read("a.obj", squarePoints + "f 1 2 9\n").error().cause.contains("out of range"));
        QVERIFY(
            read("a.blend", "BLENDER-v400 and no more").error().cause.contains("export the mesh as glTF"));
        QCOMPARE(read("a.gltf", gltfTriangle("", "", plainMaterial).left(300)).error().file,
                 m_folder.path("a.gltf"));
    }

    void builtInMeshesFillTheStandardBox() {
        for (const char* name :
             {"sphere", "plane", "cube", "cylinder", "torus", "shader_ball", "material_ball"}) {
            const Mesh mesh = makePrimitive(name);
            QVERIFY2(isShadeable(mesh), name);
            glm::vec3 min(0);
            glm::vec3 max(0);
            for (const Vertex& vertex : mesh.vertices) {
                min = glm::min(min, vertex.position);
                max = glm::max(max, vertex.position);
                // The upright ball's pole lies inside a face, whose UVs fold.
                const bool isAtPole = name == QString("material_ball") &&
                                      std::hypot(vertex.position.x, vertex.position.z) < 0.15;
                QVERIFY2(vertex.tangent.w == 1 || isAtPole, name);
            }
            QVERIFY2(isNear(min, -max), name);
            QCOMPARE(std::max({max.x, max.y, max.z}), 1.0F);
        }
        QCOMPARE(makePrimitive("plane").triangleCount(), 2U);
        QVERIFY(hasFrameEverywhere(makePrimitive("plane"), {0, 0, 1}, {1, 0, 0, 1}));
    }

    void pickerFindsTheNearestVisibleSide() {
        const MeshPicker layers(
            std::make_shared<Mesh>(objMesh(squarePoints + "v -1 -1 1\nv 0 -1 1\nv -1 1 1\nusemtl Back\n" +
                                           squareFace + "usemtl Front\nf 5/1 6/2 7/4\n")));
        const MeshHit missed{-1, {}};
        QCOMPARE(layers.pick({{-0.75F, -0.5F, 5}, {0, 0, -1}}).value_or(missed).material, 1);
        QCOMPARE(layers.pick({{-0.75F, -0.5F, -5}, {0, 0, 1}}).value_or(missed).material, 0);
        QVERIFY(layers.pick({{0.5F, -0.5F, 5}, {0, 0, -1}}).value_or(missed).uvs[int(UvSet::Main)] ==
                glm::vec2(0.75F, 0.25F));
        QVERIFY(!layers.pick({{1.5F, 0, 5}, {0, 0, -1}}));
        const MeshPicker sphere(std::make_shared<Mesh>(makePrimitive("sphere")));
        QVERIFY(sphere.pick({{0.1F, 0.1F, 5}, {0, 0, -1}}));
        QVERIFY(!sphere.pick({{0.1F, 0.1F, 0}, {0, 0, -1}}));
    }
};

RELIEVO_TEST(MeshFileTest)

} // namespace relievo::test

#include "MeshFileTest.moc"
