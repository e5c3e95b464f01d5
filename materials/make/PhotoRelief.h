#pragma once

#include "materials/image/Image.h"
#include "materials/model/Material.h"

namespace relievo {

// One photograph cannot tell a stain from a dent. These take dark for deep, which gives a plausible relief
// and not a measured one. All throw std::bad_alloc.

/// The step where the image wraps round this way, against those beside it: about 1 if it tiles.
double seamStrength(const Image& photograph, Qt::Orientation way);
/// `Edges::Tile` if its opposite edges meet.
Edges edgesOf(const Image& photograph);

/// Divides out the light's slow changes across the image, by an `amount` from 0 to 1.
Image evenlyLit(const Image& photograph, double amount);

/// The surface that a photograph suggests. Its shapes have the same share of the image at any size.
class PhotoRelief {
public:
    PhotoRelief(const Image& photograph, const PhotoSettings& settings, Edges edges);

    /// For the slots of normals, height, occlusion and roughness.
    [[nodiscard]] Image map(Slot slot, Convention convention) const;

private:
    /// In texture widths, about 0.
    Image m_heights;
    /// Their standard deviation.
    float m_spread;
    float m_roughness;
    Edges m_edges;
};

} // namespace relievo
