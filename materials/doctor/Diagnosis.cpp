#include "materials/doctor/Diagnosis.h"

#include "materials/doctor/Banding.h"
#include "materials/doctor/Blockiness.h"
#include "materials/doctor/MapFindings.h"
#include "materials/doctor/Seam.h"

#include <utility>

namespace relievo {
namespace {

/// Reports where the repairs that are set differ from those that the file needs.
void checkPacking(const Encoding& encoding, const MapUse& use, Diagnosis& diagnosis) {
    const NormalRepairs& needed = encoding.unpacking;
    NormalRepairs& advised = diagnosis.advisedRepairs;
    if (std::exchange(advised.undoGamma, needed.undoGamma) != needed.undoGamma)
        diagnosis.findings.push_back(gammaFinding(needed.undoGamma));
    if (std::exchange(advised.xInAlpha, needed.xInAlpha) != needed.xInAlpha)
        diagnosis.findings.push_back(xInAlphaFinding(needed.xInAlpha));
    if (needed.rebuildZ && !std::exchange(advised.rebuildZ, true))
        diagnosis.findings.push_back(
            twoChannelFinding(use.isInMaterial ? Severity::Warning : Severity::Error));
    if (encoding.hasOtherBlue && !std::exchange(advised.rebuildZ, true))
        diagnosis.findings.push_back(otherBlueFinding());
}

void checkConvention(const MapUse& use, Diagnosis& diagnosis) {
    const Verdict& verdict = diagnosis.verdict;
    Findings& findings = diagnosis.findings;
    if (verdict.convention && use.expected && verdict.convention != use.expected)
        findings.push_back(mismatchFinding(verdict, use));
    else if (verdict.convention && use.shipped && verdict.convention != use.shipped)
        findings.push_back(differsFromProjectFinding(*verdict.convention));
    if (verdict.isRedFlipped && !std::exchange(diagnosis.advisedRepairs.flipRed, true))
        findings.push_back(redFlippedFinding());
    if (verdict.mixture != Mixture::None)
        findings.push_back(mixtureFinding(verdict.mixture));
}

/// Healthy published scans have median lengths down to 0.76.
void checkLength(const Texels& texels, Diagnosis& diagnosis) {
    const auto lengthOf = [](const Rgba& texel) { return length(decoded(texel)); };
    const float clipped = lengthBeforeClipping(texels);
    const float median = clipped > 1 ? clipped : quantileOf(texels, 0.5F, lengthOf);
    const float inward = fractionOf(texels, [](const Rgba& texel) { return decoded(texel).z < -0.1F; });
    const float tooShort = fractionOf(texels, [&](const Rgba& texel) { return lengthOf(texel) < 0.9F; });
    const float tooLong = fractionOf(texels, [&](const Rgba& texel) { return lengthOf(texel) > 1.1F; });
    if (inward > 0.02F)
        diagnosis.findings.push_back(
            inwardFinding(inward, inward > 0.1F ? Severity::Error : Severity::Warning));
    else if (median < 0.72F || (median > 1.25F && tooLong > 0.2F))
        diagnosis.findings.push_back(lengthFinding(median, tooShort + tooLong, Severity::Error));
    else if (std::abs(median - 1) > 0.1F)
        diagnosis.findings.push_back(lengthFinding(median, tooShort + tooLong, Severity::Warning));
    else if (std::abs(median - 1) > 0.04F || tooShort > 0.25F || tooLong > 0.02F)
        diagnosis.findings.push_back(lengthFinding(median, tooShort + tooLong, Severity::Note));
    else
        return;
    diagnosis.advisedRepairs.renormalize = true;
}

/// A fault tilts every region. The islands of a map that was baked for a mesh lean each its own way.
bool leansAllOver(const Image& image, const Direction& lean) {
    constexpr int regionsAcross = 8;
    const Texels regions = withoutBackground(
        sampleTexels(shrink(image, std::min(image.width(), image.height()) / regionsAcross)));
    return fractionOf(regions, [&](const Rgba& region) {
               return decoded(region).x * lean.x + decoded(region).y * lean.y < 0;
           }) < 0.1F;
}

/// Healthy scans lean by up to about 8 degrees. A sprite, or a map of a few large slopes, may rightly lean
/// further, so an error needs a map of some size whose typical texel leans as its mean does.
void checkLean(const Image& image, const Texels& texels, Diagnosis& diagnosis) {
    const float mean = degreesBetween(meanDirection(texels), {});
    if (mean < 4)
        return;
    const auto medianOf = [&](float Direction::*axis) {
        return quantileOf(texels, 0.5F, [&](const Rgba& texel) { return decoded(texel).*axis; });
    };
    const Direction typical{medianOf(&Direction::x), medianOf(&Direction::y),
                            std::abs(medianOf(&Direction::z))};
    const float lean = std::min(mean, degreesBetween(typical, {}));
    const bool isError =
        lean > 14 && std::min(image.width(), image.height()) >= 128 && leansAllOver(image, typical);
    diagnosis.findings.push_back(leanFinding(mean, isError    ? Severity::Error
                                                   : lean > 8 ? Severity::Warning
                                                              : Severity::Note));
    diagnosis.advisedRepairs.recenter |= isError;
}

/// Looks at every texel, since the only detail may be one small mark.
bool isFlat(const Image& image, const Repairer& repairer, const Rgba& typical) {
    const auto differs = [&](const Rgba& texel) {
        return std::max(std::abs(texel.r - typical.r), std::abs(texel.g - typical.g)) > 1.5F * byteStep &&
               !isBackground(texel);
    };
    Texels row(image.width());
    for (int y = 0; y < image.height(); ++y) {
        image.readRow(y, row);
        repairer.apply(row);
        if (std::any_of(row.begin(), row.end(), differs))
            return false;
    }
    return true;
}

void checkNormals(const Image& image, const Texels& samples, const MapUse& use, Diagnosis& diagnosis) {
    const NormalRepairs& advised = diagnosis.advisedRepairs;
    const auto fixedSamples = [&] { return withoutBackground(Repairer(advised, samples).applied(samples)); };
    // Unpacking alone, so that the verdict is the same whichever other repairs are on.
    const Repairer unpacker({advised.undoGamma, advised.xInAlpha, advised.rebuildZ}, {});
    Verdict& verdict = diagnosis.verdict = judgeConvention(image, unpacker, use.reliefs);
    if (use.bakedAs &&
        (verdict.mixture != Mixture::None || (verdict.convention && verdict.convention != use.bakedAs)))
        verdict = {.reason = tr("It was baked for a mesh, whose own shading hides the way of its slopes."),
                   .evidence = verdict.evidence};
    checkConvention(use, diagnosis);
    if (const std::optional<Finding> wrong = importFinding(use.imported))
        diagnosis.findings.push_back(*wrong);

    if (!advised.renormalize && !advised.recenter)
        checkLength(fixedSamples(), diagnosis);
    if (!use.bakedAs)
        checkLean(image, fixedSamples(), diagnosis);
    const Texels unpacked = withoutBackground(unpacker.applied(samples));
    if (!verdict.convention && !unpacked.empty() && isFlat(image, unpacker, unpacked.front())) {
        diagnosis.findings.push_back(flatFinding());
        return;
    }
    if (const Seams seams = findSeams(image, unpacker);
        !use.bakedAs && (seams.leftToRight || seams.topToBottom))
        diagnosis.findings.push_back(seamFinding(seams.leftToRight, seams.topToBottom));
    if (hasBanding(image))
        diagnosis.findings.push_back(bandingFinding());
    if (const float degrees = blockStepDegrees(image); degrees > 0.5F)
        diagnosis.findings.push_back(
            compressionFinding(degrees, degrees > 1.5F ? Severity::Warning : Severity::Note));
}

/// Whatever blue holds, no picture's red and green pass the test of a surface.
bool describesSurface(const Image& image, const Texels& samples) {
    return isCentered(samples) && judgeConvention(image, Repairer({.rebuildZ = true}, {})).provesSurface;
}

} // namespace

MapUse normalMapUse(const Material& material, Slot slot) {
    return {conventionOf(material, slot), slot == Slot::Normal ? repairsOf(material) : NormalRepairs(), true,
            slot};
}

Diagnosis diagnose(const Image& image, const MapUse& use) {
    constexpr int sampleCount = 3072;
    const Texels samples = sampleTexels(image, sampleCount);
    Encoding encoding = recognizeEncoding(samples);
    // The artist may know a packing that the pixels do not prove.
    if (encoding.kind != MapKind::TangentNormals &&
        (encoding.kind != MapKind::Height || use.repairs.xInAlpha)) {
        Texels unpacked = samples;
        unpack(unpacked, use.repairs);
        if (const Encoding left = recognizeEncoding(unpacked);
            left.kind == MapKind::TangentNormals && left.unpacking == NormalRepairs())
            encoding = {MapKind::TangentNormals, use.repairs};
    }

    if (use.bakedAs)
        encoding = {};
    if (encoding.kind == MapKind::Color && describesSurface(image, samples))
        encoding = {.hasOtherBlue = true};

    Diagnosis diagnosis{.kind = encoding.kind, .advisedRepairs = use.repairs};
    if (use.imported.isBump && encoding.kind != MapKind::TangentNormals) {
        diagnosis.kind = MapKind::Height;
        diagnosis.findings.push_back(importedBumpFinding());
        return diagnosis;
    }
    switch (encoding.kind) {
    case MapKind::TangentNormals:
        checkPacking(encoding, use, diagnosis);
        checkNormals(image, samples, use, diagnosis);
        break;
    case MapKind::ObjectNormals:
        diagnosis.findings.push_back(objectSpaceFinding());
        break;
    case MapKind::Height:
        diagnosis.findings.push_back(heightFinding(use.isInMaterial));
        if (hasBanding(image))
            diagnosis.findings.push_back(bandingFinding());
        break;
    case MapKind::Color:
        diagnosis.findings.push_back(colorFinding());
        break;
    }
    for (Finding& finding : diagnosis.findings)
        if (use.slot != Slot::Normal && finding.fault != Fault::ConventionMismatch)
            finding.fix = nullptr; // the repairs are settings of the normal slot
    std::stable_sort(diagnosis.findings.begin(), diagnosis.findings.end(),
                     [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
    return diagnosis;
}

} // namespace relievo
