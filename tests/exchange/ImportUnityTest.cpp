#include "tests/exchange/ImportFolder.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace relievo;
using namespace relievo::test;

namespace {

const QByteArray header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\n";
const QByteArray standard = "{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}";
const QByteArray specularSetup = "{fileID: 45, guid: 0000000000000000f000000000000000, type: 0}";
const QByteArray urp = "{fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}";
const QByteArray hdrp = "{fileID: 4800000, guid: 6e4ae4064600d784cac1e41a9e6f2e59, type: 3}";

struct UnityFile {
    QByteArray shader;
    /// Each is "name: value".
    QByteArrayList textures;
    QByteArrayList floats;
    QByteArrayList colors;
    QByteArray otherLine;

    [[nodiscard]] QByteArray text() const {
        const auto list = [](const QByteArrayList& entries) { return "[" + entries.join(", ") + "]\n"; };
        return header + "Material:\n  m_Shader: " + shader + "\n  " + otherLine + "\n  m_SavedProperties:\n" +
               "    m_TexEnvs: " + list(textures) + "    m_Floats: " + list(floats) +
               "    m_Colors: " + list(colors);
    }
};

QByteArray texture(const QByteArray& property, const QByteArray& guid, const QByteArray& scale = "1") {
    return property + ": {m_Texture: {fileID: 2800000, guid: " + guid + "}, m_Scale: {x: " + scale +
           ", y: " + scale + "}}";
}

/// Its channels are 0.2, 0.4, 0.6 and 0.8.
QString addImage(TestFolder& folder, const QByteArray& guid, const QByteArray& settings = {}) {
    const QString name = "Assets/Art/" + guid + ".png";
    folder.write(name + ".meta",
                 "fileFormatVersion: 2\nguid: " + guid + "\nTextureImporter: {" + settings + "}\n");
    return folder.write(name, solidImage({0.2F, 0.4F, 0.6F, 0.8F}, 4));
}

Material opened(ImportFolder& folder, const UnityFile& file) {
    return require(folder.openText("Assets/Game/Assets/wall.mat", file.text()));
}

bool isNear(double value, double expected) {
    return std::abs(value - expected) < 1e-3;
}

} // namespace

/// Unity's text materials.
class ImportUnityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThreeLayoutsAgree() {
        ImportFolder folder;
        const QByteArray start =
            header + "Material:\n  m_Shader: " + standard + "\n  m_SavedProperties:\n    m_Floats:\n";
        for (const char* floats :
             {"      data:\n        first:\n          name: _Glossiness\n        second: .75\n"
              "      data:\n        first:\n          name: _Metallic\n        second: .5\n",
              "    - first:\n        name: _Glossiness\n      second: 0.75\n"
              "    - first:\n        name: _Metallic\n      second: 0.5\n",
              "    - _Glossiness: 0.75\n    - _Metallic: 0.5\n"}) {
            const Material material = require(folder.openText("a.mat", start + floats));
            QCOMPARE(material.roughness, 0.25);
            QCOMPARE(material.metallic, 0.214041);
        }
    }

    void theShaderChoosesAmongStaleProperties() {
        ImportFolder folder;
        UnityFile file{urp,
                       {},
                       {"_Glossiness: 0", "_Smoothness: 0.75", "_Metallic: 0.5"},
                       {"_Color: {r: 1, g: 0, b: 0}", "_BaseColor: {r: 0, g: 1, b: 0}",
                        "_EmissionColor: {r: 4, g: 2, b: 0}"}};
        Material material = opened(folder, file);
        QVERIFY(material.diffuse == (Color{0, 1, 0}) && material.emissive == Color());
        QCOMPARE(material.roughness, 0.25);
        QCOMPARE(material.metallic, 0.5);
        file.otherLine = "m_ValidKeywords: [_EMISSION]";
        material = opened(folder, file);
        QCOMPARE(material.emissiveStrength, 4.0);
        QVERIFY(material.emissive == (Color{1, 0.735357, 0}));
        QCOMPARE(folder.warnings, "");
    }

    void standardMapsGetTheirChannels() {
        ImportFolder folder;
        const QString base = addImage(folder, "ba5e", "textureSettings: {wrapU: 2}");
        const QString mask = addImage(folder, "da7a", "mipmaps: {sRGBTexture: 0}");
        const QString normal = addImage(folder, "0123", "bumpmap: {flipGreenChannel: 1}");
        const Material material = opened(
            folder,
            {standard,
             {texture("_MainTex", "ba5e", "2"), texture("_MetallicGlossMap", "da7a"),
              texture("_OcclusionMap", "da7a"), texture("_ParallaxMap", "da7a"),
              texture("_BumpMap", "0123", "9"), texture("_DetailNormalMap", "0123"),
              texture("_DetailAlbedoMap", "ba5e", "6")},
             {"_Metallic: 0", "_Mode: 1", "_Cutoff: 0.3", "_OcclusionStrength: 0.7", "_Parallax: 0.05"}});
        const auto& maps = material.maps;
        QVERIFY(maps[Slot::Metallic] == Map{mask} && material.metallic == 1);
        QVERIFY(maps[Slot::Roughness] == (Map{mask, Channel::A, true}) && material.roughness == 1);
        QVERIFY(maps[Slot::Occlusion] == (Map{mask, Channel::G}) && material.occlusionStrength == 0.7);
        QVERIFY(maps[Slot::Height] == (Map{mask, Channel::G}) && material.heightDepth == 0.05);
        QVERIFY(maps[Slot::Opacity] == (Map{base, Channel::A}));
        QVERIFY(material.opacityMode == OpacityMode::Cutout && material.opacityCutoff == 0.3);
        QVERIFY(maps[Slot::Normal].path == normal && material.normalConvention == Convention::DirectX);
        QVERIFY(material.uvScale == (Pair{2, 2}) && material.uvWrap == Wrap::Mirror);
        QCOMPARE(material.detailScale, 3.0);
        QVERIFY(folder.warnings.contains("_DetailAlbedoMap"));
    }

    void whatNoFactorGivesIsWorkedIntoACopy() {
        ImportFolder folder;
        addImage(folder, "c0de", "mipmaps: {sRGBTexture: 1}");
        Material material =
            opened(folder, {urp, {texture("_MetallicGlossMap", "c0de")}, {"_Smoothness: 0.5"}});
        QVERIFY(isNear(material.roughness * folder.valueOf(material.maps[Slot::Roughness]), 0.6));
        QVERIFY(isNear(material.metallic * folder.valueOf(material.maps[Slot::Metallic]), 0.0331));
        QVERIFY(folder.warnings.contains("copy"));

        addImage(folder, "da7a", "mipmaps: {sRGBTexture: 0}");
        material = opened(folder, {hdrp,
                                   {texture("_MaskMap", "da7a")},
                                   {"_SmoothnessRemapMin: 0.25", "_SmoothnessRemapMax: 0.75",
                                    "_MetallicRemapMax: 0.5", "_AORemapMin: 0.3", "_AORemapMax: 0.8"}});
        QVERIFY(isNear(material.roughness * folder.valueOf(material.maps[Slot::Roughness]), 0.35));
        QVERIFY(isNear(material.metallic * folder.valueOf(material.maps[Slot::Metallic]), 0.1));
        QVERIFY(isNear(material.occlusionStrength * folder.valueOf(material.maps[Slot::Occlusion]), 0.5));
    }

    void specularSetupBecomesTheReflectanceOfANonMetal() {
        ImportFolder folder;
        const QString map = addImage(folder, "5bec");
        const Material material =
            opened(folder, {specularSetup, {texture("_SpecGlossMap", "5bec")}, {"_Metallic: 1"}});
        QVERIFY(material.maps[Slot::Specular].path == map && material.metallic == 0);
        QVERIFY(material.maps[Slot::Roughness] == (Map{map, Channel::A, true}));
        QVERIFY(material.maps[Slot::SpecularTint].path == map && material.specularTintStrength == 25);
    }

    void aCustomShaderIsMatchedByName() {
        ImportFolder folder;
        const QString normal = addImage(folder, "0123");
        const Material material = opened(folder, {"{fileID: 4800000, guid: abcd}",
                                                  {texture("_NormalMap", "0123"), texture("_Foam", "f0a")}});
        QCOMPARE(material.maps[Slot::Normal].path, normal);
        QVERIFY2(folder.warnings.contains("shader") && folder.warnings.contains("_Foam"),
                 qPrintable(folder.warnings));
    }

    void aMissingTextureIsNamedAndDoesNotGlow() {
        ImportFolder folder;
        QVERIFY(QFile::remove(addImage(folder, "ba5e")));
        const Material material =
            opened(folder, {urp,
                            {texture("_BaseMap", "ba5e"), texture("_EmissionMap", "dead")},
                            {},
                            {"_EmissionColor: {r: 1, g: 1, b: 1}"},
                            "m_ShaderKeywords: _EMISSION"});
        QVERIFY(material.maps == PerSlot<Map>() && material.emissive == Color());
        for (const char* name : {"ba5e.png", "_EmissionMap", "dead"})
            QVERIFY2(folder.warnings.contains(name), qPrintable(folder.warnings));
    }

    void aVariantInheritsWhatItDoesNotChange() {
        ImportFolder folder;
        const UnityFile variant{urp, {}, {"_Metallic: 1"}, {}, "m_Parent: {fileID: 2100000, guid: dad}"};
        QCOMPARE(opened(folder, variant).roughness, 0.5);
        QVERIFY(folder.warnings.contains("parent"));

        folder.write("Assets/parent.mat.meta", "guid: dad\n");
        folder.write("Assets/parent.mat", UnityFile{urp, {}, {"_Metallic: 0", "_Smoothness: 1"}}.text());
        const Material material = opened(folder, variant);
        QVERIFY(material.metallic == 1 && material.roughness == 0);

        QVERIFY(folder.openText("Assets/parent.mat", variant.text()).error().cause.contains("ring"));
    }

    void badFilesAreRefusedByCause() {
        ImportFolder folder;
        const std::pair<QByteArray, const char*> cases[] = {
            {header + "a: &a [1, 1]\nb: &b [*a, *a]\nc: [*b, *b]\n", "alias"},
            {header + QByteArray(5000, '['), "limit of 32"},
            {header + QByteArray("- ").repeated(5000), "limit of 32"},
            {header + QByteArray(3'000'000, '{'), "limit of 100000"},
            {header + QByteArray("- 1\n").repeated(100'001), "limit of 100000"},
            {header + "Material: {a: [}\n", "line 4"},
            {header + "Mesh: {a: 1}\n", "no material"},
            {UnityFile{urp, {}, {"_Metallic: '0,5'"}}.text(), "_Metallic"},
            {QByteArray(20, '\0') + "2022.3.1f1", "Force Text"},
            {"MATLAB 5.0 MAT-file", "MATLAB"}};
        for (const auto& [text, cause] : cases) {
            const Error error = folder.openText("bad.mat", text).error();
            QVERIFY2(error.cause.contains(cause) && error.file.endsWith("bad.mat"),
                     qPrintable(error.message()));
        }
    }
};

RELIEVO_TEST(ImportUnityTest)
#include "ImportUnityTest.moc"
