#include "materials/project/BatchFix.h"

#include "materials/core/Files.h"
#include "materials/core/Parallel.h"
#include "materials/image/ImageEncoder.h"
#include "materials/project/Backup.h"
#include "materials/project/ImportFile.h"
#include "materials/project/MapCheck.h"

#include <QDir>
#include <QMap>
#include <QSet>

namespace relievo {
namespace {

class BatchFixer {
public:
    BatchFixer(const BatchOptions& options, std::span<const MapTarget> targets)
        : m_options(options), m_backup(options.top) {
        for (const MapTarget& target : options.outputFolder.isEmpty() ? targets.first(0) : targets)
            m_sources << fileKey(target.path);
    }

    struct Outcome {
        std::optional<FixedMap> map;
        Warnings warnings;
        Warnings failures;
    };

    Outcome fix(MapTarget target) {
        const MapUse stated = target.use;
        target.use.require(m_options.fix.to);
        const StampedFile source{target.path, fileStamp(target.path)};
        const Result<CheckedMap> checked = checkMap(target);
        Outcome outcome;
        if (!checked)
            (target.isOptional ? outcome.warnings : outcome.failures) << checked.error();
        if (!checked || !checked->isNormalMap)
            return outcome;
        FixedMap& map = outcome.map.emplace(
            FixedMap{target.shownAs, planBatchFix(target, checked->diagnosis, m_options)});
        for (const QString& doubt : doubtsAbout(map.plan, checked->diagnosis, stated))
            outcome.warnings << Error{doubt, target.shownAs};
        if (map.plan.isEmpty())
            return outcome;
        if (const QString obstacle = obstacleFor(target); !obstacle.isEmpty()) {
            outcome.warnings << Error{obstacle, target.shownAs};
            map.plan = {.remaining = checked->diagnosis.findings};
        } else if (const Status written = write(source, *checked->image, map, outcome.warnings); !written) {
            outcome.failures << written.error();
            map.plan = {.remaining = checked->diagnosis.findings};
        }
        return outcome;
    }

    [[nodiscard]] QString backup() const { return m_backup.folder(); }

private:
    [[nodiscard]] QStringList doubtsAbout(const FixPlan& plan, const Diagnosis& diagnosis,
                                          const MapUse& stated) const {
        QStringList doubts;
        if (m_options.fix.to && !plan.convention && diagnosis.kind == MapKind::TangentNormals &&
            !findFault(plan.remaining, Fault::Flat))
            doubts << tr(
                "Neither the pixels nor the name tell which way green points, so it stays. Add --from.");
        if (m_options.fix.from && plan.convention && plan.convention != m_options.fix.from &&
            !plan.derivesNormals)
            doubts << tr("Its pixels surely say %1, so --from was not followed. To force it, fix this map by "
                         "itself.")
                          .arg(conventionLabel(*plan.convention));
        if (plan.flipsGreen && plan.convention && stated.expected == plan.convention)
            doubts << tr("Its name, its material or its project still says %1. Change that too.")
                          .arg(conventionLabel(*plan.convention));
        return doubts;
    }

    [[nodiscard]] QString obstacleFor(const MapTarget& target) const {
        if (target.isPacked)
            return tr(
                "It lies inside a mesh or zip, so it was not fixed. Fix its source, and export that again.");
        if (target.use.repairs != NormalRepairs())
            return tr("A preset repairs this map, and would repair a fixed file again. Save a fixed copy "
                      "from that preset.");
        const QString throughLinks =
            resolvedPath(QFileInfo(target.path).path()) + '/' + fileName(target.path);
        if (!isInsideFolder(target.path, m_options.top) ||
            (m_options.outputFolder.isEmpty() && !isInsideFolder(throughLinks, resolvedPath(m_options.top))))
            return tr("It lies outside the folder, so it was not fixed. Fix it by itself.");
        return {};
    }

    Status write(const StampedFile& source, const Image& image, FixedMap& map, Warnings& warnings) try {
        const bool isInPlace = m_options.outputFolder.isEmpty();
        QString path = placeOf(source.path);
        if (map.plan.changesPixels) {
            if (!storedDepth(image.depth(), path)) {
                if (isInPlace)
                    return Error{
                        tr("Relievo cannot write this format, so the file stays. Fix it to another folder, "
                           "where it becomes a PNG."),
                        source.path};
                path += ".png";
            }
            if (fileExtension(path).startsWith("jp"))
                warnings << Error{tr("It is a JPEG, which loses a little each time that it is saved."), path};
            const Result<QByteArray> bytes =
                m_options.isDryRun ? QByteArray() : encodeImage(applyFix(image, map.plan), path);
            if (isInPlace && source.hasChanged())
                return Error{tr("It changed while it was being fixed, so it stays. Try again."), path};
            if (Status stored = store(path, bytes, map); !stored)
                return stored;
        }
        const QString importFile = importFileOf(source.path);
        return map.plan.fixesImportFile
                   ? store(path + importFile.mid(source.path.size()), importFileForNormals(importFile), map)
                   : success;
    } catch (const std::bad_alloc&) {
        return outOfMemory(source.path);
    }

    [[nodiscard]] QString placeOf(const QString& path) const {
        return m_options.outputFolder.isEmpty()
                   ? path
                   : QDir(m_options.outputFolder).filePath(QDir(m_options.top).relativeFilePath(path));
    }

    Status store(const QString& path, const Result<QByteArray>& bytes, FixedMap& map) {
        if (m_sources.contains(fileKey(path)))
            return Error{tr("This is one of the originals, so no fixed copy was put in its place. Choose "
                            "another folder."),
                         path};
        Status stored = !bytes                             ? bytes.error()
                        : m_options.isDryRun               ? success
                        : m_options.outputFolder.isEmpty() ? m_backup.replace(path, *bytes)
                                                           : writeFileAndFolders(path, *bytes);
        if (stored)
            map.written << path;
        return stored;
    }

    const BatchOptions& m_options;
    Backup m_backup;
    /// Which no copy may replace.
    QSet<QString> m_sources;
};

} // namespace

int BatchResult::changedCount() const {
    return int(std::ranges::count_if(maps, [](const FixedMap& map) { return !map.written.isEmpty(); }));
}

int BatchResult::faultyCount() const {
    return int(std::ranges::count_if(maps, [](const FixedMap& map) { return hasError(map.plan.remaining); }));
}

FixPlan planBatchFix(const MapTarget& target, const Diagnosis& diagnosis, const BatchOptions& options) {
    FixOptions fix = options.fix;
    if (diagnosis.verdict.certainty == Certainty::Sure) // among many maps, some are right already
        fix.from.reset();
    if (options.followsProject && !fix.to && findFault(diagnosis.findings, Fault::ConventionMismatch))
        fix.to = target.use.shipped ? target.use.shipped : target.use.expected;
    if (target.accepted.contains(Finding{Fault::ConventionMismatch}.code()))
        fix.to.reset();
    return planFix(diagnosis, target.use, target.path, fix);
}

BatchResult fixMaps(std::span<const MapTarget> targets, const BatchOptions& options, Progress& progress) {
    if (!options.outputFolder.isEmpty() && fileKey(options.outputFolder) == fileKey(options.top))
        return {.failures = {{tr("This is the folder of the originals. Fix in place, which keeps a backup, "
                                 "or choose another."),
                              options.outputFolder}}};
    BatchFixer fixer(options, targets);
    std::vector<BatchFixer::Outcome> outcomes(targets.size());
    std::atomic<int> done = 0;
    // A file that is reached twice, through a link or by two materials, must not be flipped twice, nor read
    // while it is replaced.
    QMap<QString, std::vector<std::size_t>> namesByFile;
    for (std::size_t index = 0; index < targets.size(); ++index)
        namesByFile[fileKey(targets[index].path)].push_back(index);
    const QList<std::vector<std::size_t>> files = namesByFile.values();
    parallelRanges(files.size(), 1, [&](std::size_t file, std::size_t) {
        for (const std::size_t index : files[qsizetype(file)]) {
            if (!progress.abandoned)
                outcomes[index] = fixer.fix(targets[index]);
            if (outcomes[index].map)
                break;
        }
        progress.fraction = float(++done) / float(files.size());
    });
    BatchResult result{.backup = fixer.backup()};
    for (BatchFixer::Outcome& outcome : outcomes) {
        if (outcome.map)
            result.maps.push_back(std::move(*outcome.map));
        result.warnings << outcome.warnings;
        result.failures << outcome.failures;
    }
    return result;
}

} // namespace relievo
