#include "materials/doctor/Evidence.h"

#include "materials/core/Text.h"
#include "materials/doctor/Banding.h"
#include "materials/doctor/Blockiness.h"
#include "materials/doctor/Curl.h"
#include "materials/doctor/Seam.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/HeightToNormal.h"

namespace relievo {
namespace {

/// The angle at which a heat map is brightest.
constexpr float hottestDegrees = 45;

/// `heat` runs from 0 to 1.
Rgba heatColor(float heat) {
    static constexpr std::array<Rgba, 4> stops{
        {{0.09F, 0.1F, 0.16F, 1}, {0.5F, 0.1F, 0.42F, 1}, {0.95F, 0.3F, 0.15F, 1}, {1, 0.95F, 0.45F, 1}}};
    const float place = std::min(std::max(0.0F, heat), 1.0F) * (stops.size() - 1);
    const std::size_t below = std::min(std::size_t(place), stops.size() - 2);
    const auto mix = [&](float Rgba::*channel) {
        return std::lerp(stops[below].*channel, stops[below + 1].*channel, place - float(below));
    };
    return {mix(&Rgba::r), mix(&Rgba::g), mix(&Rgba::b), 1};
}

template <class HeatAt>
Image heatMap(const Image& layout, HeatAt heatAt) {
    return generateImage(layout.width(), layout.height(), 3, Depth::Bits8,
                         [&](int y, std::span<Rgba> pixels) {
                             for (int x = 0; x < layout.width(); ++x)
                                 pixels[x] = heatColor(heatAt(x, y));
                         });
}

Rgba repaired(Rgba texel, const Repairer& repairer) {
    repairer.apply({&texel, 1});
    return texel;
}

/// The votes against `expected`, each pooled with its neighbours so that noise cancels.
Image curlMap(const Image& small, const Repairer& repairer, float step, Convention expected) {
    const SlopeField field(small, repairer, step);
    const float against = expected == Convention::OpenGl ? -1 : 1;
    return heatMap(small, [&](int x, int y) {
        float sum = 0;
        for (int row = std::max(0, y - 2); row < std::min(y + 2, field.height() - 1); ++row)
            for (int column = std::max(0, x - 2); column < std::min(x + 2, field.width() - 1); ++column)
                sum += field.vote(column, row).forOpenGl;
        return against * sum / 12;
    });
}

/// A band along each border, as bright as the step across it.
Image seamMap(const Image& image, const Image& small, const Repairer& repairer) {
    const Seams seams = findSeams(image, repairer);
    const int band = std::max(1, std::min(small.width(), small.height()) / 40);
    const auto heatBetween = [&](int x, int y, int otherX, int otherY) {
        const float step = stepBetween(repaired(image.pixel(x, y), repairer),
                                       repaired(image.pixel(otherX, otherY), repairer));
        return 0.33F + step / (48 * byteStep);
    };
    return heatMap(small, [&](int x, int y) {
        const int column = x * image.width() / small.width();
        const int row = y * image.height() / small.height();
        if (seams.leftToRight && std::min(x, small.width() - 1 - x) < band)
            return heatBetween(0, row, image.width() - 1, row);
        if (seams.topToBottom && std::min(y, small.height() - 1 - y) < band)
            return heatBetween(column, 0, column, image.height() - 1);
        return 0.0F;
    });
}

Image terraceMap(const Image& image, const Image& small) {
    const int across = image.width() / small.width();
    const int down = image.height() / small.height();
    std::vector<std::uint8_t> counts(std::size_t(small.width()) * small.height());
    for (int y = 0; y < small.height(); ++y) {
        const std::vector<std::uint8_t> marks = terracesAlong(image, y * down, false);
        for (int x = 0; x < small.width(); ++x)
            counts[y * small.width() + x] += marks[x * across];
    }
    for (int x = 0; x < small.width(); ++x) {
        const std::vector<std::uint8_t> marks = terracesAlong(image, x * across, true);
        for (int y = 0; y < small.height(); ++y)
            counts[y * small.width() + x] += marks[y * down];
    }
    return heatMap(small, [&](int x, int y) { return float(counts[y * small.width() + x]) / 2; });
}

Image blockMap(const Image& image) {
    constexpr int windowSide = 16;
    constexpr float hottestStep = 6;
    const int step = windowSide * overviewFactor(image, 256 * windowSide);
    const Image layout(std::max(1, image.width() / step), std::max(1, image.height() / step), 1,
                       Depth::Bits8);
    return heatMap(layout,
                   [&](int x, int y) { return blockStepDegreesAt(image, x * step, y * step) / hottestStep; });
}

/// Single texels, not means: averaging would shorten the vectors.
template <class HeatOf>
Image texelMap(const Image& image, const Image& small, HeatOf heatOf) {
    return heatMap(small, [&](int x, int y) {
        return heatOf(image.pixel(x * image.width() / small.width(), y * image.height() / small.height()));
    });
}

float tiltHeat(const Rgba& texel, float degrees) {
    return isBackground(texel) ? 0 : degreesBetween(decoded(texel), {}) / degrees;
}

} // namespace

Image evidenceImage(const Image& image, const MapUse& use, Fault fault) {
    const Image small = shrink(image, overviewFactor(image));
    const Texels samples = sampleTexels(image);
    const Repairer asSet(use.repairs, samples);
    Encoding encoding = recognizeEncoding(samples);
    encoding.unpacking.rebuildZ |= encoding.hasOtherBlue;
    const Repairer unpacker(encoding.unpacking, samples);
    switch (fault) {
    case Fault::ConventionMismatch:
    case Fault::MixedConvention: {
        // What is wrong with a mismatch is the map's own convention, and with a mixture the other one.
        const Convention found = judgeConvention(image, unpacker, use.reliefs)
                                     .convention.value_or(use.expected.value_or(Convention::OpenGl));
        return curlMap(small, unpacker, roundingStep(image) / std::sqrt(float(overviewFactor(image))),
                       fault == Fault::MixedConvention ? found : opposite(found));
    }
    case Fault::RedFlipped:
        return texelMap(image, small, [&](const Rgba& stored) {
            const Rgba texel = repaired(stored, unpacker);
            const Direction d = decoded(texel);
            return isBackground(texel) ? 0 : degreesBetween(d, {-d.x, d.y, d.z}) / hottestDegrees;
        });
    case Fault::CompressionDamage:
        return blockMap(image);
    case Fault::BlueNotZ:
    case Fault::GammaEncoded:
    case Fault::TwoChannel:
    case Fault::XInAlpha:
        return texelMap(image, small, [&](const Rgba& texel) {
            return degreesBetween(decoded(repaired(texel, asSet)), decoded(repaired(texel, unpacker))) /
                   hottestDegrees;
        });
    case Fault::NotUnitLength:
    case Fault::NotANormalMap:
        return texelMap(image, small, [&](const Rgba& stored) {
            const Rgba texel = repaired(stored, unpacker);
            if (fault == Fault::NotUnitLength && isBackground(texel))
                return 0.0F;
            return decoded(texel).z < -0.1F ? 1 : std::abs(length(decoded(texel)) - 1) / 0.4F;
        });
    case Fault::HeightMap: {
        const Image normals = heightToNormal(small);
        return texelMap(normals, small, [](const Rgba& texel) { return tiltHeat(texel, hottestDegrees); });
    }
    case Fault::Seam:
        return seamMap(image, small, unpacker);
    case Fault::Banding:
        return terraceMap(image, small);
    default:
        return texelMap(image, small, [&](const Rgba& texel) {
            return tiltHeat(repaired(texel, unpacker), fault == Fault::ObjectSpace ? 90 : hottestDegrees);
        });
    }
}

QString evidenceCaption(Fault fault) {
    switch (fault) {
    case Fault::ConventionMismatch:
        return tr("Bright where the slopes describe no possible surface.");
    case Fault::MixedConvention:
        return tr("Bright where green points the other way.");
    case Fault::CompressionDamage:
        return tr("Bright where the blocks' edges step most; yellow is 6 degrees.");
    case Fault::RedFlipped:
    case Fault::BlueNotZ:
    case Fault::GammaEncoded:
    case Fault::TwoChannel:
    case Fault::XInAlpha:
        return tr("Bright where the repair turns the normal most; yellow is 45 degrees.");
    case Fault::NotUnitLength:
    case Fault::NotANormalMap:
        return tr("Bright where the length is furthest from 1, or the vector points inwards.");
    case Fault::Seam:
        return tr("Bright where a border differs from the opposite one.");
    case Fault::Banding:
        return tr("Bright on the terraces.");
    default:
        return tr("Dark where the normal points straight out, bright where it leans.");
    }
}

} // namespace relievo
