#pragma once

#include "materials/image/MipChain.h"
#include "materials/model/Material.h"

namespace relievo {

/// Of an image that no map went into: one block of the engines' compression.
inline constexpr int constantImageSide = 4;

/// What one channel of an exported image holds.
struct ChannelUse {
    /// None for a constant.
    std::optional<Slot> slot;
    /// Of a colour or a normal.
    Channel component = Channel::R;
    bool isInverted = false;
    /// The material's factor or strength is in it, so the target does not apply that again.
    bool hasFactor = false;
};

/// An image for a target, before it gets its size and format.
struct PackedImage {
    Image image;
    Averaging averaging = Averaging::Plain;
    std::vector<ChannelUse> channels;

    /// Such as "R Occlusion, G 1 - Roughness".
    [[nodiscard]] QString describeChannels() const;
};

} // namespace relievo
