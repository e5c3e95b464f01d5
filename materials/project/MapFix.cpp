#include "materials/project/MapFix.h"

#include "materials/core/Text.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/textureset/TextureName.h"

namespace relievo {

std::optional<Convention> conventionOf(const Diagnosis& diagnosis, const QString& path) {
    return diagnosis.verdict.convention ? diagnosis.verdict.convention : readTextureName(path).convention;
}

QStringList FixPlan::steps() const {
    QStringList lines;
    for (const Finding& finding : fixed)
        if (finding.fault != Fault::ConventionMismatch)
            lines << tr("Fixed: %1 [%2]").arg(finding.title, finding.code());
    if (flipsGreen && convention)
        lines << tr("Flipped green to %1").arg(conventionLabel(opposite(*convention)));
    return lines;
}

FixPlan planFix(const Diagnosis& diagnosis, const MapUse& use, const QString& path,
                const FixOptions& options) {
    FixPlan plan;
    const Finding* height = findFault(diagnosis.findings, Fault::HeightMap);
    plan.derivesNormals = height && height->severity == Severity::Error;
    if (plan.derivesNormals)
        plan.convention = Convention::OpenGl;
    else if (diagnosis.kind == MapKind::TangentNormals)
        plan.convention = options.from ? options.from : conventionOf(diagnosis, path);
    const std::optional<Convention> wanted =
        options.to && use.imported.flipsGreen ? Convention::DirectX : options.to;
    plan.flipsGreen = wanted && plan.convention && wanted != plan.convention;

    Material repaired;
    setRepairs(repaired, use.repairs);
    for (const Finding& finding : diagnosis.findings) {
        const bool isWanted = finding.severity == Severity::Error ||
                              (finding.fault == Fault::NotUnitLength &&
                               (options.fixesNotes || finding.severity != Severity::Note));
        bool isFixed = false;
        if (finding.fault == Fault::ConventionMismatch) {
            isFixed = plan.flipsGreen;
        } else if (finding.fault == Fault::HeightMap) {
            isFixed = plan.derivesNormals;
        } else if (finding.fault == Fault::ImportSettings) {
            isFixed = plan.fixesImportFile = isWanted;
        } else if (isWanted && finding.fix && finding.fault != Fault::NotANormalMap) {
            finding.fix(repaired);
            isFixed = plan.changesPixels = true;
        }
        (isFixed ? plan.fixed : plan.remaining).push_back(finding);
    }
    plan.repairs = plan.changesPixels ? repairsOf(repaired) : NormalRepairs();
    plan.changesPixels = plan.changesPixels || plan.derivesNormals || plan.flipsGreen;
    return plan;
}

Image applyFix(const Image& source, const FixPlan& plan) {
    Image image =
        plan.derivesNormals ? heightToNormal(source, {}, source.depth()) : fixedImage(source, plan.repairs);
    if (plan.flipsGreen)
        return withGreenFlipped(image);
    return image;
}

} // namespace relievo
