#include "editor/cli/ImageCommands.h"

#include "editor/cli/HeldSignals.h"
#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageEncoder.h"
#include "materials/image/ImageRows.h"

#include <QRegularExpression>

namespace relievo::cli {
namespace {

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

} // namespace

Result<std::optional<Convention>> conventionOption(const QCommandLineParser& given, const QString& name) {
    if (!given.isSet(name))
        return std::optional<Convention>();
    for (const Convention convention : {Convention::OpenGl, Convention::DirectX})
        if (given.value(name) == conventionKey(convention))
            return std::optional(convention);
    return Error{tr("--%1 takes opengl or directx, not %2.").arg(name, inQuotes(given.value(name)))};
}

Result<QSize> parseSize(const QString& text) {
    const QStringList sides = text.split(QRegularExpression("[xX\u00D7]"));
    const QSize size(sides.front().toInt(), sides.back().toInt());
    if (sides.size() > 2 || size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide)
        return Error{tr("--size takes N or WxH, each from 1 to %1, not %2.")
                         .arg(QString::number(limits::imageSide), inQuotes(text))};
    return size;
}

ExitStatus writeResult(Image image, Depth depth, bool isDepthChosen, const QString& output, bool printsPath) {
    const Warnings lost = losses(image, depth, isDepthChosen, output);
    if (depth != image.depth())
        image = convertImage(image, image.channels(), depth);
    const Result<QByteArray> bytes = encodeImage(image, output);
    const HeldSignals held;
    if (const Status written = bytes ? writeFile(output, *bytes) : bytes.error(); !written)
        return fail(written.error());
    printWarnings(lost);
    if (printsPath)
        printResult(output);
    return Done;
}

} // namespace relievo::cli
