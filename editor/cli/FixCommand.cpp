#include "editor/cli/ImageCommands.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/textureset/TextureName.h"

namespace relievo::cli {
namespace {

/// What would make `check` disagree with the result.
Warnings conventionDoubts(const Diagnosis& diagnosis, std::optional<Convention> from,
                          std::optional<Convention> written, const QString& path, const QString& output) {
    Warnings warnings;
    if (const std::optional<Convention> seen = diagnosis.verdict.convention; seen && from && seen != from)
        warnings << Error{tr("Its pixels say %1, but --from was followed.").arg(conventionLabel(*seen)),
                          path};
    if (const std::optional<Convention> named = readTextureName(output).convention;
        named && written && named != written)
        warnings << Error{tr("Its name says %1, but it holds %2. Rename it, or use --to %3.")
                              .arg(conventionLabel(*named), conventionLabel(*written), conventionKey(named)),
                          output};
    return warnings;
}

ExitStatus runFix(const QCommandLineParser& given) {
    if (given.positionalArguments().size() != 1)
        return fail({tr("Name one normal map to fix.")});
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const auto to = conventionOption(given, "to");
    const auto from = conventionOption(given, "from");
    if (!to || !from)
        return fail(to ? from.error() : to.error());
    const QString path = given.positionalArguments().front();
    const Result<Image> source = readImage(path);
    if (!source)
        return fail(source.error());

    const Diagnosis diagnosis = diagnose(*source);
    if (diagnosis.kind == MapKind::Color || diagnosis.kind == MapKind::ObjectNormals)
        return fail({tr("This cannot be fixed. %1").arg(diagnosis.findings.front().message), path});
    const bool isHeight = diagnosis.kind == MapKind::Height;
    const auto convention = isHeight ? Convention::OpenGl : *from ? *from : conventionOf(diagnosis, path);
    if (*to && !convention)
        return fail({tr("Neither the pixels nor the name tell which way green points. Add --from opengl or "
                        "--from directx."),
                     path});

    Image image = isHeight ? heightToNormal(*source, {}, source->depth())
                           : fixedImage(*source, diagnosis.advisedRepairs);
    QStringList done;
    for (const Finding& finding : diagnosis.findings)
        if (finding.severity == Severity::Error || finding.fault == Fault::NotUnitLength)
            done << tr("Fixed: %1 [%2]").arg(finding.title, finding.code());
    if (const std::optional<Convention> wanted = *to; wanted && wanted != convention) {
        image = withGreenFlipped(image);
        done << tr("Flipped green to %1").arg(conventionLabel(*wanted));
    }
    const Result<Depth> depth = storedDepth(image.depth(), *output);
    if (!depth)
        return fail(depth.error());
    const ExitStatus status = writeResult(std::move(image), *depth, false, *output);
    if (status != Done)
        return status;
    printMessage(done.isEmpty() ? tr("Nothing was fixed.") : done.join('\n'));
    printWarnings(conventionDoubts(diagnosis, *from, *to ? *to : convention, path, *output));
    return Done;
}

} // namespace

Command fixCommand() {
    return {"fix",
            "IMAGE -o IMAGE",
            tr("Fixes a normal map's errors and vector length, keeping its precision and alpha."),
            {outputOption("IMAGE", tr("A .png, .tga, .tif, .exr or .jpg file.")),
             {"to", tr("The convention to write. Without it, green stays as it is."), "opengl|directx"},
             {"from", tr("The source's convention, if not what its pixels or name say."), "opengl|directx"}},
            runFix};
}

} // namespace relievo::cli
