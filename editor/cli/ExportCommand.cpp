#include "editor/cli/OpenInputs.h"
#include "editor/document/Exporting.h"
#include "editor/document/PresetSaving.h"
#include "materials/model/MatFile.h"

#include <QDir>

namespace relievo::cli {
namespace {

QString targetKeys() {
    QStringList keys;
    for (const ExportTarget& target : exportTargets())
        keys << target.key;
    return keys.join(", ");
}

/// Null for a preset of our own.
Result<const ExportTarget*> chooseTarget(const QCommandLineParser& given, const QString& output) {
    const QString extension = fileExtension(output);
    if (!given.isSet("to")) {
        if (extension == "mat")
            return nullptr;
        for (const ExportTarget& target : exportTargets())
            if (!extension.isEmpty() && target.extension == extension)
                return &target;
        return Error{tr("End the name in .mat, .glb, .gltf, .mtl or .tres, or name a folder and add --to "
                        "unity-standard, unity-urp or unreal."),
                     output};
    }
    for (const ExportTarget& target : exportTargets()) {
        if (target.key != given.value("to"))
            continue;
        if (target.extension.isEmpty() && extension == "mat")
            return Error{tr("With --to %1, -o names a folder. The files in it are named after the material: "
                            "use --set name=NAME.")
                             .arg(target.key),
                         output};
        if (!target.extension.isEmpty() && target.extension != extension)
            return Error{tr("With --to %1, end the name in .%2.").arg(target.key, target.extension), output};
        return &target;
    }
    return Error{tr("--to takes one of %1, not %2.").arg(targetKeys(), inQuotes(given.value("to")))};
}

ExitStatus writePreset(const Inputs& inputs, const QString& output, AssetCache& cache) {
    if (const auto saved =
            savePreset(presetToSave(inputs.state), output, cache.scratch(), *inputs.assets.model.value);
        !saved)
        return fail(saved.error());
    printResult(output);
    return Done;
}

ExitStatus writeForTarget(const DocumentState& state, const ExportTarget& target, const QString& output,
                          AssetCache& cache) {
    Progress progress;
    const Result<ExportReport> report = exportMaterial(state, target, output, cache, progress);
    if (!report)
        return fail(report.error());
    for (const QString& loss : report->losses)
        printWarnings({{loss}});
    for (const QString& file : report->files)
        printResult(QDir::isAbsolutePath(output) ? file : QDir().relativeFilePath(file));
    return Done;
}

ExitStatus runExport(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const Result<const ExportTarget*> target = chooseTarget(given, *output);
    if (!target)
        return fail(target.error());
    if (!*target)
        if (const Status replaceable = checkMatReplaceable(*output); !replaceable)
            return fail(replaceable.error());
    AssetCache cache;
    Result<Inputs> inputs = openInputs(given, cache, false);
    if (!inputs)
        return fail(inputs.error());
    // A folder's files take the material's name, so nameless materials would replace one another.
    if (*target && (*target)->extension.isEmpty() && inputs->state.material().name.isEmpty() &&
        !given.positionalArguments().isEmpty())
        inputs->state.set(parameter("name"),
                          QFileInfo(absolutePath(given.positionalArguments().front())).completeBaseName());
    return *target ? writeForTarget(inputs->state, **target, *output, cache)
                   : writePreset(*inputs, *output, cache);
}

} // namespace

Command exportCommand() {
    return {"export",
            "[FILE...] -o PATH",
            tr("Saves what the files make as a .mat preset, or for another program."),
            {outputOption("PATH",
                          tr("A .mat, .glb, .gltf, .mtl or .tres file, or a folder for Unity or Unreal.")),
             {"to", tr("One of %1. Needed for a folder.").arg(targetKeys()), "FORMAT"},
             setOption()},
            runExport};
}

} // namespace relievo::cli
