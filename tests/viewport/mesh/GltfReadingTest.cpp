#include "materials/image/ImageFile.h"
#include "materials/model/Tiling.h"
#include "tests/support/TestMeshes.h"
#include "tests/support/TestRunner.h"
#include "tests/viewport/mesh/MeshFolder.h"
#include "viewport/scene/UvTransform.h"

#include <QTest>
#include <meshoptimizer.h>

namespace relievo::test {

class GltfReadingTest : public QObject {
    Q_OBJECT

    MeshFolder m_folder;

    Model read(const TestGltf& gltf) { return require(m_folder.read("a.glb", gltf.glb())); }

    static TestGltf square(const QByteArray& material = "{}") {
        TestGltf gltf;
        gltf.addSquare(json(material).toObject());
        gltf.set("images", "[{'uri': 'a.png'}]");
        gltf.set("textures", "[{'source': 0}, {'source': 0, 'sampler': 0}]");
        gltf.set("samplers", "[{'wrapS': 33071, 'wrapT': 33648, 'magFilter': 9728}]");
        return gltf;
    }

    /// In the file's space.
    static bool hasCorner(const Mesh& mesh, const glm::vec3& position, const glm::vec2& uv) {
        return std::ranges::any_of(mesh.vertices, [&](const Vertex& vertex) {
            return glm::distance(vertex.position + glm::vec3(mesh.center), position) < 1e-4 &&
                   glm::distance(vertex.uv, uv) < 1e-4;
        });
    }

private Q_SLOTS:
    void wholeNumbersAreScaledAsTheirAccessorSays() {
        TestGltf gltf;
        gltf.addSquare(
            {}, {{"POSITION", gltf.add<qint16>("VEC3", {-300, 0, 0, 300, 0, 0, 300, 100, 0, -300, 100, 0})},
                 {"NORMAL", gltf.add<qint8>("VEC3", {0, 0, -128, 0, 0, -128, 0, 0, -127, 0, 0, -127}, true)},
                 {"TEXCOORD_0", gltf.add<quint8>("VEC2", {0, 255, 255, 255, 51, 0, 0, 0}, true)},
                 {"COLOR_0", gltf.add<quint16>("VEC3", std::vector<quint16>(12, 13107), true)}});
        gltf.set("extensionsRequired", "['KHR_mesh_quantization']");
        const Model model = read(gltf);
        QVERIFY(hasCorner(model.mesh, {300, 100, 0}, {0.2, 1}));
        const Vertex& vertex = model.mesh.vertices.front();
        QVERIFY(vertex.normal == glm::vec3(0, 0, -1) &&
                model.mesh.extras[vertex.extras].color == glm::vec4(0.2F, 0.2F, 0.2F, 1));
        QCOMPARE(model.materials[0].vertexColors, VertexColors::Rgb);
    }

    void sparseValuesMorphsAndJointsMoveVertices() {
        TestGltf gltf = square();
        const int places = gltf.add<quint8>("SCALAR", {2});
        const int values = gltf.add<float>("VEC3", {0, 4, 0});
        const int target = gltf.add<float>("VEC3", std::vector<float>(12));
        gltf.edit("accessors", target,
                  QString("{'sparse': {'count': 1, 'indices': {'bufferView': %1, 'componentType': 5121}, "
                          "'values': {'bufferView': %2}}}")
                      .arg(places)
                      .arg(values)
                      .toUtf8());
        gltf.edit("primitives", 0, "{'targets': [{'POSITION': " + QByteArray::number(target) + "}]}");
        gltf.edit("meshes", 0, "{'weights': [0.5]}");
        QVERIFY(hasCorner(read(gltf).mesh, {1, 3, 0}, {1, 1}) &&
                hasCorner(read(gltf).mesh, {-1, 1, 0}, {0, 1}));

        TestGltf rig;
        rig.addSquare(
            {},
            {{"JOINTS_0", rig.add<quint8>("VEC4", {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0})},
             {"WEIGHTS_0", rig.add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0})}});
        rig.set(
            "nodes",
            "[{'mesh': 0, 'skin': 0, 'scale': [9, 9, 9]}, {'children': [2]}, {'translation': [0, 0, 2]}]");
        rig.set("scenes", "[{'nodes': [0, 1]}]");
        rig.set("skins", "[{'joints': [1, 2]}]");
        QVERIFY(hasCorner(read(rig).mesh, {1, 1, 1}, {1, 1}) &&
                hasCorner(read(rig).mesh, {-1, 1, 2}, {0, 1}));
    }

    void stripsFansAndInstancesBecomeTriangles() {
        TestGltf gltf = square();
        const QByteArray strip = QByteArray::number(gltf.add<quint32>("SCALAR", {0, 1, 3, 2}));
        const QByteArray fan = QByteArray::number(gltf.add<quint8>("SCALAR", {0, 1, 2, 3}));
        for (const QByteArray& keys :
             QByteArrayList{"{'mode': 5, 'indices': " + strip + '}', "{'mode': 6, 'indices': " + fan + '}'}) {
            gltf.edit("primitives", 0, keys);
            const Mesh mesh = read(gltf).mesh;
            const auto at = [&](int corner) { return mesh.vertices[mesh.indices.at(corner)].position; };
            QCOMPARE(glm::cross(at(1) - at(0), at(2) - at(0)).z + glm::cross(at(4) - at(3), at(5) - at(3)).z,
                     8.0F);
        }
        gltf.edit(
            "nodes", 0,
            "{'scale': [2, 2, 2], 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': " +
                QByteArray::number(gltf.add<float>("VEC3", {0, 0, 0, 5, 0, 0})) + "}}}}");
        QVERIFY(read(gltf).mesh.triangleCount() == 4 && hasCorner(read(gltf).mesh, {12, 2, 0}, {1, 1}));
    }

    void meshoptBuffersAreDecoded() {
        const std::array<float, 12> positions{0, 0, 0, 7, 0, 0, 7, 3, 0, 0, 3, 0};
        QByteArray packed(qsizetype(meshopt_encodeVertexBufferBound(4, 12)), 0);
        meshopt_encodeVertexVersion(0);
        packed.resize(qsizetype(meshopt_encodeVertexBuffer(reinterpret_cast<uchar*>(packed.data()),
                                                           packed.size(), positions.data(), 4, 12)));
        TestGltf gltf;
        gltf.addView(packed);
        gltf.addSquare({});
        gltf.edit("bufferViews", 1,
                  "{'extensions': {'EXT_meshopt_compression': {'buffer': 0, 'byteStride': 12, 'count': 4, "
                  "'mode': 'ATTRIBUTES', 'byteLength': " +
                      QByteArray::number(packed.size()) + "}}}");
        QVERIFY(hasCorner(read(gltf).mesh, {7, 3, 0}, {1, 1}));
    }

    void eachMapKeepsItsSetTransformAndSampler() {
        TestGltf gltf = square("{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, 'extensions': "
                               "{'KHR_texture_transform': "
                               "{'scale': [5, 2], 'offset': [0.25, 0.5], 'rotation': 0.5}}}}, "
                               "'occlusionTexture': {'index': 1, 'texCoord': 1}}");
        const Material material = read(gltf).materials[0];
        QVERIFY(tilingOf(material, Slot::Occlusion) == (Tiling{.set = UvSet::Uv1,
                                                               .wrapU = Wrap::Clamp,
                                                               .wrapV = Wrap::Mirror,
                                                               .filter = TextureFilter::Nearest}));
        // The specification's formula for its (0.2, 0.3), whose V runs down.
        const glm::vec2 expected(0.25 + std::cos(0.5) * 1.0 + std::sin(0.5) * 0.6,
                                 1 - (0.5 - std::sin(0.5) * 1.0 + std::cos(0.5) * 0.6));
        const UvTransform transform(tilingOf(material, Slot::Base));
        QVERIFY(glm::distance(transform.matrix * glm::vec2(0.2, 0.7) + transform.offset, expected) < 1e-4);
    }

    void specularGlossinessBecomesReflectance() {
        m_folder.write("a.png", solidImage({1, 1, 1, 0.5}, 4, Depth::Bits16));
        const auto readGlossy = [&](const QByteArray& values) {
            return read(square("{'extensions': {'KHR_materials_pbrSpecularGlossiness': " + values + "}}"))
                .materials[0];
        };
        const Material gold = readGlossy(
            "{'diffuseFactor': [0, 0, 0, 1], 'specularFactor': [1, 0.5, 0], 'glossinessFactor': 0.9}");
        QVERIFY(gold.metallic == 1 && gold.roughness == 0.1 &&
                std::abs(srgbToLinear(gold.diffuse.g) - 0.5) < 1e-5);
        const Material mapped =
            readGlossy("{'glossinessFactor': 0.4, 'specularGlossinessTexture': {'index': 0}}");
        QVERIFY(mapped.specularTintStrength == 25 &&
                mapped.maps[Slot::SpecularTint].path == m_folder.path("a.png"));
        QVERIFY(std::abs(require(readImage(mapped.maps[Slot::Roughness].path)).pixel(0, 0).r - 0.8) < 1e-3);
    }

    void variantsSplitPartsThatTheyTreatDifferently() {
        TestGltf gltf = square("{'name': 'red'}");
        gltf.addSquare({{"name", "blue"}, {"emissiveFactor", QJsonArray{0, 0, 1}}});
        gltf.edit("primitives", 1,
                  "{'material': 0, 'extensions': {'KHR_materials_variants': {'mappings': [{'material': 1, "
                  "'variants': [0]}]}}}");
        gltf.set("extensions", "{'KHR_materials_variants': {'variants': [{'name': 'Night'}]}}");
        const Model model = read(gltf);
        QCOMPARE(model.materials.size(), 2U);
        QVERIFY(model.materialsOf("Night")[0] == model.materials[0] &&
                model.materialsOf("Night")[1].emissive == (Color{0, 0, 1}));
        QCOMPARE(model.materialsOf("Night")[1].name, model.materials[1].name);
    }

    void whatIsNotReadIsNamed() {
        TestGltf gltf = square("{'name': 'Leaf', 'normalTexture': {'index': 0}, 'extensions': "
                               "{'KHR_materials_diffuse_transmission': {}}}");
        gltf.set("textures", "[{'extensions': {'KHR_texture_basisu': {'source': 0}}}]");
        gltf.set("extensionsUsed", "['ACME_fog']");
        const QString words = m_folder.wordsOn("a.gltf", gltf.text());
        QVERIFY2(words.count("Leaf") == 2 && words.contains("KTX2") &&
                     words.contains("diffuse_transmission") && words.contains("ACME_fog"),
                 qPrintable(words));
        gltf.set("extensionsRequired", "['ACME_fog']");
        QVERIFY(!m_folder.read("a.gltf", gltf.text()) &&
                m_folder.wordsOn("a.gltf", gltf.text()).contains("ACME_fog"));
    }

    void damageIsRefused() {
        for (const auto& [list, index, keys] : {std::tuple{"accessors", 0, "{'count': 5}"},
                                                {"accessors", 1, "{'count': 3}"},
                                                {"accessors", 0, "{'byteOffset': -4}"},
                                                {"accessors", 3, "{'bufferView': 0}"},
                                                {"bufferViews", 0, "{'byteLength': 9999}"},
                                                {"primitives", 0, "{'material': 7}"},
                                                {"nodes", 0, "{'mesh': 1}"}}) {
            TestGltf gltf = square();
            gltf.edit(list, index, keys);
            QVERIFY2(m_folder.wordsOn("a.glb", gltf.glb()).contains("damaged"), keys);
        }
        QVERIFY(m_folder.wordsOn("a.glb", square().glb().chopped(9)).contains("ends early"));
    }
};

RELIEVO_TEST(GltfReadingTest)

} // namespace relievo::test

#include "GltfReadingTest.moc"
