#include "editor/cli/HeldSignals.h"
#include "editor/cli/OpenInputs.h"
#include "editor/document/Exporting.h"
#include "editor/document/PresetSaving.h"
#include "editor/document/PresetState.h"
#include "materials/model/MatFile.h"

#include <QDir>

namespace relievo::cli {
namespace {

QString targetKeys(bool foldersOnly = false) {
    QStringList keys;
    for (const Format& format : exportFormats())
        if (!foldersOnly || format.extension.isEmpty())
            keys << format.key;
    return keys.join(", ");
}

/// ".mat, .glb" and so on.
QString targetEndings() {
    QString endings = ".mat";
    for (const Format& format : exportFormats())
        if (!format.extension.isEmpty())
            endings += ", ." + format.extension;
    return endings;
}

/// Null for a preset of our own.
Result<const Format*> chooseTarget(const QCommandLineParser& given, const QString& output) {
    const QString extension = fileExtension(output);
    if (!given.isSet("to")) {
        if (extension == "mat")
            return nullptr;
        for (const Format& target : exportFormats())
            if (!extension.isEmpty() && target.extension == extension)
                return &target;
        return Error{tr("End the name in one of %1, or name a folder and add --to with one of %2.")
                         .arg(targetEndings(), targetKeys(true)),
                     output};
    }
    for (const Format& target : exportFormats()) {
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
            savePreset(presetOf(inputs.state), output, cache.scratch(), *inputs.assets.model.value);
        !saved)
        return fail(saved.error());
    printResult(output);
    return Done;
}

ExitStatus writeForTarget(const Inputs& inputs, const Format& format, const QString& output,
                          const QString& fallbackName, AssetCache& cache) {
    Progress& progress = HeldSignals::progress();
    const Result<PreparedExport> prepared =
        prepareExport(inputs.state, format, output, {inputs.setPart, fallbackName}, cache, progress);
    if (!prepared)
        return fail(prepared.error());
    for (const QString& loss : prepared->losses)
        printWarnings({{loss}});
    if (const Status written = writeExport(*prepared, progress); !written)
        return fail(written.error());
    for (const QString& file : prepared->paths())
        printResult(QDir::isAbsolutePath(output) ? file : QDir().relativeFilePath(file));
    return Done;
}

ExitStatus runExport(const QCommandLineParser& given) {
    const Result<QString> output = outputPath(given);
    if (!output)
        return fail(output.error());
    const Result<const Format*> target = chooseTarget(given, *output);
    if (!target)
        return fail(target.error());
    if (!*target)
        if (const Status replaceable = checkMatReplaceable(*output); !replaceable)
            return fail(replaceable.error());
    const HeldSignals held;
    AssetCache cache;
    const Result<Inputs> inputs = openInputs(given, cache, false);
    if (!inputs)
        return fail(inputs.error());
    if (!*target)
        return writePreset(*inputs, *output, cache);
    // A folder's files take the material's name, so nameless materials would replace one another.
    const bool needsName = (*target)->extension.isEmpty() && !given.positionalArguments().isEmpty();
    return writeForTarget(
        *inputs, **target, *output,
        needsName ? QFileInfo(absolutePath(given.positionalArguments().front())).completeBaseName()
                  : QString(),
        cache);
}

} // namespace

Command exportCommand() {
    return {"export",
            "[FILE...] -o PATH",
            tr("Saves what the files make as a .mat preset, or for another program."),
            {outputOption("PATH",
                          tr("A file (%1), or a folder for --to %2.").arg(targetEndings(), targetKeys(true))),
             {"to", tr("One of %1. Needed for a folder.").arg(targetKeys()), "FORMAT"},
             setOption()},
            runExport};
}

} // namespace relievo::cli
