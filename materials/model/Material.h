#pragma once

#include "materials/core/Color.h"

#include <QString>

#include <array>
#include <map>
#include <optional>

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
    DetailNormal,
    // The maps of PBR's layers follow.
    SpecularLevel,
    SpecularTint,
    Clearcoat,
    ClearcoatRoughness,
    ClearcoatNormal,
    Sheen,
    SheenRoughness,
    Transmission,
    Thickness,
    Anisotropy,
    Iridescence,
    IridescenceThickness
};
inline constexpr auto allSlots = [] {
    std::array<Slot, std::size_t(Slot::IridescenceThickness) + 1> all{};
    for (std::size_t index = 0; index < all.size(); ++index)
        all[index] = Slot(index);
    return all;
}();

/// One `T` for each slot.
template <class T>
struct PerSlot {
    std::array<T, allSlots.size()> values{};
    T& operator[](Slot slot) { return values[std::size_t(slot)]; }
    const T& operator[](Slot slot) const { return values[std::size_t(slot)]; }
    bool operator==(const PerSlot&) const = default;
};

enum class Channel { R, G, B, A };
enum class Shading { Phong, Lambert, Pbr, Unlit };
enum class Convention { OpenGl, DirectX };
enum class Wrap { Repeat, Clamp, Mirror };
enum class DetailConvention { LikeNormalMap, OpenGl, DirectX };
enum class WrapV { LikeU, Repeat, Clamp, Mirror };
enum class TextureFilter { Smooth, Nearest, NoMips };
/// `Main` is the set that the tangents were made for. The others are numbered as in the mesh's file.
enum class UvSet { Main, Uv0, Uv1, Uv2, Uv3 };
enum class VertexColors { None, Rgb, Rgba };
/// What a strength does to a normal: scale x and y; do that and compute z again; or move it away from flat.
enum class StrengthRule { Scale, RebuildZ, Mix };
enum class OpacityMode { Blend, Cutout };
/// The sRGB curve that a normal map wrongly went through: flat lies near 188 or near 55, not 128.
enum class GammaFault { None, Brightened, Darkened };
enum class SlopeFilter { Central, Sobel, Scharr };
enum class Edges { Tile, Clamp };

/// The slot that holds a photograph which other maps are made from.
enum class PhotoSlot { None, Base, Normal };

/// How a photograph becomes relief.
struct PhotoSettings {
    double large = 1;
    double medium = 1;
    double fine = 1;
    bool invert = false;
    double evenLight = 0.5;
    double roughness = 0.7;
    bool operator==(const PhotoSettings&) const = default;
};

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

/// Where one map differs from its material's tiling.
struct OwnTiling {
    std::optional<UvSet> set;
    std::optional<Pair> scale;
    std::optional<Pair> offset;
    std::optional<double> rotation;
    std::optional<Wrap> wrap;
    std::optional<WrapV> wrapV;
    std::optional<TextureFilter> filter;
    bool operator==(const OwnTiling&) const = default;
};

/// Keys that this release does not know, with their JSON text, kept so that a save loses nothing.
using UnknownKeys = std::map<QString, QString>;

/// A preset that omits a key gets the default here, so a released default never changes.
/// The parameter table says what each member means.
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
    VertexColors vertexColors = VertexColors::None;

    double ior = 1.5;
    double specularLevel = 1;
    Color specularTint = grey(1);
    double specularTintStrength = 1;
    double clearcoat = 0;
    double clearcoatRoughness = 0;
    double clearcoatNormalStrength = 1;
    Color sheen;
    double sheenRoughness = 0.5;
    double transmission = 0;
    double thickness = 0;
    Color volumeColor = grey(1);
    double volumeDistance = 1;
    double anisotropy = 0;
    double anisotropyRotation = 0;
    double iridescence = 0;
    double iridescenceIor = 1.3;
    double iridescenceThickness = 400;
    double iridescenceThicknessMin = 100;

    PerSlot<Map> maps;
    Convention normalConvention = Convention::OpenGl;
    double normalStrength = 1;
    StrengthRule normalStrengthRule = StrengthRule::Scale;
    DetailConvention detailConvention = DetailConvention::LikeNormalMap;
    double detailStrength = 1;
    double detailScale = 4;
    double occlusionStrength = 1;
    double heightDepth = 0;

    GammaFault normalUndoGamma = GammaFault::None;
    bool normalXInAlpha = false;
    bool normalRebuildZ = false;
    bool normalRenormalize = false;
    bool normalRecenter = false;
    bool normalFlipRed = false;
    double bumpDepth = 0.02;
    double bumpBlur = 0;
    SlopeFilter bumpFilter = SlopeFilter::Central;
    Edges bumpEdges = Edges::Tile;
    bool heightFromNormals = false;
    bool occlusionFromNormals = false;
    PhotoSlot makeFrom = PhotoSlot::None;
    PhotoSettings photo;
    bool makeTileable = false;

    Pair uvScale{1, 1};
    Pair uvOffset;
    double uvRotation = 0;
    Wrap uvWrap = Wrap::Repeat;
    WrapV uvWrapV = WrapV::LikeU;
    TextureFilter uvFilter = TextureFilter::Smooth;
    UvSet uvSet = UvSet::Main;
    bool uvTurnsNormals = true;
    bool joinsUdimTiles = true;
    /// No entry is empty.
    std::map<Slot, OwnTiling> ownTilings;

    UnknownKeys unknownKeys;
    bool operator==(const Material&) const = default;
};

} // namespace relievo
