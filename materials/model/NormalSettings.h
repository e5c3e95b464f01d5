#pragma once

#include "materials/model/Material.h"

namespace relievo {

/// What is done to a normal map's texels before use, in this order.
struct NormalRepairs {
    GammaFault undoGamma = GammaFault::None;
    /// Implies `rebuildZ`.
    bool xInAlpha = false;
    bool rebuildZ = false;
    bool renormalize = false;
    /// Implies `renormalize`.
    bool recenter = false;
    bool flipRed = false;
    bool operator==(const NormalRepairs&) const = default;
};

inline constexpr double largestBumpBlur = 64;

/// How height becomes normals.
struct BumpOptions {
    /// How far white stands above black, in texture widths, so that the relief is the same at any resolution.
    double depth = 0.02;
    /// The standard deviation of a Gaussian, in texels.
    double blur = 0;
    SlopeFilter filter = SlopeFilter::Central;
    Edges edges = Edges::Tile;
    bool operator==(const BumpOptions&) const = default;
};

constexpr Convention opposite(Convention convention) {
    return convention == Convention::OpenGl ? Convention::DirectX : Convention::OpenGl;
}

/// Of the map in one of the slots that hold normals.
Convention conventionOf(const Material& material, Slot slot);
void setConvention(Material& material, Slot slot, Convention convention);

NormalRepairs repairsOf(const Material& material);
void setRepairs(Material& material, const NormalRepairs& repairs);
BumpOptions bumpOptionsOf(const Material& material);

/// Whether the height slot shows height computed from the normal map.
bool derivesHeight(const Material& material);
/// The slot whose file this one's map is made from: a photograph's, the normal map's, or else its own.
Slot sourceSlotOf(const Material& material, Slot slot);
/// Whether its map is made from a photograph, which may lie in the same slot.
bool isMadeFromPhoto(const Material& material, Slot slot);
/// Which slot holds the photograph, if maps are made from one.
Slot photoSlotOf(const Material& material);
/// Empties the slots that are then made from the photograph in `source`, and lets them show.
void makeMapsFrom(Material& material, PhotoSlot source);

inline constexpr std::array madeSlots{Slot::Normal, Slot::Height, Slot::Occlusion, Slot::Roughness};

} // namespace relievo
