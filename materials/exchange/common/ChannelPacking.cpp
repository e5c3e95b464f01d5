#include "materials/exchange/common/ChannelPacking.h"

#include "materials/image/ImageRows.h"
#include "materials/normalmap/Bilinear.h"
#include "materials/normalmap/Direction.h"

namespace relievo {
namespace {

std::pair<int, int> sizeToHold(const std::vector<Layer>& layers) {
    int width = 0;
    int height = 0;
    for (const Layer& layer : layers)
        if (layer.image) {
            width = std::max(width, layer.image->width());
            height = std::max(height, layer.image->height());
        }
    return width > 0 ? std::pair(width, height) : std::pair(constantImageSide, constantImageSide);
}

void fillChannel(const Layer& layer, int y, int height, Wrap wrap, std::span<Rgba> texels,
                 float Rgba::*target) {
    std::vector<Rgba> samples(texels.size(), {1, 1, 1, 1});
    if (layer.image)
        readResizedRow(*layer.image, y, height, wrap, samples);
    for (std::size_t x = 0; x < texels.size(); ++x)
        texels[x].*target = float(layer.bias + layer.scale * samples[x].*channelMembers[int(layer.channel)]);
}

Depth pngDepthFor(const Image& image) {
    return std::min(image.depth(), Depth::Bits16);
}

} // namespace

Layer layerOf(const Portable& portable, Slot slot) {
    const Map& map = portable.material.maps[slot];
    Layer layer{portable.images[slot], map.channel};
    layer = layer.image && map.invert ? layer.inverted() : layer;
    layer.use = {slot};
    return layer;
}

PackedImage packLayers(const std::vector<Layer>& layers, Wrap wrap, Depth depth) {
    const auto size = sizeToHold(layers);
    PackedImage packed{
        generateImage(size.first, size.second, int(layers.size()), depth, [&](int y, std::span<Rgba> texels) {
            for (std::size_t i = 0; i < layers.size(); ++i)
                fillChannel(layers[i], y, size.second, wrap, texels, channelMembers[i]);
        })};
    for (const Layer& layer : layers)
        packed.channels.push_back(layer.use);
    return packed;
}

PackedImage packColor(const Portable& portable, Slot slot, const std::optional<Color>& tint,
                      const std::optional<Layer>& alpha) {
    const SharedImage& image = portable.images[slot];
    const Wrap wrap = portable.material.uvWrap;
    const auto size = sizeToHold({{image}, alpha.value_or(Layer())});
    const Color factor = linearColor(tint.value_or(grey(1)));
    const bool isLinear = image && image->depth() == Depth::Float;
    const auto fill = [&](int y, std::span<Rgba> texels) {
        if (image)
            readResizedRow(*image, y, size.second, wrap, texels);
        else
            std::fill(texels.begin(), texels.end(), Rgba{1, 1, 1, 1});
        if (isLinear || (tint && tint != grey(1))) {
            if (!isLinear)
                decodeSrgb(texels);
            for (Rgba& texel : texels)
                texel = {float(texel.r * factor.r), float(texel.g * factor.g), float(texel.b * factor.b), 1};
            encodeSrgb(texels);
        }
        if (alpha)
            fillChannel(*alpha, y, size.second, wrap, texels, &Rgba::a);
    };
    PackedImage packed{generateImage(size.first, size.second, alpha ? 4 : 3, Depth::Bits8, fill),
                       Averaging::Srgb};
    for (const Channel component : {Channel::R, Channel::G, Channel::B})
        packed.channels.push_back({slot, component, false, tint.has_value()});
    if (alpha)
        packed.channels.push_back(alpha->use);
    return packed;
}

PackedImage packBaseAndOpacity(const Portable& portable) {
    return packColor(portable, Slot::Base, {},
                     portable.has(Slot::Opacity) ? std::optional(layerOf(portable, Slot::Opacity))
                                                 : std::nullopt);
}

PackedImage packHeight(const Portable& portable) {
    return packLayers({layerOf(portable, Slot::Height)}, portable.material.uvWrap,
                      pngDepthFor(*portable.images[Slot::Height]));
}

Image scaledNormals(const Image& normals, double xScale, double yScale) {
    return convertImage(normals, 3, pngDepthFor(normals), [&](int, std::span<Rgba> texels) {
        for (Rgba& texel : texels) {
            const Direction d = decoded(texel);
            texel = encoded(unit({d.x * float(xScale), d.y * float(yScale), d.z}));
        }
    });
}

PackedImage packNormals(const Image& normals, Slot slot, std::optional<double> strength, Convention green) {
    const bool isDown = green == Convention::DirectX;
    PackedImage packed{scaledNormals(normals, strength.value_or(1), strength.value_or(1) * (isDown ? -1 : 1)),
                       Averaging::Normals};
    for (const Channel component : {Channel::R, Channel::G, Channel::B})
        packed.channels.push_back({slot, component, isDown && component == Channel::G, strength.has_value()});
    return packed;
}

Image strengthenedNormals(const Image& normals, double strength, StrengthRule rule) {
    return convertImage(normals, 3, pngDepthFor(normals), [&](int, std::span<Rgba> texels) {
        for (Rgba& texel : texels) {
            Direction d = unit(decoded(texel));
            d = {d.x * float(strength), d.y * float(strength), d.z};
            d.z = rule == StrengthRule::RebuildZ ? missingZ(d)
                  : rule == StrengthRule::Mix    ? std::lerp(1.0F, d.z, float(strength))
                                                 : d.z;
            texel = encoded(unit(d));
        }
    });
}

SharedImage flatNormals() {
    const Layer half = Layer().times(0.5);
    return std::make_shared<Image>(packLayers({half, half, Layer()}, Wrap::Repeat, Depth::Bits16).image);
}

SharedImage resized(const SharedImage& image, int width, int height, Wrap wrap) {
    if (image->width() == width && image->height() == height)
        return image;
    return std::make_shared<Image>(
        generateImage(width, height, image->channels(), image->depth(), [&](int y, std::span<Rgba> texels) {
            readResizedRow(*image, y, height, wrap, texels);
        }));
}

} // namespace relievo
