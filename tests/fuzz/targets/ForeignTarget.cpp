#include "materials/exchange/godot/GodotReader.h"
#include "materials/exchange/mtl/MtlReader.h"
#include "materials/exchange/unity/UnityReader.h"
#include "materials/model/Preset.h"
#include "tests/fuzz/targets/FuzzTarget.h"

namespace relievo::test {
namespace {

/// Parts an input into a material and its texture's .meta or .import.
constexpr char separator = '\f';

QByteArray unityMaterial(const QByteArray& shader, const QByteArrayList& textures,
                         const QByteArrayList& numbers) {
    QByteArray text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!21 &2100000\nMaterial:\n"
                      "  m_Name: \"a \\u00E4\"\n  m_Parent: {fileID: 0, guid: b}\n"
                      "  m_ValidKeywords: [_EMISSION]\n  m_Shader: {fileID: 46, guid: " +
                      shader + "}\n  m_SavedProperties:\n    m_TexEnvs:\n";
    for (const QByteArray& name : textures)
        text += "    - _" + name +
                ": {m_Texture: {fileID: 1, guid: a}, m_Scale: {x: 2, y: 3}, m_Offset: {x: 0.5, y: 0}}\n";
    text += "    m_Floats:\n";
    for (const QByteArray& name : numbers)
        text += "    - _" + name + ": 1\n";
    return text +
           "    m_Colors:\n    - _EmissionColor: {r: 9, g: 0.5, b: 0, a: 1}\n"
           "    - first: {name: _Color}\n      second: {r: 1, g: 1, b: 1e-3, a: 0.5}\n" +
           separator +
           "guid: a\nTextureImporter:\n  mipmaps: {sRGBTexture: 1}\n  textureSettings: {wrapU: 1}\n"
           "  bumpmap: {convertToNormalMap: 1, heightScale: 0.25, flipGreenChannel: 1}\n  alphaUsage: 1\n";
}

QByteArray godotMaterial(const QByteArray& type, const QByteArrayList& textures, const QByteArray& values) {
    QByteArray text = "[gd_resource type=\"" + type +
                      "\" format=3] ; note\n[ext_resource path=\"res://a.png\" id=\"1\"]\n[resource]\n"
                      "resource_name = \"a \\\"\\u00e4\\n\"\n";
    for (const QByteArray& name : textures)
        text += name + "_enabled = true\n" + name + "_texture = ExtResource(\"1\")\n";
    return text + values + separator + "[params]\nprocess/normal_map_invert_y=true\nx={\n\"a\": [1]\n}\n";
}

QByteArrayList foreignSeeds() {
    return {
        unityMaterial("0000000000000000f000000000000000",
                      {"MainTex", "BumpMap", "MetallicGlossMap", "DetailNormalMap", "DetailAlbedoMap"},
                      {"Mode", "BumpScale", "GlossMapScale", "Metallic", "Cutoff"}),
        unityMaterial(
            "933532a4fcc9baf4fa0491de14d08ed7", {"BaseMap", "OcclusionMap", "ParallaxMap", "EmissionMap"},
            {"Surface", "AlphaClip", "WorkflowMode", "SmoothnessTextureChannel", "OcclusionStrength"}),
        unityMaterial("6e4ae4064600d784cac1e41a9e6f2e59", {"BaseColorMap", "MaskMap", "HeightMap"},
                      {"MetallicRemapMin", "SmoothnessRemapMin", "AORemapMax", "DisplacementMode"}),
        unityMaterial("c", {"Albedo", "Roughness"}, {}).replace("fileID: 0", "fileID: 1"),
        godotMaterial("StandardMaterial3D", {"albedo", "normal", "roughness", "heightmap"},
                      "albedo_color = Color(1, 0.5, 0, 1)\ntransparency = 2\nroughness_texture_channel = 1\n"
                      "heightmap_scale = 5.0\nuv1_scale = Vector3(2, 2, 1)\n"),
        godotMaterial(
            "ORMMaterial3D", {"orm", "ao", "emission"},
            "emission = Color(2, 1, 0, 1)\nemission_operator = 1\nemission_energy_multiplier = 1e2\n"),
        QByteArray(
            "# note\r\nnewmtl a b\r\nKa 1\r\nKd .5 .5 .5\r\nKe 2 0 0\r\nNs 30 # x\r\nTr 0.1\r\nillum 1\r\nPs "
            "1\r\n"
            "map_Kd -s 2 2 -o 1e0 -clamp on maps\\a b.png\r\nbump -bm 2 \\\r\n \"a.png\"\r\nnewmtl c\r\n"),
        QByteArray(
            "newmtl a\nPr 0.5\nPm 1\nmap_Pr -imfchan g -mm 0 1 a_orm.png\nnorm a_dx.png -bm 0.5\ndisp h.png\n"
            "map_Ns a_rough.png # x\nmap_d a.png\nmap_Ka b.png\n")};
}

QString makeProject() {
    inputFile("project/ProjectSettings/empty", {});
    inputFile("project/project.godot", {});
    inputFile("project/Assets/parent.mat", foreignSeeds().front().split(separator).front());
    inputFile("project/Assets/parent.mat.meta", "guid: b\n");
    return inputFile("project/Assets/material", {});
}

bool runForeignInput(const QByteArray& input) {
    static const QString path = makeProject();
    const QByteArrayList parts = input.split(separator);
    const bool isUnity = input.startsWith('%');
    const bool isGodot = input.startsWith('[');
    if (isUnity || isGodot)
        inputFile(isUnity ? "project/Assets/a.png.meta" : "project/a.png.import", parts.value(1));
    const auto read = isUnity ? readUnityMaterial : isGodot ? readGodotMaterial : readMtl;
    const Result<ImportedMaterial> imported = read(parts.value(0), path, {});
    if (!imported) {
        promiseFileAndCause(imported.error(), path);
        return false;
    }
    for (const Error& warning : imported->warnings)
        promise(!warning.file.isEmpty() && !warning.cause.isEmpty(), "a warning names a file and a cause",
                warning.message());
    promiseRoundTrip({imported->material});
    return true;
}

} // namespace

FuzzTarget foreignTarget() {
    return {"foreign", foreignSeeds, runForeignInput};
}

} // namespace relievo::test
