#pragma once

#include "materials/exchange/unity/UnityProperties.h"

namespace relievo {

enum class Pipeline { BuiltIn, Urp, Hdrp };

/// What a shader calls its properties. Files keep those of earlier shaders too, so presence says little.
struct UnityShader {
    Pipeline pipeline;
    QString baseColor;
    QString baseMap;
    QString normalMap;
    QString normalScale;
    QString metalMap;
    QString smoothness;
    /// Multiplies a map's smoothness.
    QString smoothnessScale;
    QString heightMap;
    QString emissionColor;
    QString emissionMap;
    QString specularColor;
    QString specularMap;
    QString cutoff;
    bool isSpecularSetup = false;
    /// None of the shaders that Relievo knows: the names are those of the most similar one.
    bool isCustom = false;
};

UnityShader unityShaderOf(const UnityProperties& properties);

/// What the material has turned on that Relievo has nothing for.
QStringList unityFeaturesNotShown(const UnityProperties& properties, const UnityShader& shader);

} // namespace relievo
