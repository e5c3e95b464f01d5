#pragma once

#include "materials/model/Material.h"

namespace relievo {

/// How one map lies on the mesh.
struct Tiling {
    UvSet set = UvSet::Main;
    Pair scale{1, 1};
    Pair offset;
    /// In degrees.
    double rotation = 0;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    TextureFilter filter = TextureFilter::Smooth;

    /// Whether the two give the same coordinates.
    [[nodiscard]] bool liesLike(const Tiling& other) const {
        return set == other.set && scale == other.scale && offset == other.offset &&
               rotation == other.rotation;
    }
    /// Whether its axes are turned or mirrored.
    [[nodiscard]] bool isTurned() const {
        return std::remainder(rotation, 360.0) != 0 || scale.x < 0 || scale.y < 0;
    }
    bool operator==(const Tiling&) const = default;
};

/// That of the maps that have none of their own.
Tiling tilingOf(const Material& material);
/// The detail map's includes its own repeats.
Tiling tilingOf(const Material& material, Slot slot);

void setTiling(Material& material, const Tiling& tiling);
/// Stores only what differs from the material's.
void setTiling(Material& material, Slot slot, const Tiling& tiling);
/// For a file that gives each map a tiling. The first filled slot's becomes the material's.
void setTilings(Material& material, const PerSlot<Tiling>& tilings);

} // namespace relievo
