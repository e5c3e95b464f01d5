#pragma once

#include "materials/doctor/Diagnosis.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/HeightToNormal.h"
#include "tests/support/TestFiles.h"

#include <random>

namespace relievo::test {

/// A tiling float height map: a sum of waves in all directions.
inline Image roughHeight(int width, int height, int maxWaves = 12, unsigned seed = 1) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    std::mt19937 random(seed);
    const auto count = [&] { return float(int(random() % (2 * maxWaves + 1)) - maxWaves); };
    std::array<std::array<float, 3>, 24> waves{};
    for (auto& wave : waves)
        wave = {count(), count(), float(random() % 100) / 100};
    return generateImage(width, height, 1, Depth::Float, [&](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < width; ++x) {
            pixels[x].r = 0.5F;
            for (const auto& [u, v, phase] : waves)
                pixels[x].r +=
                    0.04F *
                    std::sin(turn * (u * float(x) / float(width) + v * float(y) / float(height) + phase));
        }
    });
}

inline Image roughNormals(int side = 128, Depth depth = Depth::Bits8) {
    return heightToNormal(roughHeight(side, side), {.depth = 0.04}, depth);
}

template <class Change>
Image changed(const Image& image, Change change, int channels = 3) {
    return convertImage(image, channels, image.depth(), [&](int, std::span<Rgba> texels) {
        std::transform(texels.begin(), texels.end(), texels.begin(), change);
    });
}

inline Image cropped(const Image& image, int left, int top, int width, int height) {
    return generateImage(width, height, image.channels(), image.depth(), [&](int y, std::span<Rgba> pixels) {
        for (int x = 0; x < width; ++x)
            pixels[x] = image.pixel(left + x, top + y);
    });
}

struct Damage {
    const char* name;
    Fault fault;
    Rgba (*apply)(Rgba);
};

inline Rgba scaled(const Rgba& texel, float factor) {
    const Direction d = decoded(texel);
    return encoded({d.x * factor, d.y * factor, d.z * factor});
}

/// The faults that a repair undoes.
inline constexpr std::array<Damage, 7> damages{{
    {"brightened", Fault::GammaEncoded,
     [](Rgba t) {
         return Rgba{linearToSrgb(t.r), linearToSrgb(t.g), linearToSrgb(t.b), 1};
     }},
    {"darkened", Fault::GammaEncoded,
     [](Rgba t) {
         return Rgba{srgbToLinear(t.r), srgbToLinear(t.g), srgbToLinear(t.b), 1};
     }},
    {"no blue", Fault::TwoChannel,
     [](Rgba t) {
         return Rgba{t.r, t.g, 0, 1};
     }},
    {"x in alpha", Fault::XInAlpha,
     [](Rgba t) {
         return Rgba{1, t.g, t.g, t.r};
     }},
    {"short", Fault::NotUnitLength, [](Rgba t) { return scaled(t, 0.6F); }},
    {"inward", Fault::NotUnitLength,
     [](Rgba t) {
         return Rgba{t.r, t.g, 1 - t.b, 1};
     }},
    {"leaning", Fault::OffCenter,
     [](Rgba t) {
         return encoded(reoriented(unit({0.4F, -0.2F, 1}), unit(decoded(t))));
     }},
}};

/// In degrees, between two maps of one size.
inline float medianAngle(const Image& a, const Image& b) {
    Texels pairs = sampleTexels(a);
    const Texels others = sampleTexels(b);
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i].a = degreesBetween(decoded(pairs[i]), decoded(others[i]));
    return quantileOf(pairs, 0.5F, [](const Rgba& pair) { return pair.a; });
}

inline double correlation(const Image& a, const Image& b) {
    const Texels one = sampleTexels(a);
    const Texels other = sampleTexels(b);
    const double meanOne = meanOf(one, [](const Rgba& t) { return t.r; });
    const double meanOther = meanOf(other, [](const Rgba& t) { return t.r; });
    double both = 0;
    double first = 0;
    double second = 0;
    for (std::size_t i = 0; i < one.size(); ++i) {
        both += (one[i].r - meanOne) * (other[i].r - meanOther);
        first += std::pow(one[i].r - meanOne, 2);
        second += std::pow(other[i].r - meanOther, 2);
    }
    return both / std::sqrt(first * second);
}

} // namespace relievo::test
