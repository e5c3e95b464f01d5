#include "materials/image/ImageLook.h"

#include <cmath>
#include <vector>

namespace relievo {
namespace {

/// The R2 sequence: even, and unlike a grid it cannot fall in step with a texture's own pattern.
std::vector<Rgba> samplePixels(const Image& image) {
    constexpr int count = 8192;
    std::vector<Rgba> samples(count);
    for (int i = 0; i < count; ++i)
        samples[i] = image.pixel(int(std::fmod(i * 0.7548776662466927, 1.0) * image.width()),
                                 int(std::fmod(i * 0.5698402909980532, 1.0) * image.height()));
    return samples;
}

template <class Test>
double fraction(const std::vector<Rgba>& samples, Test test) {
    return double(std::count_if(samples.begin(), samples.end(), test)) / double(samples.size());
}

float squaredLean(const Rgba& pixel) {
    return std::pow(2 * pixel.r - 1, 2.0F) + std::pow(2 * pixel.g - 1, 2.0F);
}

} // namespace

ImageLook imageLook(const Image& image) {
    constexpr float codecNoise = 5.0F / 255;
    if (image.channels() <= 2)
        return ImageLook::Grey;
    std::vector<Rgba> samples = samplePixels(image);
    const auto isGrey = [](const Rgba& p) {
        return std::max({p.r, p.g, p.b}) - std::min({p.r, p.g, p.b}) <= codecNoise;
    };
    if (fraction(samples, isGrey) > 0.995)
        return ImageLook::Grey;

    // Bakers leave black, white or grey between UV islands.
    std::erase_if(samples, isGrey);
    Rgba mean{};
    for (const Rgba& pixel : samples) {
        mean.r += pixel.r / float(samples.size());
        mean.g += pixel.g / float(samples.size());
    }
    // A tangent-space map leans no way in particular; 0.4 is about 24 degrees.
    if (squaredLean(mean) > 0.4F * 0.4F)
        return ImageLook::Color;
    if (fraction(samples, [](const Rgba& p) { return p.b <= codecNoise && squaredLean(p) < 1.1F; }) > 0.98)
        return ImageLook::TwoChannelNormal;
    // Published scans have vectors as short as 0.76, and some maps hold blue at full whatever the slope.
    const auto isOutwardVector = [](const Rgba& p) {
        const float z = 2 * p.b - 1;
        const float length = std::sqrt(squaredLean(p) + z * z);
        return z > 0 && length > 0.6F && length < 1.45F;
    };
    if (fraction(samples, isOutwardVector) < 0.8)
        return ImageLook::Color;
    const auto isFlat = [](const Rgba& p) { return squaredLean(p) < codecNoise * codecNoise; };
    return fraction(samples, isFlat) == 1 ? ImageLook::FlatNormal : ImageLook::Normal;
}

bool looksLikePanorama(const Image& image) {
    return image.depth() == Depth::Float && image.channels() >= 3 &&
           std::abs(image.width() - 2 * image.height()) <= 1;
}

} // namespace relievo
