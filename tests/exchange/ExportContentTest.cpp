#include "materials/exchange/common/ShadingRule.h"
#include "materials/image/ImageFile.h"
#include "tests/exchange/ExportStage.h"

namespace relievo::test {

/// What each target expects, as numbers worked out by hand: a round trip cannot see a mistake that the
/// importer shares.
class ExportContentTest : public QObject {
    Q_OBJECT

    ExportStage m_stage;
    DocumentState m_state;

    QString text(const QString& name) { return QString::fromUtf8(contentsOf(m_stage.folder.path(name))); }

    bool texelIs(const QString& name, const std::array<int, 4>& expected) {
        const Rgba texel = require(readImage(m_stage.folder.path(name))).pixel(0, 0);
        const std::array found{texel.r * 255, texel.g * 255, texel.b * 255, texel.a * 255};
        const bool isNear = std::equal(found.begin(), found.end(), expected.begin(),
                                       [](float a, int b) { return std::abs(a - b) < 1.01; });
        if (!isNear)
            qWarning("%s holds %g %g %g %g", qPrintable(name), found[0], found[1], found[2], found[3]);
        return isNear;
    }

private Q_SLOTS:
    void initTestCase() {
        m_stage.folder.write("data.png", solidImage({0.2F, 0.4F, 0.8F, 0.6F}, 4));
        m_stage.folder.write("lean.png", solidImage({0.5F, 0.2F, 0.9F, 1}, 3, Depth::Bits16));
        // Roughness 0.5 * (1 - 0.6), metallic 0.5 * 0.8, occlusion 0.2 at half strength; normals lean up.
        m_state =
            m_stage.state("name=wall shading=pbr diffuse=0.5,0.5,0.5 base_map=data.png normal_map=lean.png "
                          "normal_convention=directx roughness=0.5 roughness_map=data.png "
                          "roughness_channel=a roughness_invert=true metallic=0.5 metallic_map=data.png "
                          "metallic_channel=b occlusion_map=data.png occlusion_strength=0.5");
    }

    void gltfHasLinearFactorsAndGreenUp() {
        QVERIFY(m_stage.exportTo("gltf", m_state));
        QVERIFY(text("out/wall.gltf").contains("0.21404"));
        QVERIFY(texelIs("out/wall_gltf/base.png", {51, 102, 204, 255}));
        QVERIFY(texelIs("out/wall_gltf/orm.png", {51, 102, 204, 255}));
        QVERIFY(texelIs("out/wall_gltf/normal.png", {128, 204, 230, 255}));
    }

    void godotHasEncodedColorsAndItsSwitchesOn() {
        QVERIFY(m_stage.exportTo("godot", m_stage.state("uv_scale=2,3 uv_offset=0.25,0.25", m_state)));
        for (const char* line : {"albedo_color = Color(0.5, 0.5, 0.5, 1)", "normal_enabled = true",
                                 "ao_enabled = true", "roughness_texture_channel = 1",
                                 "metallic_texture_channel = 2", "uv1_offset = Vector3(0.25, -2.25, 0)"})
            QVERIFY2(text("out/wall.tres").split('\n').contains(line), line);
        QVERIFY(texelIs("out/wall_tres/orm.png", {153, 102, 204, 255}));
        QVERIFY(texelIs("out/wall_tres/normal.png", {128, 204, 230, 255}));
    }

    void unityHasFactorsInItsMaskAndKeywordsOn() {
        QVERIFY(m_stage.exportTo("unity-standard", m_state));
        QVERIFY(text("out/wall.mat").contains("m_ShaderKeywords: _METALLICGLOSSMAP _NORMALMAP\n"));
        QVERIFY(m_stage.exportTo("unity-urp", m_state));
        QVERIFY(text("out/wall.mat").contains("Keywords: _METALLICSPECGLOSSMAP _NORMALMAP _OCCLUSIONMAP\n"));
        QVERIFY(texelIs("out/wall_Mask.png", {102, 51, 0, 204}));
        QVERIFY(texelIs("out/wall_Normal.png", {128, 204, 230, 255}));
        QVERIFY(text("out/wall_Normal.png.meta").contains("textureType: 1"));
        QVERIFY(text("out/wall_Mask.png.meta").contains("sRGBTexture: 0"));
        QVERIFY(text("out/wall_BaseColor.png.meta").contains("sRGBTexture: 1"));
    }

    void unrealHasGreenDownAndEveryFactorBakedIn() {
        QVERIFY(m_stage.exportTo("unreal", m_stage.state("normal_strength=2 opacity=0.4", m_state)));
        QVERIFY(texelIs("out/T_wall_D.png", {20, 47, 101, 102}));
        QVERIFY(texelIs("out/T_wall_ORM.png", {153, 51, 102, 255}));
        QVERIFY(texelIs("out/T_wall_N.png", {128, 21, 198, 255}));
    }

    void floatColorIsEncodedAndItsClippingReported() {
        const QString path = m_stage.folder.write("light.hdr", solidImage({0.25F, 0, 2, 1}, 3, Depth::Float));
        DocumentState state = m_stage.state("shading=pbr name=hdr");
        state.set(parameter("base_map"), path);
        QCOMPARE(require(m_stage.exportTo("gltf", state)).droppedKeys, QStringList{"base_map"});
        QVERIFY(texelIs("out/wall_gltf/base.png", {137, 0, 255, 255}));
    }

    void signedHeightIsReportedAsClipped() {
        DocumentState state = m_stage.state("shading=pbr");
        state.set(parameter("height_map"),
                  m_stage.folder.write("signed.exr", solidImage({-0.25F, 0, 0, 1}, 3, Depth::Float)));
        QCOMPARE(require(m_stage.exportTo("godot", state)).droppedKeys, QStringList{"height_map"});
    }

    void phongAndPbrConvertByOneRule() {
        QCOMPARE(roughnessOfPower(7.5), 0.5);
        for (const double power : {1.0, 40.0, 1024.0})
            QCOMPARE(powerOfRoughness(roughnessOfPower(power)), power);
        QCOMPARE(powerOfRoughness(0), 1024.0);
        QCOMPARE(powerOfRoughness(1), 1.0);
        QVERIFY(m_stage.exportTo("godot", m_stage.state("specular_power=7.5 metallic=1")));
        QVERIFY(text("out/wall.tres").contains("metallic = 0.0\nroughness = 0.5\n"));
        QVERIFY(m_stage.exportTo("godot", m_stage.state("shading=lambert")));
        QVERIFY(text("out/wall.tres").contains("roughness = 1.0\n"));
        QVERIFY(m_stage.exportTo("mtl", m_stage.state("shading=pbr metallic=1 diffuse=1,0.75,0.25")));
        QVERIFY(text("out/wall.mtl").contains("Ks 1 0.75 0.25\nNs 7.5\n"));
    }
};

RELIEVO_TEST(ExportContentTest);

} // namespace relievo::test

#include "ExportContentTest.moc"
