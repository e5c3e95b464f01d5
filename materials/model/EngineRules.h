#pragma once

#include "materials/model/Preset.h"

namespace relievo {

/// How a pixel gets its tangent, bitangent and normal. The values are the shader's too.
enum class FrameRule {
    /// The bitangent is formed in the pixel, and nothing is normalised: MikkTSpace's own rule.
    PerPixel,
    /// The bitangent is formed at each vertex and interpolated.
    PerVertex,
    /// The same, with all three normalised in the pixel.
    PerVertexNormalized,
    /// From how position and UV change between pixels (Schueler, Normal Mapping without Precomputed Tangents,
    /// 2013).
    Derivatives
};

/// What a program does with a normal map. docs/engines.md says where each fact comes from.
struct EngineRules {
    FrameRule frame = FrameRule::PerPixel;
    /// For a mesh whose file has no tangents.
    FrameRule frameWithoutTangents = frame;
    StrengthRule strength = StrengthRule::Scale;
    /// It stores x and y alone, and computes z.
    bool ignoresBlue = false;
    /// What it expects of a map.
    Convention green = Convention::OpenGl;
};

constexpr EngineRules rulesOf(Engine engine) {
    switch (engine) {
    case Engine::Reference:
        return {};
    case Engine::Blender:
        return {.strength = StrengthRule::Mix};
    case Engine::UnityUrp:
        return {.ignoresBlue = true};
    case Engine::UnityBuiltIn:
        return {.frame = FrameRule::PerVertex, .strength = StrengthRule::RebuildZ, .ignoresBlue = true};
    case Engine::Unreal:
        return {.ignoresBlue = true, .green = Convention::DirectX};
    case Engine::Godot:
        return {.frame = FrameRule::PerVertex, .strength = StrengthRule::Mix, .ignoresBlue = true};
    case Engine::Three:
        return {FrameRule::PerVertexNormalized, FrameRule::Derivatives};
    case Engine::Babylon:
        return {FrameRule::PerVertex, FrameRule::Derivatives};
    }
    return {};
}

} // namespace relievo
