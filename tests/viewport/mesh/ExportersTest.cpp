#include "materials/model/Tiling.h"
#include "tests/support/TestMeshes.h"
#include "tests/support/TestRunner.h"
#include "tests/viewport/mesh/MeshFolder.h"
#include "viewport/meshfile/FbxScene.h"

#include <QTest>

namespace relievo::test {

/// FBX, Collada, OBJ, PLY and STL, as their exporters write them.
class ExportersTest : public QObject {
    Q_OBJECT

    MeshFolder m_folder;
    const QByteArray m_square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\n";

    Material fbxMaterial(const FbxSquare& square, const QByteArray& creator = "FBX SDK") {
        return require(m_folder.read("a.fbx", fbxText({square}, creator))).materials.at(0);
    }

    static QByteArray properties(std::initializer_list<std::pair<const char*, const char*>> values) {
        QByteArray lines;
        for (const auto& [name, value] : values)
            lines += fbxProperty(name, value);
        return lines;
    }

private Q_SLOTS:
    void aBinaryFbxsAnimationIsNoticed() {
        QByteArray bytes("Kaydara FBX Binary  \0\x1A\0\xE8\x1C\0\0", 27);
        // One record in the other. Each starts with where it ends, and has no values.
        for (const QByteArray name : {"Objects", "AnimationCurve"})
            bytes += char(27 + 2 * 13 + 21) + QByteArray(11, 0) + char(name.size()) + name;
        QVERIFY(FbxScene(bytes).hasAnimation());
    }

    void fbxFactorsApply() {
        QCOMPARE(fbxMaterial({"m", properties({{"SpecularColor", "0.9,0.9,0.9"}, {"SpecularFactor", "0.5"}})})
                     .specular,
                 grey(0.45));
        QCOMPARE(
            fbxMaterial({"m", properties({{"SpecularFactor", "0"}}), {{"SpecularColor", "s.png"}}}).specular,
            Color());
        QCOMPARE(fbxMaterial({"m", properties({{"TransparencyFactor", "0.6"}})}).opacity, 0.4);
        QCOMPARE(fbxMaterial(
                     {"m", properties({{"TransparencyFactor", "1"}, {"TransparentColor", "0.25,0.25,0.25"}})})
                     .opacity,
                 0.75);
        QCOMPARE(fbxMaterial({"m", properties({{"TransparencyFactor", "1"}, {"TransparentColor", "0,0,0"}})})
                     .opacity,
                 1);
        QCOMPARE(fbxMaterial({.name = "m", .shadingModel = "Lambert"}).shading, Shading::Lambert);
        const Material turned = fbxMaterial(
            {"m", {}, {{"DiffuseColor", "a.png"}}, properties({{"Rotation", "0,0,90"}, {"WrapModeV", "1"}})});
        QVERIFY(tilingOf(turned) == (Tiling{.rotation = 90, .wrapV = Wrap::Clamp}));
    }

    void eachExportersPbrIsRead() {
        const Material blender = fbxMaterial({"m", properties({{"DiffuseColor", "0.2,0.2,0.2"},
                                                               {"ReflectionFactor", "1"},
                                                               {"ShininessExponent", "64"}})},
                                             "Blender (stable FBX IO) - 3.4.1");
        QVERIFY(blender.shading == Shading::Pbr && blender.metallic == 1 && blender.roughness == 0.2 &&
                std::abs(blender.diffuse.r - 0.4845) < 1e-3);
        const Material stingray = fbxMaterial(
            {"m",
             properties(
                 {{"Maya|base_color", "1,0,0"}, {"Maya|roughness", "0.3"}, {"Maya|use_color_map", "0"}}),
             {{"Maya|TEX_color_map", "c.png"}, {"Maya|TEX_normal_map", "n.png"}}});
        QVERIFY(stingray.diffuse == (Color{1, 0, 0}) && stingray.roughness == 0.3 &&
                stingray.maps[Slot::Base].path.isEmpty());
        QCOMPARE(stingray.maps[Slot::Normal].path, m_folder.path("n.png"));
        const Material arnold = fbxMaterial({"m", properties({{"Maya|baseColor", "1,1,1"},
                                                              {"Maya|coat", "0.5"},
                                                              {"Maya|specularIOR", "1.3"},
                                                              {"Maya|emissionColor", "1,1,1"},
                                                              {"Maya|emission", "0"}})});
        QVERIFY(arnold.clearcoat == 0.5 && arnold.ior == 1.3 && arnold.emissive == Color());
        QCOMPARE(fbxMaterial({"m", properties({{"3dsMax|Parameters|metalness", "1"},
                                               {"3dsMax|Parameters|roughness", "0.9"},
                                               {"3dsMax|Parameters|roughness_inv", "1"}})})
                     .roughness,
                 0.1);
        const Material vray = fbxMaterial({"m",
                                           properties({{"3dsMax|basic|reflection_glossiness", "0.75"}}),
                                           {{"3dsMax|maps|texmap_reflectionGlossiness", "g.png"}}});
        QVERIFY(vray.shading == Shading::Pbr && vray.maps[Slot::Roughness].invert);
    }

    void materialsOfOneNameStayApart() {
        const Model model =
            require(m_folder.read("a.fbx", fbxText({{"m", properties({{"DiffuseColor", "1,0,0"}})},
                                                    {"m", properties({{"DiffuseColor", "0,0,1"}})}})));
        QVERIFY(model.materials.at(0).diffuse == (Color{1, 0, 0}) &&
                model.materials.at(1).diffuse == (Color{0, 0, 1}));
    }

    void aTextureWithoutASlotIsNamed() {
        const QString words = m_folder.wordsOn(
            "a.fbx", fbxText({{"Wall", {}, {{"AmbientColor", "light.png"}, {"Maya|odd", "odd.png"}}}}));
        QVERIFY2(words.contains("light.png") && words.contains("odd.png") && words.contains("Wall"),
                 qPrintable(words));
        QCOMPARE(fbxMaterial({"m", {}, {{"AmbientColor", "wall_ao.png"}}}).maps[Slot::Occlusion].path,
                 m_folder.path("wall_ao.png"));
    }

    void whatNoEngineDrawsStartsHidden() {
        const Model model = require(m_folder.read(
            "a.fbx", fbxText({{"Crate_LOD0"},
                              {"Crate_LOD1"},
                              {"UCX_Crate"},
                              {.name = "Proxy", .objectProperties = fbxProperty("Visibility", "0")},
                              {"Lid_LOD2"}})));
        QStringList hidden;
        for (const MeshObject& object : model.mesh.objects)
            if (object.startsHidden)
                hidden << object.name;
        QCOMPARE(hidden, (QStringList{"Crate_LOD1", "UCX_Crate", "Proxy"}));
        QVERIFY(!require(m_folder.read("a.fbx", fbxText({{"UCX_Crate"}}))).mesh.objects.at(0).startsHidden);
    }

    void oldAndCutOffFilesAreRefusedForTheTrueReason() {
        QVERIFY(m_folder.wordsOn("a.fbx", fbxText({{"m"}}).replace("7400", "6100")).contains("FBX 6.1"));
        QVERIFY(m_folder.wordsOn("a.fbx", QByteArray("Kaydara FBX Binary  \0\x1A\0\xD4\x17\0\0", 27))
                    .contains("FBX 6.1"));
        const QByteArray bigEndian("Kaydara FBX Binary  \0\x1A\1\0\0\x17\x70", 27);
        QVERIFY(m_folder.wordsOn("a.fbx", bigEndian).contains("FBX 6.0"));
        const QByteArray facet = "solid s\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 "
                                 "0\nvertex 0 1 0\nendloop\nendfacet\n";
        QVERIFY(m_folder.wordsOn("a.stl", facet).contains("ends early") &&
                m_folder.read("a.stl", facet + "endsolid s\n"));
    }

    void onlyDoubledFacesBecomeOneSided() {
        const Mesh mesh =
            require(
                m_folder.read("a.obj", m_square + "v 5 0 0\nf 1 2 3 4\nf 2 5 3\nusemtl back\nf 4 3 2 1\n"))
                .mesh;
        std::map<bool, std::uint32_t> corners;
        for (const Submesh& submesh : mesh.submeshes)
            corners[submesh.isDoubleSided] += submesh.indexCount;
        QVERIFY(corners[false] == 12 && corners[true] == 3);
    }

    void anObjFindsItsMaterialsHoweverTheyAreNamed() {
        m_folder.write("one.mtl", "newmtl \xD1\xF2\xEE\xEB\nKd 1 0 0\nnewmtl \xD1\xF2\xF3\xEB\nKd 0 1 0\n");
        m_folder.write("Two Words.MTL",
                       "newmtl Leaf\nKd 0 0 1\nKa xyz 1 1 1\nd -halo 0.5\nmap_d -s 2 2 mask.png\nPc 0.5\n");
        m_folder.write("mask.png", solidImage({1, 1, 1, 0.5}, 4));
        const Model model =
            require(m_folder.read("a.obj", "mtllib one.mtl two words.mtl\n" + m_square +
                                               "usemtl \xD1\xF2\xF3\xEB\nf 1/1 2/2 3/1\nusemtl leaf\nf 1/1 "
                                               "3/2 4/1\nusemtl \xD1\xF2\xEE\xEB\nf 1/1 2/2 4/1\n"));
        QCOMPARE(model.materials.size(), 3U);
        QVERIFY(model.materials[0].diffuse == (Color{1, 0, 0}) &&
                model.materials[1].diffuse == (Color{0, 1, 0}));
        const Material& leaf = model.materials[2];
        QVERIFY(leaf.opacity == 0.5 && leaf.maps[Slot::Opacity].channel == Channel::A &&
                leaf.clearcoat == 0.5);
        QVERIFY(model.warnings.size() == 1 && model.warnings[0].cause.contains("Ka xyz"));
    }

    void aPlyKeepsItsSeamsAndColours() {
        const QByteArray start = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float "
                                 "y\nproperty uchar red\n"
                                 "element face 2\nproperty list uchar int vertex_indices\nproperty list "
                                 "uchar float texcoord\nend_header\n";
        const Model model = require(m_folder.read(
            "a.ply",
            start +
                "0 0 128\n1 0 128\n1 1 128\n0 1 128\n3 0 1 2 6 0 0 .4 0 .4 .4\n3 0 2 3 6 .6 .6 1 1 .6 1\n"));
        QCOMPARE(model.mesh.vertices.size(), 6U);
        QVERIFY(std::abs(model.mesh.extras[model.mesh.vertices[0].extras].color.r - 0.2159) < 1e-3);
        QVERIFY(model.materials[0].vertexColors == VertexColors::Rgb &&
                model.materials[0].diffuse == grey(1));
    }

    void colladasShadingModelsAreKept() {
        const auto materialWith = [&](const QByteArray& tool, const QByteArray& technique) {
            return require(
                       m_folder.read("a.dae",
                                     "<?xml version='1.0'?><COLLADA "
                                     "version='1.4.1'><asset><contributor><authoring_tool>" +
                                         tool +
                                         "</authoring_tool></contributor></asset>"
                                         "<library_effects><effect id='e'><profile_COMMON><technique>" +
                                         technique +
                                         "</technique></profile_COMMON></effect></library_effects>"
                                         "<library_materials><material id='m' name='m'><instance_effect "
                                         "url='#e'/></material></library_materials><library_geometries>"
                                         "<geometry id='g'><mesh><source id='p'><float_array id='a' "
                                         "count='9'>0 0 0 1 0 0 0 1 0</float_array><technique_common>"
                                         "<accessor source='#a' count='3' stride='3'><param name='X'/><param "
                                         "name='Y'/><param name='Z'/></accessor></technique_common></source>"
                                         "<vertices id='v'><input semantic='POSITION' "
                                         "source='#p'/></vertices><triangles count='1' material='m'>"
                                         "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 "
                                         "2</p></triangles></mesh></geometry></"
                                         "library_geometries><library_visual_scenes>"
                                         "<visual_scene id='s'><node><instance_geometry "
                                         "url='#g'><bind_material><technique_common><instance_material "
                                         "symbol='m' target='#m'/>"
                                         "</technique_common></bind_material></instance_geometry></node></"
                                         "visual_scene></library_visual_scenes>"
                                         "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"))
                .materials.at(0);
        };
        const Material lambert = materialWith(
            "Blender 3.4.1", "<lambert><diffuse><color>0.2 0.2 0.2 1</color></diffuse></lambert>");
        QVERIFY(lambert.shading == Shading::Lambert && std::abs(lambert.diffuse.r - 0.4845) < 1e-3);
        const Material constant =
            materialWith("Maya", "<constant><emission><color>0.2 0.2 0.2 1</color></emission></constant>");
        QVERIFY(constant.shading == Shading::Unlit && constant.diffuse == grey(0.2));
    }
};

RELIEVO_TEST(ExportersTest)

} // namespace relievo::test

#include "ExportersTest.moc"
