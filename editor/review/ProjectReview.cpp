#include "editor/review/ProjectReview.h"

#include "editor/document/ProjectScan.h"
#include "materials/core/Parallel.h"
#include "materials/project/ImportFile.h"

#include <QDir>

#include <numeric>

namespace relievo {

/// What the last pass found, so that the next decodes only what has changed.
struct ProjectReview::Memory {
    struct Entry {
        MapTarget target;
        std::vector<StampedFile> files;
        bool isNormalMap = false;
        std::optional<Error> problem;
    };
    /// An image has a second entry if a mesh has more to say of it.
    QMultiHash<QString, Entry> entries;
    ProjectScan::KnownMeshes meshes;
    std::vector<StampedFile> watched;
};

struct ProjectReview::Inbox {
    std::mutex mutex;
    std::vector<MapReport> reports;
};

struct ProjectReview::Outcome {
    std::shared_ptr<const Memory> memory;
    QSet<QString> normalMaps;
    Warnings problems;
};

class ProjectReview::Pass {
public:
    Pass(const Memory& before, Inbox& inbox, Scratch& scratch, Progress& progress)
        : m_before(before), m_inbox(inbox), m_progress(progress), m_scan(scratch, progress) {}

    Outcome run(const QString& folder) {
        const QString top = projectFolderAbove(folder);
        watch(QDir(top.isEmpty() ? folder : top).filePath(projectFileName));
        m_scan.knownMeshes = m_before.meshes;
        m_scan.add(folder);
        for (const QString& path : m_scan.folders + m_scan.materialFiles)
            watch(path);
        std::vector<std::size_t> places(m_scan.targets.size());
        std::iota(places.begin(), places.end(), 0);
        check(places);
        check(m_scan.readFoundMeshes());
        m_after->meshes = m_scan.knownMeshes;
        Outcome outcome{m_after, {}, m_scan.failures + m_scan.warnings};
        for (const Memory::Entry& entry : std::as_const(m_after->entries)) {
            std::ranges::copy(entry.files, std::back_inserter(m_after->watched));
            if (entry.isNormalMap)
                outcome.normalMaps << entry.target.path;
            if (entry.problem)
                outcome.problems << *entry.problem;
        }
        return outcome;
    }

private:
    void watch(const QString& path) { m_after->watched.push_back({path, fileStamp(path)}); }

    static Memory::Entry entryFor(const MapTarget& target) {
        Memory::Entry entry{target};
        QStringList paths{target.path, importFileOf(target.path)};
        for (const ReliefMap& relief : target.use.reliefs)
            paths << relief.map.path;
        for (const QString& path : paths)
            if (!path.isEmpty())
                entry.files.push_back({path, fileStamp(path)});
        return entry;
    }

    [[nodiscard]] static std::optional<Memory::Entry> known(const Memory& memory,
                                                            const Memory::Entry& entry) {
        for (const Memory::Entry& other : memory.entries.values(entry.target.path))
            if (other.target == entry.target && other.files == entry.files)
                return other;
        return std::nullopt;
    }

    void check(std::vector<std::size_t> places) {
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        std::erase_if(places, [&](std::size_t place) { return m_scan.targets[place].claim == Claim::Other; });
        std::vector<Memory::Entry> entries(places.size());
        std::atomic<int> done = 0;
        parallelRanges(places.size(), 1, [&](std::size_t index, std::size_t) {
            if (m_progress.abandoned)
                return;
            Memory::Entry& entry = entries[index] = entryFor(m_scan.targets[places[index]]);
            const bool wasShownOtherwise = m_redone.contains(entry.target.path);
            if (const auto same = known(*m_after, entry))
                entry = *same;
            else if (const auto earlier = known(m_before, entry); earlier && !wasShownOtherwise)
                entry = *earlier;
            else
                examine(entry);
            m_progress.fraction = float(++done) / float(places.size());
        });
        for (const Memory::Entry& entry : entries) {
            if (!known(m_before, entry))
                m_redone << entry.target.path;
            if (!known(*m_after, entry))
                m_after->entries.insert(entry.target.path, entry);
        }
    }

    void examine(Memory::Entry& entry) {
        const Result<CheckedMap> checked = checkMap(entry.target);
        entry.isNormalMap = checked && checked->isNormalMap;
        if (!checked)
            entry.problem = checked.error();
        if (!entry.isNormalMap)
            return;
        MapReport report = reportOf(entry.target, *checked, ReportPictures::Thumbnail);
        const std::lock_guard lock(m_inbox.mutex);
        m_inbox.reports.push_back(std::move(report));
    }

    const Memory& m_before;
    Inbox& m_inbox;
    Progress& m_progress;
    ProjectScan m_scan;
    std::shared_ptr<Memory> m_after = std::make_shared<Memory>();
    QSet<QString> m_redone;
};

ProjectReview::ProjectReview() {
    m_delivery.setInterval(150);
    connect(&m_delivery, &QTimer::timeout, this, &ProjectReview::deliver);
    // Not the system's watches, of which a large project would need more than there are.
    m_poll.setInterval(1000);
    connect(&m_poll, &QTimer::timeout, this, &ProjectReview::lookForChanges);
    connect(&m_job, &BackgroundJob::failed, this, &ProjectReview::failed);
}

void ProjectReview::open(const QString& folder) {
    m_folder = folder.isEmpty() ? folder : absolutePath(folder);
    m_memory = std::make_shared<Memory>();
    m_scratch = std::make_shared<Scratch>();
    m_problems.clear();
    m_job.abandon();
    m_polling.abandon();
    m_poll.stop();
    m_delivery.stop();
    if (!folder.isEmpty())
        refresh();
    Q_EMIT opened();
}

void ProjectReview::refresh() {
    if (m_job.isRunning()) // the list may be ahead of the memory by now
        m_memory = std::make_shared<Memory>();
    m_inbox = std::make_shared<Inbox>();
    m_delivery.start();
    m_poll.stop();
    m_job.start([folder = m_folder, memory = m_memory, inbox = m_inbox, scratch = m_scratch](
                    Progress& progress) { return Pass(*memory, *inbox, *scratch, progress).run(folder); },
                [this](const Outcome& outcome) {
                    deliver();
                    m_delivery.stop();
                    m_poll.start();
                    m_memory = outcome.memory;
                    m_problems = outcome.problems;
                    Q_EMIT finished(outcome.normalMaps);
                });
}

void ProjectReview::deliver() {
    std::unique_lock lock(m_inbox->mutex);
    const std::vector<MapReport> reports = std::exchange(m_inbox->reports, {});
    lock.unlock();
    Q_EMIT checked(reports);
}

void ProjectReview::lookForChanges() {
    if (m_polling.isRunning())
        return;
    m_polling.start([memory = m_memory](
                        Progress&) { return std::ranges::any_of(memory->watched, &StampedFile::hasChanged); },
                    [this](bool hasChanged) {
                        if (hasChanged && !isBusy())
                            refresh();
                    });
}

std::optional<Convention> ProjectReview::convention() const {
    const QString top = m_folder.isEmpty() ? m_folder : projectFolderAbove(m_folder);
    Warnings reported;
    const Result<ProjectSettings> settings =
        top.isEmpty() ? ProjectSettings() : ProjectSettings::read(top, reported);
    return settings ? settings->convention() : std::nullopt;
}

Status ProjectReview::changeSettings(const QString& folder,
                                     const std::function<void(ProjectSettings&)>& change) {
    const QString top = projectFolderAbove(folder);
    Warnings reported;
    Result<ProjectSettings> settings = ProjectSettings::read(top.isEmpty() ? m_folder : top, reported);
    if (!settings)
        return settings.error();
    change(*settings);
    Status written = settings->write();
    refresh();
    return written;
}

Status ProjectReview::setConvention(std::optional<Convention> convention) {
    return changeSettings(m_folder, [&](ProjectSettings& settings) { settings.setConvention(convention); });
}

Status ProjectReview::setAccepted(const QString& path, const QString& code, bool isAccepted) {
    return changeSettings(QFileInfo(path).path(), [&](ProjectSettings& settings) {
        QStringList codes = settings.acceptedFor(path);
        codes.removeAll(code);
        settings.setAccepted(path, isAccepted ? codes << code : codes);
    });
}

} // namespace relievo
