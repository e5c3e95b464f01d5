#include "materials/project/MapCheck.h"

#include "materials/doctor/BakeSignature.h"
#include "materials/doctor/Evidence.h"
#include "materials/doctor/Seam.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"
#include "materials/normalmap/Direction.h"
#include "materials/normalmap/ImageLook.h"

namespace relievo {
namespace {

Result<SharedImage> readShared(const QString& path, const ImageReader& read) {
    if (read)
        return read(path);
    Result<Image> image = readImage(path);
    return image ? Result<SharedImage>(std::make_shared<Image>(std::move(*image))) : image.error();
}

bool isInterfacePicture(const MapTarget& target, const Image& image, const Texels& samples) {
    constexpr int smallestTexture = 64;
    const bool isCutOut = fractionOf(samples, [](const Rgba& texel) { return texel.a < 0.02F; }) > 0.005F;
    return !target.hasSet && (target.looksLikeInterface || isCutOut ||
                              std::min(image.width(), image.height()) < smallestTexture);
}

/// As only a normal map is: of length 1, and flat on the whole.
bool looksHealthy(const Texels& samples) {
    const Texels texels = withoutBackground(samples);
    const auto isUnit = [](const Rgba& texel) { return std::abs(length(decoded(texel)) - 1) < 0.1F; };
    return texels.size() > samples.size() / 20 && fractionOf(texels, isUnit) > 0.7F &&
           degreesBetween(meanDirection(texels), {}) < 8;
}

/// Shaders keep random directions in textures.
bool isNoise(const Image& image) {
    Texels row(image.width());
    image.readRow(image.height() / 2, row);
    float steps = 0;
    for (std::size_t x = 1; x < row.size(); ++x)
        steps += stepBetween(row[x - 1], row[x]);
    return steps > 0.3F * float(row.size());
}

/// The weaker the claim, the more the pixels must prove.
bool bearsOutClaim(const MapTarget& target, const CheckedMap& checked, const Texels& samples) {
    const Diagnosis& diagnosis = checked.diagnosis;
    const bool isTangent = diagnosis.kind == MapKind::TangentNormals;
    // The ramps of a colour-grading table are a perfect surface in red and green.
    if (target.claim == Claim::None && findFault(diagnosis.findings, Fault::BlueNotZ))
        return false;
    if (target.claim == Claim::Certain ||
        (isTangent && (diagnosis.verdict.provesSurface || looksHealthy(samples))))
        return true;
    if (isInterfacePicture(target, *checked.image, samples))
        return isTangent && target.claim != Claim::None && diagnosis.verdict.certainty == Certainty::Sure;
    if (target.claim != Claim::None)
        return true;
    const auto isUnit = [](const Rgba& texel) { return std::abs(length(decoded(texel)) - 1) < 0.03F; };
    return diagnosis.kind == MapKind::ObjectNormals &&
           fractionOf(withoutBackground(samples), isUnit) > 0.9F && !isNoise(*checked.image);
}

bool isSettled(const Verdict& verdict) {
    return verdict.evidence.size() > 1 && verdict.certainty == Certainty::Sure && !verdict.isRedFlipped;
}

/// Decodes no more of the set than it must. A relief that cannot be read is only a witness less.
void diagnoseWithSet(const MapTarget& target, const ImageReader& read, const Texels& samples,
                     CheckedMap& checked) {
    checked.use.reliefs.clear();
    if (const auto signature = BakeSignature::of(target.path);
        signature && signature->map == BakeMap::Normal) {
        checked.use.bakedAs = signature->convention;
        checked.diagnosis = diagnose(*checked.image, checked.use);
        return;
    }
    const auto judgeWith = [&](const ReliefMap& relief) {
        checked.use.reliefs.push_back(relief);
        checked.diagnosis = diagnose(*checked.image, checked.use);
        return checked.diagnosis.kind != MapKind::TangentNormals || isSettled(checked.diagnosis.verdict);
    };
    for (const ReliefMap& relief : target.use.reliefs) {
        // Baked height is measured from the flat faces, and baked normals from the smooth ones.
        if (BakeSignature::of(relief.map.path))
            continue;
        const Result<SharedImage> image = readShared(relief.map.path, read);
        const bool isOfOtherKind = image && relief.kind == ReliefMap::Kind::Height &&
                                   relief.map.channel == Channel::R && imageLook(**image) != ImageLook::Grey;
        if (image && !isOfOtherKind && judgeWith({relief.kind, *image, relief.map}))
            return;
    }
    if (fractionOf(samples, [](const Rgba& texel) { return texel.a > 0.02F && texel.a < 0.98F; }) > 0.3F)
        judgeWith({ReliefMap::Kind::OwnAlpha, checked.image, {target.path, Channel::A}});
    if (checked.use.reliefs.empty())
        checked.diagnosis = diagnose(*checked.image, checked.use);
}

QByteArray smallJpeg(const Image& image) {
    constexpr int side = 128;
    const Image small = convertImage(shrink(image, overviewFactor(image, side)), 3, Depth::Bits8);
    const Result<QByteArray> bytes = encodeImage(small, "small.jpg");
    return bytes ? *bytes : QByteArray();
}

} // namespace

Result<CheckedMap> checkMap(const MapTarget& target, const ImageReader& read) try {
    if (target.claim == Claim::Other)
        return CheckedMap{.isNormalMap = false};
    const Result<SharedImage> image = readShared(target.path, read);
    if (!image)
        return image.error();
    CheckedMap checked{*image, target.use};
    const Texels samples = sampleTexels(**image, 1024);
    if (target.claim < Claim::Named)
        if (const MapKind kind = recognizeEncoding(samples).kind;
            (kind == MapKind::Color && !isCentered(samples)) || kind == MapKind::Height)
            return CheckedMap{.isNormalMap = false};
    diagnoseWithSet(target, read, samples, checked);
    const MapKind kind = checked.diagnosis.kind;
    if ((target.claim < Claim::Named && (kind == MapKind::Color || kind == MapKind::Height)) ||
        !bearsOutClaim(target, checked, samples))
        return CheckedMap{.isNormalMap = false};
    Findings& findings = checked.diagnosis.findings;
    const auto isAccepted = [&](const Finding& finding) { return target.accepted.contains(finding.code()); };
    std::ranges::copy_if(findings, std::back_inserter(checked.accepted), isAccepted);
    std::erase_if(findings, isAccepted);
    return checked;
} catch (const std::bad_alloc&) {
    return outOfMemory(target.path);
}

MapReport reportOf(const MapTarget& target, const CheckedMap& checked, ReportPictures pictures) {
    const Image& image = *checked.image;
    MapReport report{target, {image.width(), image.height()}, checked.diagnosis, checked.accepted};
    if (pictures != ReportPictures::None)
        report.thumbnail = smallJpeg(image);
    const Findings& findings = checked.diagnosis.findings;
    if (const auto shown = std::ranges::find_if(findings, &Finding::hasEvidence);
        pictures == ReportPictures::Both && shown != findings.end() && shown->severity != Severity::Note)
        report.heatMap = smallJpeg(evidenceImage(image, checked.use, shown->fault));
    return report;
}

QString totalsOf(std::span<const MapReport> reports) {
    const auto countOf = [&](Severity worst) {
        return std::ranges::count_if(
            reports, [&](const MapReport& report) { return report.diagnosis.worst() == worst; });
    };
    const auto errors = countOf(Severity::Error);
    const auto warnings = countOf(Severity::Warning);
    return (reports.size() == 1 ? tr("%1 normal map: %2 with errors, %3 with warnings, %4 fine.")
                                : tr("%1 normal maps: %2 with errors, %3 with warnings, %4 fine."))
        .arg(reports.size())
        .arg(errors)
        .arg(warnings)
        .arg(std::ssize(reports) - errors - warnings);
}

} // namespace relievo
