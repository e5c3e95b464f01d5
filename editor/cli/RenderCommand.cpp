#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "editor/cli/OpenInputs.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageEncoder.h"
#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

#include <QRegularExpression>

#include <future>

namespace relievo::cli {
namespace {

struct Job {
    QSize size;
    /// One for each picture.
    QStringList paths;
    bool onTransparency = false;
};

Result<QStringList> turntablePaths(const QString& pattern, const QString& countText) {
    const int count = countText.toInt();
    if (count < 1 || count > limits::turntableFrames)
        return Error{tr("--turntable takes a number from 1 to %1, not %2.")
                         .arg(QString::number(limits::turntableFrames), inQuotes(countText))};
    const QRegularExpressionMatch run = QRegularExpression(R"(#+(?=[^#/\\]*$))").match(pattern);
    if (!run.hasMatch())
        return Error{
            tr("--turntable needs a run of # in the file's name for the number, as in turn_###.png."),
            pattern};
    QStringList paths;
    for (int number = 1; number <= count; ++number)
        paths << QString(pattern).replace(run.capturedStart(), run.capturedLength(),
                                          QString::number(number).rightJustified(run.capturedLength(), '0'));
    return paths;
}

Result<Job> parseJob(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return output.error();
    if (const Result<Depth> depth = storedDepth(Depth::Bits8, *output); !depth || *depth != Depth::Bits8)
        return Error{
            tr("An image cannot be written in this format. End the name in .png, .jpg, .tga or .tif."),
            *output};
    if (given.isSet("transparent") && fileExtension(*output).startsWith("jp"))
        return Error{tr("JPEG has no transparency. End the name in .png or .tga."), *output};
    const Result<QSize> size = parseSize(given.value("size"));
    if (!size || given.value("size").toInt() > 0)
        return Error{tr("--size takes WxH, each from 1 to %1, not %2.")
                         .arg(QString::number(limits::imageSide), inQuotes(given.value("size")))};
    const Result<QStringList> paths =
        given.isSet("turntable") ? turntablePaths(*output, given.value("turntable")) : QStringList{*output};
    if (!paths)
        return paths.error();
    return Job{*size, *paths, given.isSet("transparent")};
}

Status renderPictures(Renderer& renderer, Scene scene, const Job& job) {
    const qsizetype count = job.paths.size();
    const double firstYaw = std::remainder(scene.preview.meshYaw, 360.0);
    std::optional<HeldSignals> held; // from when there are hidden files to clear up
    FileBatch batch;
    // Each picture is encoded and written while the next is drawn.
    std::future<Status> writing = std::async(std::launch::deferred, [] { return Status(success); });
    for (qsizetype index = 0; index < count; ++index) {
        scene.preview.meshYaw = firstYaw + 360.0 * double(index) / double(count);
        Result<Image> picture = renderer.picture(scene, job.size, job.onTransparency);
        if (Status written = writing.get(); !written)
            return written;
        if (!picture)
            return picture.error();
        if (!held)
            held.emplace();
        if (HeldSignals::progress().abandoned)
            return Error{tr("Stopped. No image was written.")};
        writing =
            std::async(std::launch::async, [&batch, path = job.paths[index], image = std::move(*picture)] {
                const Result<QByteArray> bytes = encodeImage(image, path);
                return bytes ? batch.add(path, *bytes) : bytes.error();
            });
        if (count > 1 && (index + 1) * 10 / count != index * 10 / count)
            printMessage(tr("Rendered %1 of %2").arg(index + 1).arg(count));
    }
    if (Status written = writing.get(); !written)
        return written;
    printWarnings(renderer.reducedMaps(scene));
    return batch.commit();
}

ExitStatus runRender(const QCommandLineParser& given) {
    const Result<Job> job = parseJob(given);
    if (!job)
        return fail(job.error());
    // The files decode while the driver starts.
    std::optional<HeldSignals> held(std::in_place);
    std::optional<AssetCache> cache(std::in_place);
    auto opening = std::async(std::launch::async, [&] { return openInputs(given, *cache, true); });
    const Result<std::unique_ptr<OffscreenContext>> context = OffscreenContext::create();
    const Result<std::unique_ptr<Renderer>> renderer = context ? Renderer::create() : context.error();
    Result<Inputs> inputs = opening.get();
    if (!inputs)
        return fail(inputs.error());
    if (const Status spared = checkNoneIsRead(job->paths, inputs->files); !spared)
        return fail(spared.error());
    cache.reset(); // with its scratch folder gone, a signal need not wait for a long render
    held.reset();
    if (!renderer)
        return fail(renderer.error(), NoOpenGl);
    Scene scene = makeScene(inputs->state, std::exchange(inputs->assets, {}));
    if (const Status taken = (*renderer)->takeTextures(scene); !taken)
        return fail(taken.error());
    if (const Status done = renderPictures(**renderer, std::move(scene), *job); !done)
        return fail(done.error());
    printResult(job->paths.join('\n'));
    return Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            "[FILE...] -o IMAGE",
            tr("Draws presets, textures, folders, zips, meshes and HDRIs. It needs no display."),
            {outputOption("IMAGE", tr("A .png, .jpg, .tga or .tif file.")),
             {"size", tr("In pixels; the default is 1280x720."), "WxH", "1280x720"},
             {"turntable", tr("Writes N images round one turn, numbering the # run in the name."), "N"},
             {"transparent", tr("Leaves the background transparent.")},
             setOption()},
            runRender};
}

} // namespace relievo::cli
