#pragma once

#include "materials/image/Image.h"

#include <vector>

namespace relievo {

using Texels = std::vector<Rgba>;

/// Some thousands of texels spread evenly over the image.
Texels sampleTexels(const Image& image, int count = 16384);
Texels withoutBackground(Texels texels);

/// From 0 to 1; 0 without texels.
template <class Test>
float fractionOf(const Texels& texels, Test test) {
    return texels.empty() ? 0
                          : float(std::count_if(texels.begin(), texels.end(), test)) / float(texels.size());
}

/// The value that `fraction` of the texels stay below; 0 without texels.
template <class Measure>
float quantileOf(const Texels& texels, float fraction, Measure measure) {
    if (texels.empty())
        return 0;
    std::vector<float> values(texels.size());
    std::transform(texels.begin(), texels.end(), values.begin(), measure);
    const auto wanted = values.begin() + std::ptrdiff_t(fraction * float(values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

template <class Measure>
float meanOf(const Texels& texels, Measure measure) {
    double sum = 0;
    for (const Rgba& texel : texels)
        sum += measure(texel);
    return texels.empty() ? 0 : float(sum / double(texels.size()));
}

/// The whole number by which the image must shrink to be at most `largestSide`.
int overviewFactor(const Image& image, int largestSide = 1024);

/// The means of squares of `factor` texels, as floats.
Image shrink(const Image& image, int factor);

} // namespace relievo
