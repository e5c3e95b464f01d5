#include "materials/image/Texture.h"

#include "materials/image/ImageLook.h"
#include "materials/image/ImageRows.h"
#include "materials/image/MipChain.h"
#include "materials/normalmap/HeightToNormal.h"

#include <cmath>

namespace relievo {
namespace {

Image withZRebuilt(const Image& image) {
    return convertImage(image, 3, image.depth(), [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels) {
            const float x = 2 * pixel.r - 1;
            const float y = 2 * pixel.g - 1;
            pixel.b = 0.5F + 0.5F * std::sqrt(std::max(0.0F, 1 - x * x - y * y));
        }
    });
}

/// One NaN or infinity would spread through every mip level above it.
SharedImage withFiniteSamples(const SharedImage& image) {
    static constexpr float largestHalf = 65504;
    const auto isUsable = [](float sample) { return std::abs(sample) <= largestHalf; };
    if (image->depth() != Depth::Float ||
        std::all_of(image->row<float>(0), image->row<float>(image->height()), isUsable))
        return image;
    return std::make_shared<Image>(
        convertImage(*image, image->channels(), Depth::Float, [](int, std::span<Rgba> pixels) {
            for (Rgba& pixel : pixels)
                for (float* sample : {&pixel.r, &pixel.g, &pixel.b, &pixel.a})
                    *sample = std::isnan(*sample) ? 0 : std::clamp(*sample, -largestHalf, largestHalf);
        }));
}

SharedImage normalsOf(const SharedImage& image, Texture::Normals& origin) {
    const ImageLook look = imageLook(*image);
    if (look == ImageLook::Grey) {
        origin = Texture::Normals::FromHeight;
        return std::make_shared<Image>(heightToNormal(*image));
    }
    if (look == ImageLook::TwoChannelNormal) {
        origin = Texture::Normals::ZRebuilt;
        return std::make_shared<Image>(withZRebuilt(*image));
    }
    return image->hasAlpha() ? std::make_shared<Image>(convertImage(*image, 3, image->depth())) : image;
}

} // namespace

TextureRequest textureRequest(const Material& material, Slot slot) {
    const Map& map = material.maps[slot];
    // Alpha is never sRGB-encoded, so opacity in the base map's alpha needs no second copy of that map.
    const bool isBaseAlpha = map.channel == Channel::A && map.path == material.maps[Slot::Base].path;
    return {map.path, isBaseAlpha ? Content::Color : slotInfo(slot).content};
}

Texture makeTexture(const SharedImage& source, const TextureRequest& request) {
    Texture texture{.content = request.content, .source = source};
    const SharedImage top = withFiniteSamples(source);
    if (request.content == Content::Normal)
        texture.levels = mipChain(normalsOf(top, texture.normals), Averaging::Normals);
    else if (request.content == Content::Color && top->depth() != Depth::Float)
        texture.levels = mipChain(top, Averaging::Srgb);
    else
        texture.levels = mipChain(top, Averaging::Plain);
    return texture;
}

} // namespace relievo
