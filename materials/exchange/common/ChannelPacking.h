#pragma once

#include "materials/exchange/common/Portable.h"

#include <optional>

namespace relievo {

// The images that targets read. Maps that share an image take the size of the largest. All throw
// std::bad_alloc.

/// One channel of an image to be made: `bias + scale * sample`, where the sample is 1 without an image.
struct Layer {
    SharedImage image;
    Channel channel = Channel::R;
    double scale = 1;
    double bias = 0;
    ChannelUse use;

    [[nodiscard]] Layer times(double factor) const {
        return {
            image, channel, scale * factor, bias * factor, {use.slot, use.component, use.isInverted, true}};
    }
    [[nodiscard]] Layer inverted() const {
        return {image, channel, -scale, 1 - bias, {use.slot, use.component, !use.isInverted, use.hasFactor}};
    }
    /// Moved towards 1 as `strength` falls to 0.
    [[nodiscard]] Layer faded(double strength) const { return inverted().times(strength).inverted(); }
};

/// A one-value slot with its channel and inversion, and without its factor.
Layer layerOf(const Portable& portable, Slot slot);

/// An image of one, three or four channels.
PackedImage packLayers(const std::vector<Layer>& layers, Wrap wrap, Depth depth = Depth::Bits8);

/// A colour slot in 8-bit sRGB, multiplied by `tint` in linear light. An empty slot is white.
PackedImage packColor(const Portable& portable, Slot slot, const std::optional<Color>& tint = {},
                      const std::optional<Layer>& alpha = {});

/// The base colour without its factor, with the opacity map in alpha if there is one.
PackedImage packBaseAndOpacity(const Portable& portable);

/// Grey, with 16 bits unless the source has 8.
PackedImage packHeight(const Portable& portable);

/// Unit vectors, as engines that compute Z need them, after multiplying x and y. 16 bits unless the source
/// has 8.
Image scaledNormals(const Image& normals, double xScale = 1, double yScale = 1);

/// The same for a target. With a `strength`, that is in the map.
PackedImage packNormals(const Image& normals, Slot slot, std::optional<double> strength = {},
                        Convention green = Convention::OpenGl);

Image strengthenedNormals(const Image& normals, double strength, StrengthRule rule);

SharedImage flatNormals();

/// Bilinear, for enlarging. `image` itself if it has that size.
SharedImage resized(const SharedImage& image, int width, int height, Wrap wrap);

} // namespace relievo
