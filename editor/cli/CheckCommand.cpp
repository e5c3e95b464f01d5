#include "editor/cli/FindingsOutput.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "editor/document/ProjectScan.h"
#include "materials/core/Files.h"
#include "materials/core/Parallel.h"

namespace relievo::cli {
namespace {

/// Side by side. Maps that cannot be read go to the scan's failures or warnings.
std::vector<MapReport> checkMaps(ProjectScan& scan, ReportPictures pictures) {
    std::vector<Result<std::optional<MapReport>>> results(scan.targets.size(), std::optional<MapReport>());
    parallelRanges(results.size(), 1, [&](std::size_t index, std::size_t) {
        if (HeldSignals::progress().abandoned)
            return;
        if (const Result<CheckedMap> checked = checkMap(scan.targets[index]); !checked)
            results[index] = checked.error();
        else if (checked->isNormalMap)
            results[index] = std::optional(reportOf(scan.targets[index], *checked, pictures));
    });
    std::vector<MapReport> reports;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const MapTarget& target = scan.targets[i];
        if (!results[i])
            (target.isOptional ? scan.warnings : scan.failures) << results[i].error();
        else if (std::optional<MapReport>& report = *results[i])
            reports.push_back(std::move(*report));
        else if (target.claim >= Claim::Hinted)
            printMessage(
                tr("%1: left out. Despite its name, it seems to be no normal map. To check it, name it.")
                    .arg(target.shownAs));
    }
    return reports;
}

void printAsJson(const std::vector<MapReport>& maps, const ProjectScan& scan) {
    QJsonArray mapArray;
    for (const MapReport& map : maps) {
        const Verdict& verdict = map.diagnosis.verdict;
        mapArray << QJsonObject{{"file", map.target.shownAs},
                                {"width", map.size.width()},
                                {"height", map.size.height()},
                                {"convention", conventionKey(verdict.convention)},
                                {"confidence", verdict.confidence()},
                                {"evidence", QJsonArray::fromStringList(verdict.evidence)},
                                {"reason", verdict.reason},
                                {"findings", findingsAsJson(map.diagnosis.findings)},
                                {"accepted", findingsAsJson(map.accepted)}};
    }
    QJsonArray meshArray;
    for (const auto& [file, findings] : scan.meshes)
        meshArray << QJsonObject{{"file", file}, {"findings", findingsAsJson(findings)}};
    QJsonObject report{{"maps", mapArray}};
    if (!meshArray.isEmpty())
        report["meshes"] = meshArray;
    printJson(report);
}

void printAsText(const std::vector<MapReport>& maps, const ProjectScan& scan) {
    for (const MapReport& map : maps) {
        const Verdict& verdict = map.diagnosis.verdict;
        printResult(verdict.convention ? tr("%1: %2, confidence %3")
                                             .arg(map.target.shownAs, conventionLabel(*verdict.convention),
                                                  QString::number(verdict.confidence(), 'f', 3))
                                       : tr("%1: convention unknown").arg(map.target.shownAs));
        if (verdict.certainty != Certainty::Sure && !verdict.reason.isEmpty())
            printResult("  " + verdict.reason);
        printFindings(map.diagnosis.findings);
    }
    for (const auto& [file, findings] : scan.meshes) {
        printResult((findings.empty() ? tr("%1: mesh, nothing found") : tr("%1: mesh")).arg(file));
        printFindings(findings);
    }
    printResult(
        tr("Total: %1 Meshes: %2. Unreadable: %3.")
            .arg(totalsOf(maps), QString::number(scan.meshes.size()), QString::number(scan.failures.size())));
}

ExitStatus runCheck(const QCommandLineParser& given) {
    if (given.positionalArguments().isEmpty())
        return fail({tr("Name the normal maps, folders, presets or meshes to check.")});
    const auto expected = conventionOption(given, "expect");
    if (!expected)
        return fail(expected.error());
    const QString page = given.value("report");
    if (given.isSet("report") && !fileExtension(page).startsWith("htm"))
        return fail({tr("--report takes the name of a page that ends in .html.")});
    const HeldSignals held;
    Scratch scratch;
    ProjectScan scan(scratch, HeldSignals::progress());
    for (const QString& argument : given.positionalArguments())
        scan.add(argument);
    scan.readFoundMeshes();
    for (MapTarget& target : scan.targets)
        target.use.require(*expected);
    const std::vector<MapReport> maps =
        checkMaps(scan, page.isEmpty() ? ReportPictures::None : ReportPictures::Both);
    if (HeldSignals::progress().abandoned)
        return BadInput;

    const bool isEmpty = maps.empty() && scan.meshes.empty();
    if (isEmpty && scan.failures.isEmpty())
        scan.warnings << Error{tr("No normal map was found. To check an image whatever it holds, name it.")};
    if (!isEmpty || scan.failures.isEmpty())
        (given.isSet("json") ? printAsJson : printAsText)(maps, scan);
    if (!page.isEmpty()) {
        const QString title =
            tr("Normal maps of %1").arg(fileName(absolutePath(given.positionalArguments().front())));
        if (const Status written =
                writeFile(page, reportPage(title, maps, scan.meshes, scan.failures + scan.warnings));
            !written)
            scan.failures << written.error();
    }
    printWarnings(scan.warnings);
    for (const Error& failure : scan.failures)
        fail(failure);
    if (!scan.failures.isEmpty())
        return BadInput;
    const auto isFaulty = [](const MapReport& map) { return hasError(map.diagnosis.findings); };
    return std::any_of(maps.begin(), maps.end(), isFaulty) ? CheckFoundError : Done;
}

} // namespace

Command checkCommand() {
    return {
        "check",
        "FILE...",
        tr("Says what is wrong with normal maps: images, or those of projects, zips, presets and meshes."),
        {{"json", tr("Prints the report as JSON.")},
         {"expect", tr("The convention required; by default the project's, the material's or the name's."),
          "opengl|directx"},
         {"report", tr("Also writes the report as one page with pictures."), "PAGE.html"}},
        runCheck};
}

} // namespace relievo::cli
