#pragma once

#include "materials/core/Color.h"

#include <QString>

#include <array>
#include <map>

namespace relievo {

enum class Slot {
    Base,
    Normal,
    Specular,
    Roughness,
    Metallic,
    Occlusion,
    Height,
    Emissive,
    Opacity,
    DetailNormal
};
inline constexpr std::array allSlots = {Slot::Base,     Slot::Normal,      Slot::Specular, Slot::Roughness,
                                        Slot::Metallic, Slot::Occlusion,   Slot::Height,   Slot::Emissive,
                                        Slot::Opacity,  Slot::DetailNormal};

/// One `T` for each slot.
template <class T>
struct PerSlot {
    std::array<T, allSlots.size()> values{};
    T& operator[](Slot slot) { return values[std::size_t(slot)]; }
    const T& operator[](Slot slot) const { return values[std::size_t(slot)]; }
    bool operator==(const PerSlot&) const = default;
};

enum class Channel { R, G, B, A };
enum class Shading { Phong, Lambert, Pbr };
enum class Convention { OpenGl, DirectX };
enum class Wrap { Repeat, Clamp, Mirror };
enum class OpacityMode { Blend, Cutout };
/// The sRGB curve that a normal map wrongly went through: flat lies near 188 or near 55, not 128.
enum class GammaFault { None, Brightened, Darkened };
enum class SlopeFilter { Central, Sobel, Scharr };
enum class Edges { Tile, Clamp };

struct Pair {
    double x = 0;
    double y = 0;
    bool operator==(const Pair&) const = default;
};

struct Map {
    /// Absolute; empty for none.
    QString path;
    /// These two apply to one-value slots.
    Channel channel = Channel::R;
    bool invert = false;
    bool operator==(const Map&) const = default;
};

/// Keys that this release does not know, with their JSON text, kept so that a save loses nothing.
using UnknownKeys = std::map<QString, QString>;

/// A preset that omits a key gets the default here, so a released default never changes.
/// MaterialParameters.cpp says what each member means.
struct Material {
    QString name;
    Shading shading = Shading::Phong;
    Color ambient = grey(0.35);
    Color diffuse = grey(0.8);
    Color specular = grey(0.5);
    double specularPower = 40;
    double roughness = 0.5;
    double metallic = 0;
    Color emissive;
    double emissiveStrength = 1;
    double opacity = 1;
    OpacityMode opacityMode = OpacityMode::Blend;
    double opacityCutoff = 0.5;

    PerSlot<Map> maps;
    Convention normalConvention = Convention::OpenGl;
    double normalStrength = 1;
    double detailStrength = 1;
    double detailScale = 4;
    double occlusionStrength = 1;
    double heightDepth = 0;

    GammaFault normalUndoGamma = GammaFault::None;
    bool normalXInAlpha = false;
    bool normalRebuildZ = false;
    bool normalRenormalize = false;
    bool normalRecenter = false;
    double bumpDepth = 0.02;
    double bumpBlur = 0;
    SlopeFilter bumpFilter = SlopeFilter::Central;
    Edges bumpEdges = Edges::Tile;
    bool heightFromNormals = false;

    Pair uvScale{1, 1};
    Pair uvOffset;
    double uvRotation = 0;
    Wrap uvWrap = Wrap::Repeat;

    UnknownKeys unknownKeys;
    bool operator==(const Material&) const = default;
};

} // namespace relievo
