#include "editor/cli/Command.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/Assets.h"
#include "editor/document/Formats.h"
#include "editor/document/Sources.h"
#include "editor/document/ThumbnailPreview.h"
#include "materials/core/Limits.h"
#include "materials/image/ImageEncoder.h"
#include "materials/model/MatFile.h"
#include "viewport/offscreen/OffscreenContext.h"
#include "viewport/render/Renderer.h"

namespace relievo::cli {
namespace {

Result<Preset> readMaterialFile(const QString& path, AssetCache& cache, Warnings& warnings) {
    if (!isForeignMaterial(path))
        return readMatFile(path, warnings);
    Progress progress;
    const Result<Sources> sources = readSources({{path}}, cache, progress);
    if (!sources)
        return sources.error();
    warnings << sources->warnings;
    return Preset{sources->imported.value_or(ImportedMaterial()).material};
}

Result<Scene> thumbnailScene(const QString& presetPath, AssetCache& cache) {
    Warnings warnings;
    const Result<Preset> preset = readMaterialFile(presetPath, cache, warnings);
    printWarnings(warnings);
    if (!preset)
        return preset.error();
    const DocumentState state{{{.material = preset->material}}, thumbnailPreview()};
    Progress progress;
    const Assets assets = loadAssets(Needs(state), {}, cache, progress);
    // A file manager would keep a picture without its maps, and show it as the material.
    if (const Warnings errors = assets.errors(); !errors.isEmpty())
        return errors.front();
    return makeScene(state, assets);
}

ExitStatus runThumbnail(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    if (given.positionalArguments().size() != 1 || fileExtension(*output) == "mat")
        return fail({tr("Name one preset, and after -o the image.")});
    const int side = given.value("size").toInt();
    if (side < 1 || side > limits::imageSide)
        return fail({tr("--size takes a number from 1 to %1, not %2.")
                         .arg(QString::number(limits::imageSide), inQuotes(given.value("size")))});
    const HeldSignals held;
    AssetCache cache;
    const Result<Scene> scene = thumbnailScene(given.positionalArguments().front(), cache);
    if (!scene)
        return fail(scene.error());
    if (const Status spared = checkNoneIsRead({*output}, mapPaths(scene->materials.front().material) +
                                                             given.positionalArguments());
        !spared)
        return fail(spared.error());
    const Result<std::unique_ptr<OffscreenContext>> context = OffscreenContext::create();
    const Result<std::unique_ptr<Renderer>> renderer = context ? Renderer::create() : context.error();
    if (!renderer)
        return fail(renderer.error(), NoOpenGl);
    const Result<Image> picture = (*renderer)->picture(*scene, {side, side}, true);
    const Result<QByteArray> png = picture ? encodeImage(*picture, "thumbnail.png") : picture.error();
    if (const Status written = png ? writeFile(*output, *png) : png.error(); !written)
        return fail(written.error());
    printResult(*output);
    return Done;
}

} // namespace

Command thumbnailCommand() {
    return {"thumbnail",
            "PRESET -o IMAGE",
            tr("Draws a preset's material on a ball, on transparency, for file managers."),
            {outputOption("IMAGE", tr("A PNG, whatever its name.")),
             {"size", tr("The side in pixels; the default is 256."), "N", "256"}},
            runThumbnail};
}

} // namespace relievo::cli
