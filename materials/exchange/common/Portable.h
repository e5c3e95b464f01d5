#pragma once

#include "materials/exchange/common/ExportFiles.h"
#include "materials/texture/Texture.h"

namespace relievo {

/// A material without what only Relievo understands. Its normals are fixed or derived, and point green up;
/// derived and made maps are like any other.
struct Portable {
    /// Of its maps only the channels and inversions count.
    Material material;
    /// Null where the slot is empty or the shading model ignores it.
    PerSlot<SharedImage> images;
    /// The mesh's name for it.
    QString part;
    /// What its files are named after: safe in any format, and unlike that of the others in its export.
    QString fileStem;

    [[nodiscard]] bool has(Slot slot) const { return images[slot] != nullptr; }
    [[nodiscard]] bool hasImages() const { return images != PerSlot<SharedImage>(); }
    [[nodiscard]] bool isSeeThrough() const {
        return material.opacity < 1 || has(Slot::Opacity) || material.vertexColors == VertexColors::Rgba;
    }
    [[nodiscard]] bool isCutout() const {
        return isSeeThrough() && material.opacityMode == OpacityMode::Cutout;
    }
    [[nodiscard]] bool emits() const {
        return material.shading != Shading::Unlit && (material.emissive != Color() || has(Slot::Emissive));
    }
    [[nodiscard]] bool isScaledOrOffset() const {
        return hasImages() && (material.uvScale != Pair{1, 1} || material.uvOffset != Pair());
    }
};

// Each of these notes in `output` what it gives up. They throw std::bad_alloc.

/// The detail map is blended into the normal map, unless the target `hasDetailSlot`.
Portable makePortable(const Material& material, const PerSlot<SharedTexture>& loaded, bool hasDetailSlot,
                      ExportFiles& output);

/// Of Phong and Lambert. It also gives the material a roughness map, if its mips are to be roughened.
void convertToPbr(Portable& portable, ExportFiles& output);

/// For a target that applies the normal map's strength by `rule`. Any other rule's strength goes into the
/// map.
void keepStrengthAs(StrengthRule rule, Portable& portable);

/// Leaves a tiling of a positive scale and an offset. Engines do not mirror normals along with the
/// coordinates, so a negative scale goes into the images.
void straightenTiling(Portable& portable, ExportFiles& output);

/// What a target without height loses.
inline QStringList heightKeys() {
    return {"height_map", "height_channel", "height_invert", "height_depth", "height_from_normals"};
}

/// For targets that only repeat or clamp.
void dropMirroredEdges(const Portable& portable, ExportFiles& output);

/// For targets whose emission ends at white: the nearest colour, with the loss noted.
Color emissionUpToWhite(const Portable& portable, ExportFiles& output);

} // namespace relievo
