#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/Shooting.h"
#include "materials/core/Limits.h"
#include "materials/image/MovieEncoder.h"
#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

#include <future>

namespace relievo::cli {
namespace {

Result<int> wholeNumber(const QCommandLineParser& given, const QString& name, int most) {
    const int number = given.value(name).toInt();
    if (number < 1 || number > most)
        return Error{tr("--%1 takes a number from 1 to %2, not %3.")
                         .arg(name, QString::number(most), inQuotes(given.value(name)))};
    return number;
}

Result<Shot> parseShot(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return output.error();
    const Result<QSize> size = parseSize(given.value("size"));
    if (!size || given.value("size").toInt() > 0)
        return Error{tr("--size takes WxH, each from 1 to %1, not %2.")
                         .arg(QString::number(limits::imageSide), inQuotes(given.value("size")))};
    if (given.isSet("turntable") && given.isSet("sweep"))
        return Error{tr("Give either --turntable or --sweep.")};
    if (given.isSet("fps") && !MovieEncoder::writes(*output))
        return Error{tr("--fps is for a .webp or .mp4."), *output};
    const Shot::Motion motion = given.isSet("turntable") ? Shot::Turntable
                                : given.isSet("sweep")   ? Shot::LightSweep
                                                         : Shot::Still;
    const Result<int> frames =
        motion == Shot::Still
            ? 1
            : wholeNumber(given, motion == Shot::Turntable ? "turntable" : "sweep", limits::turntableFrames);
    const Result<int> rate = frames ? wholeNumber(given, "fps", 60) : frames;
    if (!rate)
        return rate.error();
    return Shot{*output, *size, given.isSet("transparent"), motion, *frames, *rate};
}

Status renderPictures(Renderer& renderer, const Scene& scene, const Shot& shot) {
    std::optional<HeldSignals> held; // from when there are temporary files to clear up
    if (MovieEncoder::writes(shot.path))
        held.emplace();
    Progress& progress = HeldSignals::progress();
    const auto draw = [&](const Scene& frame) {
        return renderer.picture(frame, shot.size, shot.onTransparency, &progress);
    };
    const auto report = [&](int count) {
        if (!held)
            held.emplace();
        if (shot.frames > 1 && count * 10 / shot.frames != (count - 1) * 10 / shot.frames)
            printMessage(tr("Rendered %1 of %2").arg(count).arg(shot.frames));
    };
    Status done = shoot(shot, scene, draw, report, progress);
    if (done)
        printWarnings(renderer.reducedMaps(scene));
    return done;
}

ExitStatus runRender(const QCommandLineParser& given) {
    const Result<Shot> shot = parseShot(given);
    const Result<QStringList> paths = shot ? shot->files() : shot.error();
    if (!paths)
        return fail(paths.error());
    // The files decode while the driver starts.
    std::optional<HeldSignals> held(std::in_place);
    std::optional<AssetCache> cache(std::in_place);
    auto opening = std::async(std::launch::async, [&] { return openInputs(given, *cache, true); });
    const Result<std::unique_ptr<OffscreenContext>> context = OffscreenContext::create();
    const Result<std::unique_ptr<Renderer>> renderer = context ? Renderer::create() : context.error();
    Result<Inputs> inputs = opening.get();
    if (!inputs)
        return fail(inputs.error());
    if (const Status spared = checkNoneIsRead(*paths, inputs->files); !spared)
        return fail(spared.error());
    cache.reset(); // with its scratch folder gone, a signal need not wait for a long render
    held.reset();
    if (!renderer)
        return fail(renderer.error(), NoOpenGl);
    Scene scene = makeScene(inputs->state, std::exchange(inputs->assets, {}));
    if (scene.preview.environmentShadows && scene.preview.quality != Quality::Best)
        printWarnings({{tr("environment_shadows has no effect without --set quality=best.")}});
    if (scene.preview.ground == Ground::Shadow && !scene.preview.shadows && !scene.preview.environmentShadows)
        printWarnings({{tr("The ground shows only shadows. Set shadows=true or environment_shadows=true.")}});
    if (scene.preview.displacement && !isDisplaced(scene.preview, scene.materials.front()))
        printWarnings(
            {{tr("displacement needs a built-in shape, a height map and a height_depth above 0.")}});
    if (const Status taken = (*renderer)->takeTextures(scene); !taken)
        return fail(taken.error());
    if (const Status done = renderPictures(**renderer, scene, *shot); !done)
        return fail(done.error());
    printResult(paths->join('\n'));
    return Done;
}

} // namespace

Command renderCommand() {
    return {
        "render",
        "[FILE...] -o IMAGE",
        tr("Draws presets, textures, folders, zips, meshes and HDRIs. It needs no display."),
        {outputOption("IMAGE", tr("A .png, .jpg, .tga or .tif file; for a movie, .webp or .mp4.")),
         {"size", tr("In pixels; the default is 1280x720."), "WxH", "1280x720"},
         {"turntable",
          tr("Turns the mesh once in N frames: a movie, or images numbered at the # run in the name."), "N"},
         {"sweep", tr("The same, turning the light."), "N"},
         {"fps", tr("A movie's frames a second; the default is 30."), "N", "30"},
         {"transparent", tr("Leaves the background transparent.")},
         setOption()},
        runRender};
}

} // namespace relievo::cli
