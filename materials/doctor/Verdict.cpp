#include "materials/doctor/Verdict.h"

#include "materials/core/Files.h"
#include "materials/doctor/Finding.h"
#include "materials/doctor/SurfaceTest.h"

namespace relievo {
namespace {

Convention conventionFor(double sign) {
    return sign > 0 ? Convention::OpenGl : Convention::DirectX;
}

Verdict byOwnPixels(const SurfaceScores& scores) {
    constexpr double sureScore = 4; // chance passes this in fewer than 1 in 1000 tries at one scale
    constexpr double likelyScore = 3.3;
    constexpr double clearShapes = 0.25;
    constexpr double doubtfulShapes = 0.15;
    constexpr double audibleShapes = 0.1;
    const auto& [grain, pooled, shapes, strongestShapes, minority, isOneSideFaint] = scores;
    const bool hasGrain = std::abs(grain) >= sureScore;
    Verdict verdict{.evidence = {"pixels"}, .provesSurface = std::abs(grain) >= 6 && grain * shapes > 0.5};
    const auto decide = [&](double sign, Certainty certainty, const QString& reason) {
        verdict.convention =
            certainty == Certainty::Unknown ? std::nullopt : std::optional(conventionFor(sign));
        verdict.certainty = certainty;
        verdict.reason = reason;
        return verdict;
    };
    const bool hasRegions = minority > 0.08;
    if (hasRegions && !isOneSideFaint) {
        verdict.mixture = Mixture::Regions;
        return decide(pooled,
                      minority < 0.3 && std::abs(pooled) > sureScore ? Certainty::Likely : Certainty::Unknown,
                      tr("Some regions of the map have green up, and others down."));
    }
    if ((hasRegions || (hasGrain && grain * strongestShapes < 0)) &&
        std::abs(strongestShapes) > doubtfulShapes) {
        verdict.mixture = Mixture::GrainAgainstShapes;
        return decide(shapes,
                      std::abs(shapes) > clearShapes && shapes * strongestShapes > 0 ? Certainty::Likely
                                                                                     : Certainty::Unknown,
                      tr("Its large shapes are %1, but its fine grain is the opposite.")
                          .arg(conventionLabel(conventionFor(strongestShapes))));
    }
    if (hasGrain)
        return decide(grain,
                      std::copysign(1.0, grain) * strongestShapes > audibleShapes ? Certainty::Sure
                                                                                  : Certainty::Likely,
                      std::abs(strongestShapes) > audibleShapes
                          ? tr("Only that way do its slopes describe a surface.")
                          : tr("Its fine detail says so, but its strongest shapes do not tell."));
    if (std::abs(shapes) > clearShapes)
        return decide(shapes, Certainty::Likely, tr("Its strongest shapes say so, but the rest is unclear."));
    if (std::abs(pooled) > likelyScore && pooled * grain > 0 && pooled * shapes >= 0)
        return decide(pooled, Certainty::Likely, tr("Its slopes fit that way better, but only a little."));
    return decide(0, Certainty::Unknown,
                  tr("Its slopes fit both ways: it has only stripes, noise or very little detail."));
}

struct Witness {
    const ReliefMap* relief = nullptr;
    ReliefMatch match;
};

/// A height map may be inverted, and then both channels seem flipped. Occlusion seldom is, so it settles
/// that.
Witness bestWitness(const SlopeField& slopes, std::span<const ReliefMap> reliefs) {
    constexpr double minCorrelation = 0.15;
    Witness best;
    for (const ReliefMap& relief : reliefs) {
        ReliefMatch match = matchRelief(slopes, *relief.image, relief.map);
        for (double* correlation : {&match.red, &match.green})
            *correlation = std::abs(*correlation) < minCorrelation ? 0 : *correlation;
        if (relief.map.invert && match.red < 0) // many a map that is called depth has white high
            match = {-match.red, -match.green};
        if (relief.kind == ReliefMap::Kind::OwnAlpha && (match.red <= 0 || match.green == 0))
            continue; // it may hold anything
        if (relief.kind == ReliefMap::Kind::Occlusion && match.red < 0 && match.green < 0)
            continue; // as likely a map that is bright in the hollows
        const bool overrules =
            relief.kind == ReliefMap::Kind::Occlusion && match.red > 0 && best.match.red < 0;
        if (match.green * match.green + match.red * match.red > 0 && (!best.relief || overrules))
            best = {&relief, match};
        if (best.match.red > 0)
            break;
    }
    return best;
}

void addWitness(const Witness& witness, Verdict& verdict) {
    constexpr std::array keys{"height_map", "occlusion_map", "alpha"};
    const auto [red, green] = witness.match;
    const QString name = witness.relief->kind == ReliefMap::Kind::OwnAlpha
                             ? tr("the height in its alpha")
                             : fileName(witness.relief->map.path);
    const std::optional<Convention> own = verdict.convention;
    // The map's own pixels tell whether red and green agree, so with one of them known, the other follows.
    const std::optional<Convention> implied = own && red < 0 ? opposite(*own) : own;
    const std::optional<Convention> found = green != 0 ? conventionFor(green) : implied;
    const bool disagrees = implied && found != implied;
    verdict.evidence << keys[int(witness.relief->kind)];
    verdict.isRedFlipped = red < 0 && green != 0 && !disagrees;
    if (green == 0 || (red < 0 && !verdict.isRedFlipped))
        return;
    // Occlusion follows the relief only loosely, so it cannot overrule the map's own slopes.
    if (disagrees && (witness.relief->kind != ReliefMap::Kind::Height || std::abs(green) < 0.3)) {
        verdict.convention.reset();
        verdict.certainty = Certainty::Unknown;
        verdict.reason = tr("The evidence disagrees: its own slopes say %1, and %2 says the opposite.")
                             .arg(conventionLabel(*own), name);
        return;
    }
    if (disagrees && verdict.mixture == Mixture::None)
        verdict.mixture = Mixture::GrainAgainstShapes;
    verdict.convention = found;
    const bool isConfirmed =
        (red > 0 || (red == 0 && own)) && !disagrees && verdict.mixture != Mixture::Regions;
    verdict.certainty = isConfirmed ? Certainty::Sure : Certainty::Likely;
    const QString matches = tr("That way its green matches %1.").arg(name);
    verdict.reason = disagrees ? matches + ' ' + tr("Its own slopes suggest the opposite.")
                     : verdict.mixture != Mixture::None ? matches + ' ' + verdict.reason
                                                        : matches;
}

} // namespace

double Verdict::confidence() const {
    return certainty == Certainty::Sure ? 0.99 : certainty == Certainty::Likely ? 0.9 : 0;
}

QString Verdict::label() const {
    if (!convention)
        return tr("Unknown");
    return certainty == Certainty::Sure ? conventionLabel(*convention)
                                        : tr("Probably %1").arg(conventionLabel(*convention));
}

Verdict judgeConvention(const Image& image, const Repairer& repairer, std::span<const ReliefMap> reliefs) {
    const SlopeField slopes = overviewSlopes(image, repairer, quickLookSide);
    Verdict verdict = byOwnPixels(testSurface(image, repairer, slopes));
    if (const Witness witness = bestWitness(slopes, reliefs); witness.relief)
        addWitness(witness, verdict);
    return verdict;
}

} // namespace relievo
