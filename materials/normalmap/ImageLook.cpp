#include "materials/normalmap/ImageLook.h"

#include "materials/normalmap/Direction.h"
#include "materials/normalmap/Sampling.h"

#include <cmath>

namespace relievo {
namespace {

float squaredTilt(const Rgba& pixel) {
    return std::pow(2 * pixel.r - 1, 2.0F) + std::pow(2 * pixel.g - 1, 2.0F);
}

} // namespace

ImageLook imageLook(const Image& image) {
    constexpr float codecNoise = 5 * byteStep;
    if (image.channels() <= 2)
        return ImageLook::Grey;
    Texels samples = sampleTexels(image, 8192);
    if (fractionOf(samples, isColorless) > 0.995)
        return ImageLook::Grey;

    // Bakers leave black, white or grey between UV islands.
    std::erase_if(samples, isColorless);
    Rgba mean{};
    for (const Rgba& pixel : samples) {
        mean.r += pixel.r / float(samples.size());
        mean.g += pixel.g / float(samples.size());
    }
    // A tangent-space map leans no way in particular; 0.4 is about 24 degrees.
    if (squaredTilt(mean) > 0.4F * 0.4F)
        return ImageLook::Color;
    if (fractionOf(samples, [](const Rgba& p) { return p.b <= codecNoise && squaredTilt(p) < 1.1F; }) > 0.98)
        return ImageLook::TwoChannelNormal;
    // Published scans have vectors as short as 0.76, and some maps hold blue at full whatever the slope.
    const auto isOutwardVector = [](const Rgba& p) {
        const float z = 2 * p.b - 1;
        const float length = std::sqrt(squaredTilt(p) + z * z);
        return z > 0 && length > 0.6F && length < 1.45F;
    };
    if (fractionOf(samples, isOutwardVector) < 0.8)
        return ImageLook::Color;
    const auto isFlat = [](const Rgba& p) { return squaredTilt(p) < codecNoise * codecNoise; };
    return fractionOf(samples, isFlat) == 1 ? ImageLook::FlatNormal : ImageLook::Normal;
}

bool looksLikePanorama(const Image& image) {
    return image.depth() == Depth::Float && image.channels() >= 3 &&
           std::abs(image.width() - 2 * image.height()) <= 1;
}

} // namespace relievo
