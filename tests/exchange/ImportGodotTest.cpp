#include "tests/exchange/ImportFolder.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

/// With one texture, whose id is "1".
QByteArray resource(const QByteArray& properties, const QByteArray& type = "StandardMaterial3D") {
    return "[gd_resource type=\"" + type + "\" format=3]\n\n" +
           "[ext_resource type=\"Texture2D\" path=\"res://art/my [1].png\" id=\"1\"]\n\n[resource]\n" +
           properties;
}

QString addProject(TestFolder& folder) {
    folder.write("game/project.godot", "config_version=5\n");
    return folder.write("game/art/my [1].png", hillNormals());
}

Material opened(ImportFolder& folder, const QByteArray& text) {
    return require(folder.openText("game/levels/one/wall.tres", text));
}

} // namespace

/// Godot 4's .tres materials.
class ImportGodotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStandardMaterialKeepsItsValues() {
        ImportFolder folder;
        const QString image = addProject(folder);
        folder.write("game/art/my [1].png.import", "[remap]\nmetadata={\n\"vram\": true\n}\n"
                                                   "[params]\nprocess/normal_map_invert_y=true\n");
        const Material material = opened(
            folder,
            resource(
                "resource_name = \"A \\\"wall\\\"\" ; a comment\ntransparency = 2\n"
                "albedo_color = Color(1, 0.5, 0, 0.75)\nalbedo_texture = ExtResource(\"1\")\n"
                "roughness = 0.25\nroughness_texture = ExtResource(\"1\")\nroughness_texture_channel = 1\n"
                "normal_enabled = true\nnormal_scale = 2.0\nnormal_texture = ExtResource(\"1\")\n"
                "ao_texture = ExtResource(\"1\")\nheightmap_enabled = true\nheightmap_flip_texture = true\n"
                "heightmap_texture = ExtResource(\"1\")\nemission_enabled = true\n"
                "emission_energy_multiplier = 3.0\nemission_texture = ExtResource(\"1\")\n"
                "uv1_scale = Vector3(2, 0.5, 1)\nuv1_offset = Vector3(0.25, 0.125, 0)\n"));
        Material expected{.name = "A \"wall\"",
                          .shading = Shading::Pbr,
                          .diffuse = {1, 0.5, 0},
                          .roughness = 0.25,
                          .emissive = grey(1),
                          .emissiveStrength = 3,
                          .opacity = 0.75,
                          .opacityMode = OpacityMode::Cutout,
                          .normalConvention = Convention::DirectX,
                          .normalStrength = 2,
                          .normalStrengthRule = StrengthRule::Mix,
                          .heightDepth = 0.05,
                          .uvScale = {2, 0.5},
                          .uvOffset = {0.25, 0.375}};
        expected.maps[Slot::Base] = expected.maps[Slot::Normal] = expected.maps[Slot::Emissive] = {image};
        expected.maps[Slot::Roughness] = {image, Channel::G};
        expected.maps[Slot::Height] = {image, Channel::R, true};
        expected.maps[Slot::Opacity] = {image, Channel::A};
        QVERIFY(material == expected);
        QCOMPARE(folder.warnings, "");
    }

    void anOrmMapGoesWithoutFactors() {
        ImportFolder folder;
        const QString image = addProject(folder);
        QVERIFY(QFile::remove(folder.path("game/project.godot"))); // as in a copied folder of assets
        const Material material =
            opened(folder, resource("roughness = 0.5\nao_enabled = true\norm_texture = ExtResource(\"1\")\n",
                                    "ORMMaterial3D"));
        QVERIFY(material.maps[Slot::Occlusion] == Map{image});
        QVERIFY(material.maps[Slot::Roughness] == (Map{image, Channel::G}) && material.roughness == 1);
        QVERIFY(material.maps[Slot::Metallic] == (Map{image, Channel::B}) && material.metallic == 1);
    }

    void whatIsLostIsSaid() {
        ImportFolder folder;
        opened(folder,
               resource("albedo_texture = ExtResource(\"1\")\nroughness_texture = SubResource(\"Noise\")\n"
                        "uv1_triplanar = true\n"));
        for (const char* lost : {"my [1].png", "roughness_texture", "triplanar"})
            QVERIFY2(folder.warnings.contains(lost), qPrintable(folder.warnings));
    }

    void badFilesAreRefusedByCause() {
        ImportFolder folder;
        const std::pair<QByteArray, const char*> cases[] = {
            {resource("", "ShaderMaterial"), "ShaderMaterial"},
            {resource("", "SpatialMaterial"), "Godot 3"},
            {resource("roughness = 0,5\n"), "roughness"},
            {resource("albedo_color = Color(1, 1)\n"), "albedo_color"},
            {resource("albedo_color = Color(1, 1"), "Line 6"},
            {resource("").chopped(11), "incomplete"}};
        for (const auto& [text, cause] : cases)
            QVERIFY2(folder.openText("a.tres", text).error().cause.contains(cause), cause);
    }
};

RELIEVO_TEST(ImportGodotTest)
#include "ImportGodotTest.moc"
