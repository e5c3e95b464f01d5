#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "materials/core/Files.h"
#include "materials/exchange/common/ImageShipping.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "materials/make/HeightMaps.h"
#include "materials/make/PhotoRelief.h"
#include "materials/make/SeamCut.h"
#include "materials/model/ParameterText.h"
#include "materials/model/Slots.h"
#include "materials/normalmap/BlendNormals.h"
#include "materials/normalmap/Filters.h"
#include "materials/normalmap/HeightToNormal.h"
#include "materials/normalmap/ImageLook.h"
#include "materials/normalmap/NormalToHeight.h"
#include "materials/project/MapFix.h"
#include "materials/textureset/TextureName.h"

namespace relievo::cli {
namespace {

constexpr std::array ofNormals{"normal-to-height", "normal-to-occlusion", "normal-to-curvature"};

std::ptrdiff_t countOfNormals(const QCommandLineParser& given) {
    return std::ranges::count_if(ofNormals, [&](const char* name) { return given.isSet(name); });
}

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
        {"edges", {"height-to-normal", ofNormals[0], ofNormals[1], ofNormals[2]}},
        {"strength", {"height-to-normal", "blend"}},
        {"detail-scale", {"blend"}},
        {"from", {ofNormals[0], ofNormals[1], ofNormals[2], "blend"}}};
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
    const bool derivesGrey = countOfNormals(given) > 0;
    if (given.isSet("height-to-normal")) {
        if (diagnose(image).kind == MapKind::TangentNormals)
            printWarnings(
                {{tr("This is a normal map already, so its colours make no sense as height."), path}});
        BumpOptions bump = bumpOptionsOf(*options);
        bump.depth *= options->normalStrength;
        image = heightToNormal(image, bump, fine);
        *convention = Convention::OpenGl;
    } else if (!*convention && (given.isSet("blend") || derivesGrey)) {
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
    if (!derivesGrey)
        return image;
    // Flipping is another way to say that green is down.
    const Convention green =
        given.isSet("flip-green") ? Convention::OpenGl : convention->value_or(Convention::OpenGl);
    if (!given.isSet("normal-to-height"))
        return (given.isSet("normal-to-occlusion") ? occlusionOfNormals
                                                   : curvatureOfNormals)(image, green, options->bumpEdges);
    DerivedHeight height = normalToHeight(image, green, options->bumpEdges, fine);
    printMessage(tr("Read as %1. Black lies %2 texture widths below white.")
                     .arg(conventionLabel(green), QString::number(height.depth, 'g', 3)));
    return std::move(height.image);
}

/// How its texels are averaged, by its pixels and its name.
Averaging averagingOf(const Image& image, const QString& path, std::optional<BlockFormat> format) {
    const ImageLook look = imageLook(image);
    const std::vector<SlotUse> uses = readTextureName(path).uses;
    const auto isNamedAs = [&](Content content, bool without) {
        return uses.empty() ? without : slotInfo(uses.front().slot).content == content;
    };
    if (format == BlockFormat::Bc4 || look == ImageLook::TwoChannelNormal)
        return Averaging::Plain;
    if (isNormalMap(look) && isNamedAs(Content::Normal, true))
        return Averaging::Normals;
    return format != BlockFormat::Bc5 && isNamedAs(Content::Color, format || image.channels() >= 3)
               ? Averaging::Srgb
               : Averaging::Plain;
}

Result<std::optional<BlockFormat>> compressOption(const QCommandLineParser& given, const QString& output) {
    if (fileExtension(output) == "dds" && given.isSet("depth") && given.value("depth") != "8")
        return Error{tr("A compressed DDS has 8 bits. Leave out --depth."), output};
    if (!given.isSet("compress"))
        return std::optional<BlockFormat>();
    const qsizetype format =
        QStringList{"bc1", "bc3", "bc4", "bc5"}.indexOf(given.value("compress").toLower());
    if (format < 0)
        return Error{
            tr("--compress takes bc1, bc3, bc4 or bc5, not %1.").arg(inQuotes(given.value("compress")))};
    if (fileExtension(output) != "dds")
        return Error{tr("With --compress, end the name in .dds."), output};
    return std::optional(BlockFormat(format));
}

ExitStatus writeDds(Image image, Averaging averaging, std::optional<BlockFormat> chosen,
                    const QString& output) {
    const BlockFormat format = chosen.value_or(blockFormatFor(image, averaging));
    if (image.hasAlpha() && format != BlockFormat::Bc3)
        printWarnings(
            {{tr("This compression has no alpha, so it was left out. Choose bc3 to keep it."), output}});
    if (averaging != Averaging::Normals && imageLook(image) == ImageLook::Color && format >= BlockFormat::Bc4)
        printWarnings(
            {{format == BlockFormat::Bc4 ? tr("BC4 keeps red alone.") : tr("BC5 keeps red and green alone."),
              output}});
    if (image.width() % 4 != 0 || image.height() % 4 != 0)
        printWarnings(
            {{tr("Direct3D refuses a compressed map whose sides are not multiples of 4. Add --size."),
              output}});
    if (image.depth() == Depth::Float)
        printWarnings(
            {{tr("A compressed DDS holds 0 to 1 in 8 bits, so the samples were rounded and clamped."),
              output}});
    const QByteArray bytes = ddsBytes(std::make_shared<Image>(std::move(image)), averaging, format);
    const HeldSignals held;
    if (const Status written = writeFile(output, bytes); !written)
        return fail(written.error());
    printResult(output);
    return Done;
}

ExitStatus runConvert(const QCommandLineParser& given) {
    if (given.positionalArguments().size() != 1)
        return fail({tr("Name one image to convert.")});
    if (given.isSet("height-to-normal") && given.isSet("normal-to-height"))
        return fail({tr("--height-to-normal and --normal-to-height undo each other. Give one of them.")});
    if (countOfNormals(given) > 1)
        return fail({tr("One image holds one map. Give only one of the --normal-to options.")});
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const Result<std::optional<BlockFormat>> compression = compressOption(given, *output);
    if (!compression)
        return fail(compression.error());
    const Result<QSize> size = given.isSet("size") ? parseSize(given.value("size")) : QSize();
    if (!size)
        return fail(size.error());
    const QString path = given.positionalArguments().front();
    Result<Image> source = readImage(path);
    if (!source)
        return fail(source.error());
    const bool isSourceFine = source->depth() != Depth::Bits8;
    Result<Image> image = applyOperations(std::move(*source), path, given);
    if (!image)
        return fail(image.error());
    const bool isDerived = given.isSet("height-to-normal") || countOfNormals(given) > 0;
    const Averaging averaging = averagingOf(*image, isDerived ? QString() : path, *compression);
    if (given.isSet("tile"))
        image = SeamCut(*image).applied(*image, averaging);
    if (size->isValid()) {
        const bool isOneNumber = given.value("size").toInt() > 0;
        image = resampled(*image, isOneNumber ? sizeWithLongestSide(*image, size->width()) : *size, averaging,
                          given.isSet("tile") ? Edges::Tile : edgesOf(*image));
    }
    if (fileExtension(*output) == "dds")
        return writeDds(std::move(*image), averaging, *compression, *output);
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
            {outputOption("IMAGE", tr("A .png, .tga, .tif, .exr, .hdr, .jpg or .dds file.")),
             {"depth", tr("Bits a channel; the default keeps the source's where the format can."), "8|16"},
             {"flip-green", tr("Turns an OpenGL normal map into a DirectX one, or back.")},
             {"height-to-normal", tr("Derives OpenGL normals from a height map, at 16 bits or more.")},
             {"normal-to-height", tr("Derives height from a normal map, at 16 bits or more.")},
             {"normal-to-occlusion", tr("Derives occlusion from a normal map.")},
             {"normal-to-curvature", tr("Derives curvature from a normal map.")},
             {"tile", tr("Makes the image tile, at its own size.")},
             {"size", tr("Resizes it; one number is the longer side."), "N|WxH"},
             {"compress", tr("For a .dds; the default suits what the image holds."), "bc1|bc3|bc4|bc5"},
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
