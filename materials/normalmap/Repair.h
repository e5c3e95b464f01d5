#pragma once

#include "materials/model/NormalSettings.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Sampling.h"

namespace relievo {

/// A copy with the repairs applied, at the source's precision. Alpha is kept, unless it held X.
Image fixedImage(const Image& source, const NormalRepairs& repairs);

/// The other convention, at the source's precision and with alpha kept.
Image withGreenFlipped(const Image& source);

/// The repairs of one map, ready to apply to any of its texels.
class Repairer {
public:
    /// `samples` are the map's, as stored: some repairs depend on the map as a whole.
    Repairer(const NormalRepairs& repairs, Texels samples);

    void apply(std::span<Rgba> texels) const;
    [[nodiscard]] Texels applied(Texels texels) const;

private:
    NormalRepairs m_repairs;
    float m_lengthBeforeClipping = 1;
    /// +Z is turned to this.
    Direction m_turn;
};

/// The repairs that treat each texel by itself: gamma, X in alpha and Z.
void unpack(std::span<Rgba> texels, const NormalRepairs& repairs);

/// Vectors scaled past length 1 lose their Z to the channel's limit, except on steep slopes. This is the
/// length that those slopes show, or 1 if the map is not like that.
float lengthBeforeClipping(const Texels& texels);

/// The mean of the unit vectors, as a unit vector.
Direction meanDirection(const Texels& texels);

} // namespace relievo
