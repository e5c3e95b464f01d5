#include "editor/cli/FindingsOutput.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/Baking.h"
#include "editor/document/ModelParts.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "materials/image/ImageEncoder.h"
#include "materials/model/EngineRules.h"
#include "materials/model/MatFile.h"
#include "materials/model/ParameterText.h"

#include <QDir>

namespace relievo::cli {
namespace {

/// Options that set one row of the recipe.
struct RecipeOption {
    const char* name;
    const char* valueName;
    const char* key;
};
constexpr RecipeOption recipeOptions[]{{"depth", "8|16", "bake_depth"},
                                       {"samples", "N", "bake_samples"},
                                       {"rays", "N", "bake_rays"},
                                       {"distance", "D", "bake_distance"},
                                       {"occlusion-distance", "D", "bake_occlusion_distance"},
                                       {"cage", "MESH", "bake_cage"},
                                       {"match", "names|all", "bake_match"},
                                       {"padding", "N", "bake_padding"},
                                       {"to", "opengl|directx", "bake_convention"},
                                       {"engine", "NAME", "bake_engine"},
                                       {"udim", "auto|on|off", "bake_udim"}};

QStringList bakeMapKeys() {
    QStringList keys;
    for (std::size_t map = 0; map < bakeMapCount; ++map)
        keys << bakeMapInfo(BakeMap(map)).key;
    return keys;
}

Status applyBakeOptions(const QCommandLineParser& given, Preset& preset) {
    BakeRecipe& recipe = preset.preview.bake;
    for (const auto& [name, valueName, key] : recipeOptions) {
        if (!given.isSet(name))
            continue;
        const Parameter& row = parameter(key);
        const Result<Value> value = valueFromText(row, given.value(name));
        if (!value)
            return Error{
                tr("--%1 takes %2, not %3.").arg(name, allowedValues(row), inQuotes(given.value(name)))};
        row.set(preset, *value);
    }
    if (given.isSet("engine"))
        preset.preview.engine = recipe.engine;
    if (given.isSet("high"))
        recipe.sculpts.clear();
    for (const QString& path : given.values("high"))
        recipe.sculpts << absolutePath(path);
    recipe.sculpts.removeDuplicates();
    if (given.isSet("size")) {
        const Result<QSize> size = parseSize(given.value("size"));
        if (!size)
            return size.error();
        recipe.size = {double(size->width()), double(size->height())};
    }
    if (given.isSet("maps"))
        recipe.bakes = {};
    for (const QString& word : given.values("maps").join(',').split(',', Qt::SkipEmptyParts)) {
        const qsizetype map = bakeMapKeys().indexOf(word.trimmed().toLower());
        if (map < 0)
            return Error{tr("--maps has no %1. Did you mean %2? It takes %3.")
                             .arg(inQuotes(word), inQuotes(nearestWord(word, bakeMapKeys())),
                                  bakeMapKeys().join(", "))};
        recipe.bakes[map] = true;
    }
    return success;
}

struct BakeJob {
    Preset preset;
    /// The recipe as the preset had it; off for a new one.
    BakeRecipe before;
    /// Otherwise the mesh brings its own.
    bool hasMaterials = false;
    /// One of these is empty.
    QString presetPath;
    QString imagePath;
};

Status checkBakedImage(BakeJob& job) {
    BakeRecipe& recipe = job.preset.preview.bake;
    const Result<Depth> depth = storedDepth(Depth::Bits16, job.imagePath);
    if (!depth)
        return depth.error();
    if (recipe.maps().size() > 1)
        return Error{tr("An image takes one map. For several, end the name after -o in .mat."),
                     job.imagePath};
    if (*depth == Depth::Bits8 && recipe.depth == BakeDepth::Bits16)
        return Error{tr("This format has 8 bits. For --depth 16, end the name in .png or .tif."),
                     job.imagePath};
    if (recipe.depth == BakeDepth::Auto && *depth != Depth::Bits16)
        recipe.depth = *depth == Depth::Bits8 ? BakeDepth::Bits8 : BakeDepth::Bits16;
    return success;
}

Result<BakeJob> parseBakeJob(const QCommandLineParser& given) {
    if (given.positionalArguments().size() != 1)
        return Error{
            tr("Name one low mesh, with each sculpt after --high; or one preset that has a recipe.")};
    const QString input = absolutePath(given.positionalArguments().front());
    const bool isPreset = fileExtension(input) == "mat";
    BakeJob job{{.preview = {.mesh = input, .bake = {.isOn = true}}}};
    if (isPreset) {
        Warnings warnings;
        const Result<Preset> preset = readMatFile(input, warnings);
        printWarnings(warnings);
        if (!preset)
            return preset.error();
        if (!preset->preview.bake.isOn || !isFileSource(preset->preview.mesh))
            return Error{tr("The preset has no recipe. Make one with: bake LOW --high HIGH -o PRESET.mat"),
                         input};
        job = {*preset, preset->preview.bake, true};
    }
    if (const Status applied = applyBakeOptions(given, job.preset); !applied)
        return applied.error();
    const Result<QString> output =
        isPreset && !given.isSet("output") ? given.positionalArguments().front() : outputPath(given);
    if (!output)
        return output.error();
    if (!QFileInfo(*output).dir().exists())
        return Error{tr("Its folder does not exist. Create it, or choose another."), *output};
    (fileExtension(*output) == "mat" ? job.presetPath : job.imagePath) = *output;
    if (QString& stem = job.preset.preview.bake.output; !isOutputOf(*output, stem))
        stem = outputBeside(*output);
    // A preset that is baked anew for the same mesh keeps what the artist has made of it.
    Warnings unknownKeys;
    if (Result<Preset> old =
            isPreset || job.presetPath.isEmpty() ? Error() : readMatFile(job.presetPath, unknownKeys);
        old && old->preview.mesh == input) {
        job.before = std::exchange(old->preview.bake, job.preset.preview.bake);
        old->preview.engine = given.isSet("engine") ? job.preset.preview.engine : old->preview.engine;
        job.preset = *old;
        job.hasMaterials = true;
    }
    const Status usable =
        job.presetPath.isEmpty() ? checkBakedImage(job) : checkMatReplaceable(job.presetPath);
    return usable ? Result<BakeJob>(job) : usable.error();
}

/// A preset whose content would be the same is left as the artist wrote it.
Status commitWithPreset(const BakeJob& job, const PreparedBake& bake, const BakedFiles& files,
                        Scratch& scratch, FileBatch& batch) {
    DocumentState state = job.hasMaterials ? stateOf(job.preset, bake.low.get())
                                           : DocumentState{ownParts(*bake.low), job.preset.preview};
    const DocumentState before = state;
    if (!job.hasMaterials)
        state.preview.hiddenObjects = bake.baker->scene()->skippedObjects;
    showBakedMaps(state, *bake.low, files, job.before);
    if (state == before && state.preview.bake == job.before && QFile::exists(job.presetPath))
        return batch.commit();
    const Result<Relocations> saved = savePreset(presetOf(state), job.presetPath, scratch, *bake.low, &batch);
    return saved ? Status(success) : saved.error();
}

QJsonObject bakeReportAsJson(const BakeReport& report, const PreparedBake& bake, const BakedFiles& files,
                             const QStringList& paths) {
    QJsonArray maps;
    for (const BakedFile& file : files)
        maps << QJsonObject{{"file", paths[maps.size()]},
                            {"map", bakeMapInfo(file.map).key},
                            {"material", bake.low->materials[file.material].name},
                            {"udim", file.udim == 0 ? QJsonValue() : file.udim}};
    QJsonArray pairs;
    for (const BakeReport::Pair& pair : report.pairs)
        pairs << QJsonObject{{"low", QJsonArray::fromStringList(pair.low)},
                             {"high", QJsonArray::fromStringList(pair.high)},
                             {"distance", pair.distance},
                             {"missed", missedFraction(pair.tally)}};
    QJsonArray findings;
    for (const BakeReport::Finding& finding : report.findings())
        findings << QJsonObject{{"code", finding.code},
                                {"severity", "warning"},
                                {"message", finding.message},
                                {"objects", QJsonArray::fromStringList(finding.objects)}};
    return {{"files", QJsonArray::fromStringList(paths)},
            {"maps", maps},
            {"pairs", pairs},
            {"findings", findings},
            {"missed", missedFraction(report.total())},
            {"height_range", report.heightRange},
            {"thickness_range", report.thickest}};
}

void printBakeReport(const BakeReport& report) {
    for (const BakeReport::Pair& pair : report.pairs)
        if (!pair.high.isEmpty())
            printMessage(tr("%1 from %2: distance %3")
                             .arg(quotedList(pair.low), quotedList(pair.high), lengthText(pair.distance)));
    printMessage(tr("Rays that missed: %1").arg(percentText(missedFraction(report.total()))));
}

ExitStatus runBake(const QCommandLineParser& given) {
    const Result<BakeJob> job = parseBakeJob(given);
    if (!job)
        return fail(job.error());
    const Preview& preview = job->preset.preview;
    const HeldSignals held;
    Progress& progress = HeldSignals::progress();
    AssetCache cache;
    Result<PreparedBake> bake = prepareBake(preview.mesh, preview.bake, {}, cache, progress);
    if (!bake)
        return fail(bake.error());
    bake->sculpts.clear();
    printWarnings(bake->low->warnings + bake->warnings);

    const BakedFiles files = job->presetPath.isEmpty() ? filesAtImage(*bake, job->imagePath)
                                                       : filesAtOutput(*bake, preview.bake.output);
    QStringList paths;
    for (const BakedFile& file : files) {
        if (!job->presetPath.isEmpty() && !given.isSet("replace") && !isBakesOwn(file))
            return fail({tr("No bake made this file, or it has been edited since, so nothing was replaced. "
                            "Choose another name after -o, or add --replace."),
                         file.path});
        paths << (QDir::isRelativePath(job->presetPath + job->imagePath)
                      ? QDir().relativeFilePath(absolutePath(file.path))
                      : file.path);
    }
    if (const Status spared = checkNoneIsRead(paths, bake->files); !spared)
        return fail(spared.error());
    FileBatch batch;
    const Result<BakeReport> report = bakeToFiles(*bake->baker, files, batch, progress);
    if (!report)
        return fail(report.error());
    if (const Status written = job->presetPath.isEmpty()
                                   ? batch.commit()
                                   : commitWithPreset(*job, *bake, files, cache.scratch(), batch);
        !written)
        return fail(written.error());

    if (!job->presetPath.isEmpty())
        paths << job->presetPath;
    for (const BakeReport::Finding& finding : report->findings())
        printWarnings({{finding.message}});
    if (rulesOf(preview.bake.engine).green != Convention::OpenGl && given.isSet("engine") &&
        !given.isSet("to"))
        printWarnings({{tr("This engine expects green down, and the map has green up. Add --to directx.")}});
    if (given.isSet("json")) {
        printJson(bakeReportAsJson(*report, *bake, files, paths));
    } else {
        printBakeReport(*report);
        printResult(paths.join('\n'));
    }
    return Done;
}

} // namespace

Command bakeCommand() {
    QList<QCommandLineOption> options{
        {"high", tr("A sculpt. May be repeated; with none, LOW is baked from itself."), "HIGH"},
        outputOption("PATH", tr("An image for one map, or a .mat preset with its maps beside it.")),
        {"maps", tr("With commas, of %1. The default is normal.").arg(bakeMapKeys().join(", ")), "LIST"},
        {"size", tr("In texels; the default is 2048."), "N|WxH"}};
    for (const auto& [name, valueName, key] : recipeOptions)
        options << QCommandLineOption(name, parameter(key).help, valueName);
    options << QCommandLineOption("replace", tr("Lets a preset's maps replace files that no bake made."))
            << QCommandLineOption("json", tr("Prints the report as JSON."));
    return {"bake", "LOW --high HIGH -o PATH | PRESET.mat",
            tr("Bakes a sculpt's maps for a low mesh, or a preset's again. It needs no OpenGL."), options,
            runBake};
}

} // namespace relievo::cli
