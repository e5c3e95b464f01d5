#include "editor/cli/FindingsOutput.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "editor/document/Formats.h"
#include "editor/document/ProjectScan.h"
#include "materials/core/Files.h"
#include "materials/image/ImageEncoder.h"
#include "materials/project/Backup.h"
#include "materials/project/BatchFix.h"
#include "materials/textureset/TextureName.h"

#include <QDir>

namespace relievo::cli {
namespace {

/// What would make `check` disagree with the result.
Warnings conventionDoubts(const Diagnosis& diagnosis, std::optional<Convention> from,
                          std::optional<Convention> written, const QString& path, const QString& output) {
    Warnings warnings;
    if (const std::optional<Convention> seen = diagnosis.verdict.convention; seen && from && seen != from)
        warnings << Error{tr("Its pixels say %1, but --from was followed.").arg(conventionLabel(*seen)),
                          path};
    if (const std::optional<Convention> named = readTextureName(output).convention;
        named && written && named != written)
        warnings << Error{tr("Its name says %1, but it holds %2. Rename it, or use --to %3.")
                              .arg(conventionLabel(*named), conventionLabel(*written), conventionKey(named)),
                          output};
    return warnings;
}

void printFixesAsJson(const BatchResult& result, bool isDryRun) {
    QJsonArray maps;
    for (const FixedMap& map : result.maps)
        maps << QJsonObject{{"file", map.shownAs},
                            {"written", QJsonArray::fromStringList(map.written)},
                            {"flipped_green", map.plan.flipsGreen},
                            {"fixed", findingsAsJson(map.plan.fixed)},
                            {"remaining", findingsAsJson(map.plan.remaining)}};
    printJson({{"maps", maps},
               {"dry_run", isDryRun},
               {"backup", result.backup.isEmpty() ? QJsonValue() : result.backup}});
}

void printFixesAsText(const BatchResult& result, bool isDryRun) {
    for (const FixedMap& map : result.maps) {
        Findings errors = map.plan.remaining;
        std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
        if (map.written.isEmpty() && errors.empty())
            continue;
        printResult(map.shownAs + (isDryRun ? tr(" (dry run)") : QString()));
        for (const QString& step : map.plan.steps())
            printResult("  " + step);
        printFindings(errors);
    }
    printResult((isDryRun ? tr("Total: %1 of %2 normal maps would change, and %3 would still have errors.")
                          : tr("Total: %1 of %2 normal maps changed, and %3 still have errors."))
                    .arg(result.changedCount())
                    .arg(result.maps.size())
                    .arg(result.faultyCount()));
    if (!result.backup.isEmpty())
        printResult(
            tr("The originals are in %1. To put them back, give that folder to: relievo-cli fix --restore")
                .arg(QDir::toNativeSeparators(result.backup)));
}

ExitStatus fixOne(const QString& path, const QString& output, FixOptions options,
                  const QCommandLineParser& given) {
    MapTarget target = ProjectIndex().describe(absolutePath(path));
    target.claim = Claim::Certain;
    target.use = {.reliefs = target.use.reliefs}; // the copy has no import file, and may be for any project
    target.accepted.clear();
    const Result<CheckedMap> checked = checkMap(target);
    if (!checked)
        return fail({checked.error().cause, path});
    const Diagnosis& diagnosis = checked->diagnosis;
    if (diagnosis.kind == MapKind::Color || diagnosis.kind == MapKind::ObjectNormals)
        return fail({tr("This cannot be fixed. %1").arg(diagnosis.findings.front().message), path});
    options.fixesNotes = true;
    const FixPlan plan = planFix(diagnosis, target.use, path, options);
    if (options.to && !plan.convention)
        return fail({tr("Neither the pixels nor the name tell which way green points. Add --from opengl or "
                        "--from directx."),
                     path});
    const Result<Depth> depth = storedDepth(checked->image->depth(), output);
    if (!depth)
        return fail(depth.error());
    const bool isDryRun = given.isSet("dry-run");
    if (!isDryRun)
        if (const ExitStatus status =
                writeResult(applyFix(*checked->image, plan), *depth, false, output, !given.isSet("json"));
            status != Done)
            return status;
    if (given.isSet("json") || isDryRun)
        (given.isSet("json") ? printFixesAsJson : printFixesAsText)({{{path, plan, {output}}}}, isDryRun);
    else
        printMessage(plan.isEmpty() ? tr("Nothing was fixed.") : plan.steps().join('\n'));
    Warnings warnings =
        conventionDoubts(diagnosis, options.from, options.to ? options.to : plan.convention, path, output);
    for (const Finding& finding : plan.remaining)
        if (finding.severity == Severity::Error)
            warnings << Error{tr("This remains: %1. %2").arg(finding.title, finding.message), path};
    printWarnings(warnings);
    return Done;
}

/// The innermost folder that holds them all.
QString commonFolder(const QStringList& paths) {
    QString top = absolutePath(paths.front());
    const auto holds = [&](const QString& path) {
        return absolutePath(path) == top || isInsideFolder(absolutePath(path), top);
    };
    while (!(QFileInfo(top).isDir() && std::ranges::all_of(paths, holds)) && QFileInfo(top).path() != top)
        top = QFileInfo(top).path();
    return top;
}

ExitStatus fixMany(const QCommandLineParser& given, const FixOptions& fix) {
    const QStringList arguments = given.positionalArguments();
    const BatchOptions options{.fix = fix,
                               .top = commonFolder(arguments),
                               .outputFolder = given.value("output"),
                               .isDryRun = given.isSet("dry-run")};
    if (!QFileInfo(options.outputFolder).isDir() && kindByExtension(options.outputFolder) == FileKind::Image)
        return fail({tr("Several maps cannot go into one image. Name a folder after -o.")});
    const HeldSignals held;
    Scratch scratch;
    ProjectScan scan(scratch, HeldSignals::progress());
    scan.skippedFolder = options.outputFolder.isEmpty() ? QString() : absolutePath(options.outputFolder);
    for (const QString& argument : arguments)
        scan.add(argument);
    scan.readFoundMeshes();
    // Settings that cannot be read might have told it to leave files alone.
    const bool lacksSettings = std::ranges::any_of(
        scan.failures, [](const Error& error) { return fileName(error.file) == projectFileName; });
    const BatchResult result =
        lacksSettings ? BatchResult() : fixMaps(scan.targets, options, HeldSignals::progress());
    const Warnings failures = scan.failures + result.failures;
    if (!result.maps.empty() || failures.isEmpty())
        (given.isSet("json") ? printFixesAsJson : printFixesAsText)(result, options.isDryRun);
    printWarnings(scan.warnings + result.warnings);
    for (const Error& failure : failures)
        fail(failure);
    if (const Status flushed = flushResults();
        !flushed) // a signal ends the program, and the backup must be named
        return BadInput;
    return !failures.isEmpty() ? BadInput : result.faultyCount() > 0 ? CheckFoundError : Done;
}

ExitStatus restore(const QString& folder) {
    const HeldSignals held;
    const Result<Restored> restored = restoreBackup(folder);
    if (!restored)
        return fail(restored.error());
    for (const QString& path : restored->files)
        printResult(path);
    printMessage(restored->backup.isEmpty() ? tr("Files put back: %1.").arg(restored->files.size())
                                            : tr("Files put back: %1. What they replaced is in %2.")
                                                  .arg(QString::number(restored->files.size()),
                                                       QDir::toNativeSeparators(restored->backup)));
    for (const Error& failure : restored->failures)
        fail(failure);
    return restored->failures.isEmpty() ? Done : BadInput;
}

ExitStatus runFix(const QCommandLineParser& given) {
    const QStringList arguments = given.positionalArguments();
    if (given.isSet("restore"))
        return arguments.isEmpty() && given.optionNames().size() == 1
                   ? restore(given.value("restore"))
                   : fail({tr("--restore takes a backup folder, and nothing else.")});
    if (arguments.isEmpty())
        return fail({tr("Name the normal maps or folders to fix.")});
    const QString output = given.value("output");
    if (given.isSet("in-place") && given.isSet("output"))
        return fail({tr("Choose either -o or --in-place.")});
    if (output.isEmpty() && !given.isSet("in-place") && !given.isSet("dry-run"))
        return fail({tr("Say where the result goes, with -o or --in-place.")});
    const auto to = conventionOption(given, "to");
    const auto from = conventionOption(given, "from");
    if (!to || !from)
        return fail(to ? from.error() : to.error());
    const bool isFolderWanted = output.isEmpty() || QDir::fromNativeSeparators(output).endsWith('/') ||
                                (QFileInfo(output).isDir() && kindByExtension(output) != FileKind::Image);
    if (arguments.size() == 1 && !QFileInfo(arguments.front()).isDir() && !isFolderWanted)
        return fixOne(arguments.front(), output, {*to, *from}, given);
    return fixMany(given, {*to, *from});
}

} // namespace

Command fixCommand() {
    return {
        "fix",
        "FILE... (-o IMAGE | -o FOLDER | --in-place)",
        tr("Fixes normal maps' errors and vector length, keeping their precision and alpha."),
        {outputOption("PATH",
                      tr("A .png, .tga, .tif, .exr or .jpg file, or a folder for the files that change.")),
         {"in-place", tr("Replaces the files, after copying them to a backup folder.")},
         {"to", tr("The convention to write. Without it, green stays as it is."), "opengl|directx"},
         {"from", tr("The sources' convention, if not what their pixels or names say."), "opengl|directx"},
         {"dry-run", tr("Says what would change, and writes nothing.")},
         {"json", tr("Prints what was done as JSON.")},
         {"restore", tr("Puts back the files of a backup folder."), "BACKUP"}},
        runFix};
}

} // namespace relievo::cli
