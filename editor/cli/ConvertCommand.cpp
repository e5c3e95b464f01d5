#include "editor/cli/ImageCommands.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "materials/model/ParameterText.h"
#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/project/MapFix.h"

namespace relievo::cli {
namespace {

Result<Depth> outputDepth(const QCommandLineParser& given, Depth source, const QString& output) {
    if (!given.isSet("depth"))
        return storedDepth(source, output);
    const QString bits = given.value("depth");
    if (bits != "8" && bits != "16")
        return Error{tr("--depth takes 8 or 16, not %1.").arg(inQuotes(bits))};
    const Depth wanted = bits == "8" ? Depth::Bits8 : Depth::Bits16;
    Result<Depth> stored = storedDepth(wanted, output);
    if (stored && *stored != wanted)
        return Error{
            tr("This format cannot hold %1-bit whole numbers. Choose .png or .tif, or leave out --depth.")
                .arg(bits),
            output};
    return stored;
}

/// The operations' options are keys of the material, so they have the ranges that they have in the editor.
Result<Material> readOptions(const QCommandLineParser& given) {
    static constexpr std::array<std::array<const char*, 2>, 6> keys{
        {{"bump-depth", "bump_depth"},
         {"blur", "bump_blur"},
         {"filter", "bump_filter"},
         {"edges", "bump_edges"},
         {"strength", "normal_strength"},
         {"detail-scale", "detail_normal_scale"}}};
    Preset preset;
    preset.material.detailScale = 1;
    for (const auto& [option, key] : keys) {
        if (!given.isSet(option))
            continue;
        const Parameter& row = parameter(key);
        const Result<Value> value = valueFromText(row, given.value(option));
        if (!value)
            return Error{tr("--%1 must be %2, not %3.")
                             .arg(option, allowedValues(row), inQuotes(given.value(option)))};
        row.set(preset, *value);
    }
    return preset.material;
}

void warnOfIdleOptions(const QCommandLineParser& given) {
    const std::pair<const char*, QStringList> operationsOf[] = {
        {"bump-depth", {"height-to-normal"}},
        {"blur", {"height-to-normal"}},
        {"filter", {"height-to-normal"}},
        {"edges", {"height-to-normal", "normal-to-height"}},
        {"strength", {"height-to-normal", "blend"}},
        {"detail-scale", {"blend"}},
        {"from", {"normal-to-height", "blend"}}};
    const auto isSet = [&](const QString& name) { return given.isSet(name); };
    for (const auto& [option, operations] : operationsOf)
        if (isSet(option) && std::none_of(operations.begin(), operations.end(), isSet))
            printWarnings(
                {{tr("--%1 does nothing without --%2.").arg(option, operations.join(tr(" or --")))}});
}

/// Warns if the image is not ordinary normals, and returns the convention that it seems to have.
std::optional<Convention> inspect(const Image& image, const QString& path) {
    const Diagnosis diagnosis = diagnose(image);
    for (const Finding& finding : diagnosis.findings)
        if (finding.severity == Severity::Error)
            printWarnings({{finding.title + ". " + finding.message, path}});
    return conventionOf(diagnosis, path);
}

/// In this order: normals from height, the blend, the flip, height from normals.
Result<Image> applyOperations(Image image, const QString& path, const QCommandLineParser& given) {
    const Result<Material> options = readOptions(given);
    if (!options)
        return options.error();
    Result<std::optional<Convention>> convention = conventionOption(given, "from");
    if (!convention)
        return convention.error();
    warnOfIdleOptions(given);
    const Depth fine = std::max(image.depth(), Depth::Bits16);
    if (given.isSet("height-to-normal")) {
        if (diagnose(image).kind == MapKind::TangentNormals)
            printWarnings(
                {{tr("This is a normal map already, so its colours make no sense as height."), path}});
        BumpOptions bump = bumpOptionsOf(*options);
        bump.depth *= options->normalStrength;
        image = heightToNormal(image, bump, fine);
        *convention = Convention::OpenGl;
    } else if (!*convention && (given.isSet("blend") || given.isSet("normal-to-height"))) {
        *convention = inspect(image, path);
    }
    if (given.isSet("blend")) {
        const Result<Image> detail = readImage(given.value("blend"));
        if (!detail)
            return detail.error();
        if (const auto other = inspect(*detail, given.value("blend"));
            other && *convention && other != *convention)
            printWarnings(
                {{tr("Its green points the other way from the base's. Convert it with --flip-green first."),
                  given.value("blend")}});
        image = blendNormals(
            image, *detail,
            {options->detailScale, given.isSet("height-to-normal") ? 1 : options->normalStrength});
    }
    if (given.isSet("flip-green"))
        image = withGreenFlipped(image);
    if (!given.isSet("normal-to-height"))
        return image;
    // Flipping is another way to say that green is down.
    const Convention green =
        given.isSet("flip-green") ? Convention::OpenGl : convention->value_or(Convention::OpenGl);
    DerivedHeight height = normalToHeight(image, green, options->bumpEdges, fine);
    printMessage(tr("Read as %1. Black lies %2 texture widths below white.")
                     .arg(conventionLabel(green), QString::number(height.depth, 'g', 3)));
    return std::move(height.image);
}

ExitStatus runConvert(const QCommandLineParser& given) {
    if (given.positionalArguments().size() != 1)
        return fail({tr("Name one image to convert.")});
    if (given.isSet("height-to-normal") && given.isSet("normal-to-height"))
        return fail({tr("--height-to-normal and --normal-to-height undo each other. Give one of them.")});
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const QString path = given.positionalArguments().front();
    Result<Image> source = readImage(path);
    if (!source)
        return fail(source.error());
    const bool isSourceFine = source->depth() != Depth::Bits8;
    Result<Image> image = applyOperations(std::move(*source), path, given);
    if (!image)
        return fail(image.error());
    const Result<Depth> depth = outputDepth(given, image->depth(), *output);
    if (!depth)
        return fail(depth.error());
    return writeResult(std::move(*image), *depth, given.isSet("depth") || !isSourceFine, *output);
}

} // namespace

Command convertCommand() {
    return {"convert",
            "IMAGE -o IMAGE",
            tr("Writes an image's samples in another format, with no gamma or premultiplication."),
            {outputOption("IMAGE", tr("A .png, .tga, .tif, .exr, .hdr or .jpg file.")),
             {"depth", tr("Bits a channel; the default keeps the source's where the format can."), "8|16"},
             {"flip-green", tr("Turns an OpenGL normal map into a DirectX one, or back.")},
             {"height-to-normal", tr("Derives OpenGL normals from a height map, at 16 bits or more.")},
             {"normal-to-height", tr("Derives height from a normal map, at 16 bits or more.")},
             {"blend", tr("Lays a second normal map over the first."), "DETAIL"},
             {"strength", tr("Multiplies the derived slopes, or else the detail's. Default 1."), "N"},
             {"bump-depth", tr("How far white stands above black, in texture widths. Default 0.02."), "N"},
             {"blur", tr("Smooths the height first, in texels. Default 0."), "N"},
             {"filter", tr("How slopes are measured: central (default), sobel or scharr."), "NAME"},
             {"edges", tr("Whether the map tiles. Default tile."), "tile|clamp"},
             {"detail-scale", tr("How often the detail repeats. Default 1."), "N"},
             {"from", tr("The source's convention, if not what its pixels or name say."), "opengl|directx"}},
            runConvert};
}

} // namespace relievo::cli
