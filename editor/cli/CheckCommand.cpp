#include "editor/cli/CheckTargets.h"
#include "editor/cli/HeldSignals.h"
#include "editor/cli/ImageCommands.h"
#include "materials/core/Parallel.h"
#include "materials/image/ImageFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace relievo::cli {
namespace {

struct MapReport {
    QString shownAs;
    Diagnosis diagnosis;
};

/// Reads and judges the maps side by side. Those that cannot be read go to the targets' failures or warnings.
std::vector<MapReport> checkMaps(CheckTargets& targets) {
    std::vector<Result<Diagnosis>> results(targets.maps.size(), Error());
    parallelRanges(results.size(), 1, [&](std::size_t index, std::size_t) {
        if (HeldSignals::progress().abandoned)
            return;
        if (const Result<Image> image = readImage(targets.maps[index].path))
            results[index] = diagnose(*image, targets.maps[index].use);
        else
            results[index] = image.error();
    });
    std::vector<MapReport> reports;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const MapTarget& map = targets.maps[i];
        if (!results[i])
            (map.isOptional ? targets.warnings : targets.failures) << results[i].error();
        else if (map.isGuess && (results[i]->kind == MapKind::Color || results[i]->kind == MapKind::Height))
            printMessage(
                tr("%1: left out. Neither its name nor its pixels are a normal map's.").arg(map.shownAs));
        else
            reports.push_back({map.shownAs, *results[i]});
    }
    return reports;
}

QJsonArray toJson(const Findings& findings) {
    QJsonArray array;
    for (const Finding& finding : findings)
        array << QJsonObject{{"code", finding.code()},
                             {"severity", severityKey(finding.severity)},
                             {"title", finding.title},
                             {"message", finding.message}};
    return array;
}

void printJson(const std::vector<MapReport>& maps, const std::vector<MeshReport>& meshes) {
    QJsonArray mapArray;
    for (const auto& [file, diagnosis] : maps)
        mapArray << QJsonObject{{"file", file},
                                {"convention", conventionKey(diagnosis.verdict.convention)},
                                {"confidence", std::round(1000 * diagnosis.verdict.confidence) / 1000},
                                {"findings", toJson(diagnosis.findings)}};
    QJsonArray meshArray;
    for (const auto& [file, findings] : meshes)
        meshArray << QJsonObject{{"file", file}, {"findings", toJson(findings)}};
    QJsonObject report{{"maps", mapArray}};
    if (!meshArray.isEmpty())
        report["meshes"] = meshArray;
    printResult(QString::fromUtf8(QJsonDocument(report).toJson().trimmed()));
}

void printFindings(const QString& heading, const Findings& findings) {
    printResult(heading);
    for (const Finding& finding : findings)
        printResult(QString("  %1: %2 [%3]\n    %4")
                        .arg(severityKey(finding.severity), finding.title, finding.code(), finding.message));
}

void printText(const std::vector<MapReport>& maps, const std::vector<MeshReport>& meshes) {
    for (const auto& [file, diagnosis] : maps) {
        const auto& [convention, confidence, score] = diagnosis.verdict;
        printFindings(convention
                          ? tr("%1: %2, confidence %3")
                                .arg(file, conventionLabel(*convention), QString::number(confidence, 'f', 3))
                          : tr("%1: convention unknown").arg(file),
                      diagnosis.findings);
    }
    for (const auto& [file, findings] : meshes)
        printFindings((findings.empty() ? tr("%1: mesh, nothing found") : tr("%1: mesh")).arg(file),
                      findings);
}

ExitStatus runCheck(const QCommandLineParser& given) {
    if (given.positionalArguments().isEmpty())
        return fail({tr("Name the normal maps, folders, presets or meshes to check.")});
    const auto expected = conventionOption(given, "expect");
    if (!expected)
        return fail(expected.error());
    const HeldSignals held;
    Scratch scratch;
    CheckTargets targets = findCheckTargets(given.positionalArguments(), scratch);
    for (MapTarget& map : targets.maps)
        map.use.expected = *expected ? *expected : map.use.expected;
    const std::vector<MapReport> maps = checkMaps(targets);
    if (HeldSignals::progress().abandoned)
        return BadInput;

    const bool isEmpty = maps.empty() && targets.meshes.empty();
    if (isEmpty && targets.failures.isEmpty())
        targets.warnings << Error{
            tr("No normal map was found. To check an image whatever it holds, name it.")};
    if (!isEmpty || targets.failures.isEmpty())
        (given.isSet("json") ? printJson : printText)(maps, targets.meshes);
    printWarnings(targets.warnings);
    for (const Error& failure : targets.failures)
        fail(failure);
    if (!targets.failures.isEmpty())
        return BadInput;
    const auto isFaulty = [](const MapReport& map) { return hasError(map.diagnosis.findings); };
    return std::any_of(maps.begin(), maps.end(), isFaulty) ? CheckFoundError : Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            "FILE...",
            tr("Says what is wrong with normal maps: images, or those of folders, zips, presets and meshes."),
            {{"json", tr("Prints the report as JSON.")},
             {"expect", tr("The convention required; by default the material's or the name's."),
              "opengl|directx"}},
            runCheck};
}

} // namespace relievo::cli
