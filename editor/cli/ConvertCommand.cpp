#include "editor/cli/Command.h"
#include "materials/core/Files.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageFile.h"
#include "materials/image/ImageRows.h"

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

Image withGreenFlipped(const Image& image) {
    return convertImage(image, image.hasAlpha() ? 4 : 3, image.depth(), [](int, std::span<Rgba> pixels) {
        for (Rgba& pixel : pixels)
            pixel.g = 1 - pixel.g;
    });
}

Warnings losses(const Image& image, Depth depth, bool isDepthChosen, const QString& output) {
    Warnings warnings;
    const auto isInRange = [](float sample) { return sample >= 0 && sample <= 1; };
    if (image.depth() == Depth::Float && depth != Depth::Float &&
        !std::all_of(image.row<float>(0), image.row<float>(image.height()), isInRange))
        warnings << Error{tr("Samples outside 0 to 1 were clamped. Choose .exr or .tif to keep them."),
                          output};
    else if (depth == Depth::Bits8 && image.depth() != Depth::Bits8 && !isDepthChosen)
        warnings << Error{
            tr("This format has 8 bits, fewer than the source. Choose .png or .tif to keep them."), output};
    if (image.hasAlpha() && QStringList{"jpg", "jpeg", "hdr"}.contains(fileExtension(output)))
        warnings << Error{tr("This format has no alpha, so it was left out. Choose .png to keep it."),
                          output};
    return warnings;
}

ExitStatus run(const QCommandLineParser& given) {
    if (given.positionalArguments().size() != 1)
        return fail({tr("Name one image to convert.")});
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    Result<Image> image = readImage(given.positionalArguments().front());
    if (!image)
        return fail(image.error());
    if (given.isSet("flip-green"))
        *image = withGreenFlipped(*image);
    const Result<Depth> depth = outputDepth(given, image->depth(), *output);
    if (!depth)
        return fail(depth.error());
    const Warnings lost = losses(*image, *depth, given.isSet("depth"), *output);
    if (*depth != image->depth())
        *image = convertImage(*image, image->channels(), *depth);
    if (const Status written = writeImage(*image, *output); !written)
        return fail(written.error());
    printWarnings(lost);
    printResult(*output);
    return Done;
}

} // namespace

Command convertCommand() {
    return {"convert",
            "IMAGE -o IMAGE",
            tr("Writes an image's samples in another format, with no gamma or premultiplication."),
            {outputOption("IMAGE", tr("A .png, .tga, .tif, .exr or .jpg file.")),
             {"depth", tr("Bits a channel; the default keeps the source's where the format can."), "8|16"},
             {"flip-green", tr("Turns an OpenGL normal map into a DirectX one, or back.")}},
            run};
}

} // namespace relievo::cli
