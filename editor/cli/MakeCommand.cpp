#include "editor/cli/ExportBatch.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/BakedFiles.h"
#include "editor/document/Making.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "materials/core/FileBatch.h"
#include "materials/core/Parallel.h"
#include "materials/model/MatFile.h"
#include "materials/normalmap/ImageLook.h"
#include "viewport/mesh/Model.h"

#include <QDir>

namespace relievo::cli {
namespace {

Result<PhotoLights> parseLights(const QCommandLineParser& given) {
    PhotoLights lights;
    bool isNumber = true;
    for (const QString& word : given.value("lights").split(',', Qt::SkipEmptyParts))
        if (lights.directions.push_back(word.toDouble(&isNumber));
            !isNumber || !std::isfinite(lights.directions.back()))
            return Error{tr("--lights takes degrees with commas between them, such as 0,90,180,270; not %1.")
                             .arg(inQuotes(word))};
    if (given.isSet("light-height"))
        lights.height = given.value("light-height").toDouble(&isNumber);
    if (!isNumber || std::isnan(lights.height) || lights.height <= 0 || lights.height >= 90)
        return Error{tr("--light-height takes degrees above 0 and below 90, not %1.")
                         .arg(inQuotes(given.value("light-height")))};
    if (given.isSet("light-height") && !given.isSet("lights"))
        return Error{tr("--light-height goes with --lights, for several photographs.")};
    if (const qsizetype count = given.positionalArguments().size();
        (count >= fewestLitPhotographs) != given.isSet("lights") && count != 2)
        return Error{
            given.isSet("lights")
                ? tr("--lights needs %1 to %2 photographs.").arg(fewestLitPhotographs).arg(mostLitPhotographs)
                : tr("Several photographs need their lights, as in --lights 0,90,180,270.")};
    return lights;
}

Result<MadeMaps> makeMaps(const QCommandLineParser& given, const Material& material, AssetCache& cache) {
    const Result<PhotoLights> lights = parseLights(given);
    if (!lights)
        return lights.error();
    QStringList paths;
    for (const QString& path : given.positionalArguments())
        paths << absolutePath(path);
    if (paths.size() > 1)
        return makeFromLitPhotographs(paths, *lights, material, cache);
    const Result<SharedImage> photograph = cache.image(paths.front());
    if (photograph && isNormalMap(imageLook(**photograph)))
        printWarnings({{tr("This looks like a normal map, not a photograph. For its height, occlusion or "
                           "curvature, use convert."),
                        paths.front()}});
    return makeFromPhotograph(paths.front(), material, cache);
}

/// Fills the material's slots, and gives the files.
Result<QStringList> stageMaps(const MadeMaps& maps, const QString& presetPath, const QStringList& photographs,
                              Material& material, FileBatch& batch) {
    const std::vector<std::pair<Slot, SharedImage>> list(maps.begin(), maps.end());
    QStringList paths;
    for (const auto& [slot, image] : list) {
        // A photograph may have the very name.
        QString path = outputBeside(presetPath) + madeMapEnding(slot);
        if (!firstAmong({path}, photographs).isEmpty())
            path = outputBeside(presetPath) + "_made" + madeMapEnding(slot);
        if (!firstAmong({path}, photographs).isEmpty() || (QFile::exists(path) && !isMadeMap(path)))
            return Error{tr("This image was not made from a photograph, or has been changed since, so "
                            "nothing was written. Move it away, or "
                            "choose another name after -o."),
                         path};
        fillSlot(material, slot, {paths.emplace_back(path)});
    }
    std::vector<QByteArray> pngs(list.size());
    parallelRanges(list.size(), 1,
                   [&](std::size_t index, std::size_t) { pngs[index] = madePngBytes(*list[index].second); });
    for (qsizetype index = 0; index < paths.size(); ++index)
        if (const Status added = batch.add(paths[index], pngs[index]); !added)
            return added.error();
    return paths;
}

ExitStatus runMake(const QCommandLineParser& given) {
    if (given.positionalArguments().isEmpty())
        return fail({tr("Name a photograph, or several under different lights.")});
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    if (fileExtension(*output) != "mat" || !QFileInfo(*output).dir().exists())
        return fail(
            {tr("Name a .mat file after -o, in a folder that exists. The maps go beside it."), *output});
    if (const Status replaceable = checkMatReplaceable(*output); !replaceable)
        return fail(replaceable.error());
    const Result<std::vector<Setting>> settings = parseSettings(given);
    if (!settings)
        return fail(settings.error());
    DocumentState state{{{.material = {.name = QFileInfo(*output).completeBaseName(),
                                       .shading = Shading::Pbr,
                                       .makeTileable = given.isSet("tile")}}}};
    const auto applySettings = [&](bool isOfMaking) {
        for (const Setting& setting : *settings)
            if (isOfMaking || setting.row->group != Group::Make)
                state.set(*setting.row, setting.value);
    };
    applySettings(true);
    const HeldSignals held;
    AssetCache cache;
    const Result<MadeMaps> maps = makeMaps(given, state.material(), cache);
    if (!maps)
        return fail(maps.error());
    FileBatch batch;
    Material& material = state.parts.front().material;
    const Result<QStringList> paths = stageMaps(*maps, *output, given.positionalArguments(), material, batch);
    if (!paths)
        return fail(paths.error());
    material.makeTileable = false; // the files tile
    material.makeFrom = PhotoSlot::None;
    applySettings(false);
    if (HeldSignals::progress().abandoned)
        return BadInput;
    if (const auto saved = savePreset(presetOf(state), *output, cache.scratch(), Model(), &batch); !saved)
        return fail(saved.error());
    printExportedFiles(*paths, *output);
    printResult(*output);
    return Done;
}

} // namespace

Command makeCommand() {
    return {"make",
            "PHOTO... -o PRESET.mat",
            tr("Makes a material from one photograph, or measures one from several under different lights."),
            {outputOption("PRESET", tr("A .mat file. The maps go beside it.")),
             {"tile", tr("Makes the maps tile.")},
             {"lights", tr("For 3 to 8 photographs: each one's light, anticlockwise from the image's right."),
              "DEGREES,..."},
             {"light-height", tr("The lights' angle above the surface; the default is 45."), "DEGREES"},
             setOption()},
            runMake};
}

} // namespace relievo::cli
