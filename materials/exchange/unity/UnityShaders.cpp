#include "materials/exchange/unity/UnityShaders.h"

namespace relievo {
namespace {

UnityShader namesIn(Pipeline pipeline) {
    if (pipeline == Pipeline::Hdrp)
        return {.pipeline = pipeline,
                .baseColor = "_BaseColor",
                .baseMap = "_BaseColorMap",
                .normalMap = "_NormalMap",
                .normalScale = "_NormalScale",
                .metalMap = "_MaskMap",
                .smoothness = "_Smoothness",
                .smoothnessScale = "_SmoothnessRemapMax",
                .heightMap = "_HeightMap",
                .emissionColor = "_EmissiveColor",
                .emissionMap = "_EmissiveColorMap",
                .specularColor = "_SpecularColor",
                .specularMap = "_SpecularColorMap",
                .cutoff = "_AlphaCutoff"};
    const bool isUrp = pipeline == Pipeline::Urp;
    return {.pipeline = pipeline,
            .baseColor = isUrp ? "_BaseColor" : "_Color",
            .baseMap = isUrp ? "_BaseMap" : "_MainTex",
            .normalMap = "_BumpMap",
            .normalScale = "_BumpScale",
            .metalMap = "_MetallicGlossMap",
            .smoothness = isUrp ? "_Smoothness" : "_Glossiness",
            .smoothnessScale = isUrp ? "_Smoothness" : "_GlossMapScale",
            .heightMap = "_ParallaxMap",
            .emissionColor = "_EmissionColor",
            .emissionMap = "_EmissionMap",
            .specularColor = "_SpecColor",
            .specularMap = "_SpecGlossMap",
            .cutoff = "_Cutoff"};
}

bool hasValue(const UnityProperties& properties, const char* name, double value) {
    const auto found = properties.numbers.find(name);
    return found != properties.numbers.end() && found->second == value;
}

} // namespace

UnityShader unityShaderOf(const UnityProperties& properties) {
    const QString& guid = properties.shaderGuid;
    const bool isStandard = guid == "0000000000000000f000000000000000" &&
                            (properties.shaderId == "46" || properties.shaderId == "45");
    const bool isSimpleLit = guid == "8d2bb70cbf9db8d4da26e15b26e74248";
    const bool isUrp = guid == "933532a4fcc9baf4fa0491de14d08ed7" || isSimpleLit;
    const bool isHdrp = guid == "6e4ae4064600d784cac1e41a9e6f2e59";
    const bool isCustom = !isStandard && !isUrp && !isHdrp;
    const auto resembles = [&](const char* baseMap) {
        return isCustom && properties.textures.contains(baseMap);
    };
    UnityShader shader = namesIn(isHdrp || resembles("_BaseColorMap") ? Pipeline::Hdrp
                                 : isUrp || resembles("_BaseMap")     ? Pipeline::Urp
                                                                      : Pipeline::BuiltIn);
    shader.isCustom = isCustom;
    shader.isSpecularSetup = shader.pipeline == Pipeline::Hdrp ? hasValue(properties, "_MaterialID", 4)
                             : shader.pipeline == Pipeline::Urp
                                 ? isSimpleLit || hasValue(properties, "_WorkflowMode", 0)
                                 : isStandard && properties.shaderId == "45";
    return shader;
}

QStringList unityFeaturesNotShown(const UnityProperties& properties, const UnityShader& shader) {
    QStringList features;
    const auto isOn = [&](const char* name) {
        return properties.numbers.contains(name) && !hasValue(properties, name, 0);
    };
    const auto add = [&](bool isUsed, const QString& feature) {
        if (isUsed)
            features << feature;
    };
    const auto addMaps = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            add(properties.textures.contains(name) && !properties.textures.at(name).guid.isEmpty(),
                tr("the map %1").arg(name));
    };
    if (shader.pipeline == Pipeline::Hdrp) {
        addMaps({"_DetailMap", "_BentNormalMap", "_CoatMaskMap"});
        add(isOn("_CoatMask"), tr("clear coat"));
        add(hasValue(properties, "_MaterialID", 0), tr("subsurface scattering"));
        add(hasValue(properties, "_MaterialID", 2), tr("anisotropy"));
        add(hasValue(properties, "_MaterialID", 3), tr("iridescence"));
        add(hasValue(properties, "_MaterialID", 5), tr("translucency"));
        add(isOn("_NormalMapSpace"), tr("object-space normals"));
        add(isOn("_UVBase"), tr("mapping by other than the first UV set"));
        add(isOn("_SurfaceType") && isOn("_RefractionModel"), tr("refraction"));
        add(isOn("_SurfaceType") && isOn("_BlendMode"), tr("its blend mode"));
        return features;
    }
    addMaps({"_DetailAlbedoMap", "_DetailMask"});
    add(hasValue(properties, "_SpecularHighlights", 0), tr("highlights turned off"));
    if (shader.pipeline == Pipeline::Urp)
        add(isOn("_Surface") && isOn("_Blend"), tr("its blend mode"));
    else
        add(isOn("_UVSec"), tr("the second UV set"));
    return features;
}

} // namespace relievo
