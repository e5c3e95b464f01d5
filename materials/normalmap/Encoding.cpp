#include "materials/normalmap/Encoding.h"

#include "materials/normalmap/Repair.h"

namespace relievo {
namespace {

float lengthOf(const Rgba& texel) {
    return length(decoded(texel));
}

/// How far the typical x and y lie from 0. An sRGB curve makes it 0.67 or 0.81.
float offsetOf(const Texels& texels) {
    return std::hypot(quantileOf(texels, 0.5F, [](const Rgba& t) { return decoded(t).x; }),
                      quantileOf(texels, 0.5F, [](const Rgba& t) { return decoded(t).y; }));
}

Texels unpacked(Texels texels, const NormalRepairs& repairs) {
    unpack(texels, repairs);
    return withoutBackground(std::move(texels));
}

/// Unity fills red with white or with a copy of green; other packers leave it black.
bool hasXInAlpha(const Texels& samples) {
    const auto isFiller = [](const Rgba& t) { return std::abs(t.r - 0.5F) > 0.47F; };
    const auto isSlope = [](const Rgba& t) { return std::abs(t.a - 0.5F) < 0.47F; };
    return (fractionOf(samples, isFiller) > 0.98F || fractionOf(samples, isColorless) > 0.98F) &&
           fractionOf(samples, isSlope) > 0.8F;
}

/// Blue is black, or mid-grey as signed formats leave it. Inverted blue is dark too, but follows the slope.
bool hasEmptyBlue(const Texels& samples) {
    if (fractionOf(samples, [](const Rgba& t) { return std::abs(t.b - 0.5F) < byteStep; }) > 0.98F)
        return fractionOf(samples, [](const Rgba& t) { return t.r != t.g; }) > 0.1F;
    const Texels texels = withoutBackground(samples);
    const float fromEmpty = meanOf(texels, [](const Rgba& t) { return std::abs(decoded(t).z + 1); });
    const float fromInverted =
        meanOf(texels, [](const Rgba& t) { return std::abs(decoded(t).z + missingZ(decoded(t))); });
    return fractionOf(texels, [](const Rgba& t) { return t.b < 0.15F; }) > 0.9F &&
           fromEmpty <= fromInverted + 2 * byteStep;
}

/// The curve whose undoing brings the typical vector nearest to (0, 0, 1).
GammaFault findGamma(const Texels& samples, NormalRepairs unpacking) {
    // Halfway to what a curve does, and far beyond the lean of any healthy map.
    constexpr float minOffsetOfCurve = 0.33F;
    const auto misfit = [](const Texels& texels) {
        return offsetOf(texels) + std::abs(quantileOf(texels, 0.5F, lengthOf) - 1);
    };
    const Texels stored = unpacked(samples, unpacking);
    if (offsetOf(stored) < minOffsetOfCurve)
        return GammaFault::None;
    for (const GammaFault fault : {GammaFault::Brightened, GammaFault::Darkened}) {
        unpacking.undoGamma = fault;
        const Texels undone = unpacked(samples, unpacking);
        if (offsetOf(undone) < 0.2F && misfit(undone) < misfit(stored))
            return fault;
    }
    return GammaFault::None;
}

float correlationOf(const Texels& texels, float Rgba::*one, float Rgba::*other) {
    const float meanOne = meanOf(texels, [&](const Rgba& t) { return t.*one; });
    const float meanOther = meanOf(texels, [&](const Rgba& t) { return t.*other; });
    const float both =
        meanOf(texels, [&](const Rgba& t) { return (t.*one - meanOne) * (t.*other - meanOther); });
    const float first =
        meanOf(texels, [&](const Rgba& t) { return (t.*one - meanOne) * (t.*one - meanOne); });
    const float second =
        meanOf(texels, [&](const Rgba& t) { return (t.*other - meanOther) * (t.*other - meanOther); });
    constexpr float codecVariance = byteStep * byteStep;
    return both / std::sqrt((first + codecVariance) * (second + codecVariance));
}

/// In a picture the channels rise and fall together, with the brightness. A blue that was rebuilt says
/// nothing.
bool variesInBrightness(const Texels& texels, bool isBlueStored) {
    const float redWithGreen = correlationOf(texels, &Rgba::r, &Rgba::g);
    if (!isBlueStored || redWithGreen > 0.9F) // a saturated colour has too little blue to vary
        return redWithGreen > 0.7F;
    return std::min({redWithGreen, correlationOf(texels, &Rgba::g, &Rgba::b),
                     correlationOf(texels, &Rgba::r, &Rgba::b)}) > 0.7F;
}

/// Many colours happen to have length 1. Those of a model face many ways, or along an axis, as a floor does.
bool areModelDirections(const Texels& texels) {
    const Direction mean = meanDirection(texels);
    const float agreement = meanOf(texels, [&](const Rgba& t) { return dot(unit(decoded(t)), mean); });
    const bool isAlongAxis = std::max(std::abs(mean.x), std::abs(mean.y)) > 0.97F;
    // A floor's normals vary across the axis, and a colour's brightness along it.
    const bool isFloor = isAlongAxis && correlationOf(texels, &Rgba::r, &Rgba::b) < 0.7F &&
                         correlationOf(texels, &Rgba::g, &Rgba::b) < 0.7F;
    return (agreement < 0.9F || isFloor) && !variesInBrightness(texels, true);
}

/// Z is at its largest where x and y are 0, even in a map whose vectors were all scaled.
bool hasOtherBlue(const Texels& samples) {
    const Texels texels = withoutBackground(samples);
    Texels flat = texels;
    std::erase_if(flat, [](const Rgba& t) { return missingZ(decoded(t)) < 0.99F; });
    if (flat.size() < texels.size() / 20)
        return false;
    const float flatZ = quantileOf(flat, 0.25F, [](const Rgba& t) { return std::abs(decoded(t).z); });
    if (flatZ > 0.8F)
        return false;
    // Filtering shortens the vectors of a rough scan, but never lengthens any.
    const float longest = quantileOf(texels, 0.98F, lengthOf);
    return flatZ < 0.7F * longest && (flatZ < 0.55F || longest > 1.12F) && offsetOf(texels) < 0.06F &&
           !variesInBrightness(texels, false);
}

MapKind kindOfVectors(const Texels& texels, const NormalRepairs& unpacking) {
    const bool isUnpacked = unpacking != NormalRepairs();
    const float size = quantileOf(texels, 0.5F, lengthOf);
    const float offset = offsetOf(texels) / std::max(size, byteStep); // the sine of the lean
    const float unitFraction =
        fractionOf(texels, [](const Rgba& t) { return std::abs(lengthOf(t) - 1) < 0.1F; });
    const float inward = fractionOf(texels, [](const Rgba& t) { return t.b < 0.45F; });
    // Directions spread over a sphere have 0.5 here, and the roughest scans about 0.8.
    const float upright = meanOf(texels, [](const Rgba& t) { return std::abs(unit(decoded(t)).z); });
    const bool facesEveryWay = (inward > 0.3F && inward < 0.7F) || (upright < 0.7F && inward > 0.05F);
    if (unitFraction > 0.8F && (facesEveryWay || offset > 0.8F))
        return !isUnpacked && areModelDirections(texels) ? MapKind::ObjectNormals : MapKind::Color;

    // The further the vectors are from healthy ones, the more else must fit.
    const bool isOrdinary = !isUnpacked && size > 0.7F && inward < 0.3F && offset < 0.25F;
    const float largestOffset = isUnpacked                     ? 0.4F
                                : unitFraction > 0.6F          ? 0.8F
                                : size > 0.7F && inward < 0.3F ? 0.5F
                                                               : 0.2F;
    const float evenFraction =
        fractionOf(texels, [&](const Rgba& t) { return std::abs(lengthOf(t) / size - 1) < 0.4F; });
    const bool fits = size > 0.25F && offset < largestOffset && evenFraction > 0.75F && upright > 0.55F;
    return fits && (isOrdinary || !variesInBrightness(texels, !unpacking.rebuildZ && !unpacking.xInAlpha))
               ? MapKind::TangentNormals
               : MapKind::Color;
}

} // namespace

bool isCentered(const Texels& samples) {
    return std::hypot(meanOf(samples, [](const Rgba& t) { return decoded(t).x; }),
                      meanOf(samples, [](const Rgba& t) { return decoded(t).y; })) < 0.15F;
}

Encoding recognizeEncoding(const Texels& samples) {
    Texels finite = samples;
    std::erase_if(finite, [](const Rgba& t) { return !std::isfinite(t.r + t.g + t.b + t.a); });
    const bool isGrey = finite.empty() || fractionOf(finite, isColorless) > 0.995F;
    NormalRepairs unpacking{.xInAlpha = hasXInAlpha(finite)};
    unpacking.rebuildZ = !unpacking.xInAlpha && hasEmptyBlue(finite);
    if (isGrey && unpacking == NormalRepairs())
        return {MapKind::Height};

    unpacking.undoGamma = findGamma(finite, unpacking);
    const bool isPacked = unpacking != NormalRepairs();
    if (!isPacked && hasOtherBlue(finite))
        return {.hasOtherBlue = true};
    const MapKind kind = kindOfVectors(unpacked(finite, unpacking), unpacking);
    if (kind == MapKind::TangentNormals || !isPacked)
        return {kind, unpacking};
    return {isGrey ? MapKind::Height : kindOfVectors(withoutBackground(finite), {})};
}

} // namespace relievo
