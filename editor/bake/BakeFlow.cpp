#include "editor/bake/BakeFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"

#include <QFileInfo>
#include <QUndoStack>

namespace relievo {
namespace {

/// Long enough for a slider's drag not to start a bake at each step.
constexpr int settleMs = 80;

BakeRecipe withoutOutput(BakeRecipe recipe) {
    recipe.output.clear();
    return recipe;
}

} // namespace

BakeFlow::BakeFlow(Document& document, LiveAssets& live, const Dialogs& dialogs, const Messages& messages)
    : m_document(document), m_live(live), m_dialogs(dialogs), m_messages(messages) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(settleMs);
    connect(&m_delay, &QTimer::timeout, this, &BakeFlow::followDocument);
    document.onChange(Change::Mesh | Change::Scene | Change::File, this, [this] {
        if (m_wanted.recipe.isOn || m_document.state().preview.bake.isOn)
            m_delay.start();
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        m_editIndex = 0;
        bake();
    });
    connect(&live, &LiveAssets::loaded, this, [this] {
        if (m_stage == Stage::Done && !m_live.job().isRunning()) { // the files have taken over
            m_step.preview.dropMaps();
            Q_EMIT changed();
        }
    });
}

void BakeFlow::followDocument() {
    const Preview& preview = m_document.state().preview;
    const Wanted wanted =
        preview.bake.isOn && isFileSource(preview.mesh) ? Wanted{preview.mesh, preview.bake} : Wanted();
    const Wanted before = std::exchange(m_wanted, wanted);
    const bool isSame =
        wanted.mesh == before.mesh && withoutOutput(wanted.recipe) == withoutOutput(before.recipe);
    const bool isJustOpened = m_document.history().count() == 0;
    if (isSame && !(isJustOpened && wanted != before)) {
        // A save has moved the maps, or given them a place.
        if (const QString output = savedOutput();
            !output.isEmpty() && output != m_output && wanted.recipe.isOn) {
            for (BakedFile& file : m_step.files)
                file.path = output + file.ending;
            m_output = output;
            m_stage == Stage::Reading || m_stage == Stage::Baking ? bake() : setStage(m_stage);
        }
        return;
    }
    m_messages.notices().dismiss("bake");
    m_job.abandon();
    if (wanted.mesh != before.mesh || isJustOpened) {
        m_step = {};
        m_shown = wanted.recipe.output.isEmpty() ? BakeRecipe() : wanted.recipe;
        m_output = savedOutput();
    }
    m_editIndex = m_document.history().index();
    followFiles();
    setStage(Stage::Idle);
    if (!wanted.recipe.isOn)
        return;
    if (isJustOpened)
        return offerToBake();
    bake();
    if (wanted.mesh != before.mesh)
        Q_EMIT begun();
}

QString BakeFlow::savedOutput() const {
    const QString& path = m_document.path();
    return path.isEmpty() || isOutputOf(path, m_wanted.recipe.output) ? m_wanted.recipe.output
                                                                      : outputBeside(path);
}

void BakeFlow::bakeAndShow() {
    m_shown = {};
    m_editIndex = 0;
    bake();
}

void BakeFlow::followFiles() {
    m_watcher.setFiles(m_wanted.recipe.isOn
                           ? QStringList{m_wanted.mesh} + m_wanted.recipe.meshFiles() + m_step.bake.files
                           : QStringList());
}

/// Opening a preset writes nothing.
void BakeFlow::offerToBake() {
    m_job.start(
        [wanted = m_wanted, used = sourceFiles(m_document.state(), nullptr)](Progress&) {
            const auto isLost = [&](const QString& path) {
                return path.startsWith(wanted.recipe.output + '_') && !QFile::exists(path);
            };
            return std::ranges::any_of(used, isLost) || isBakeOutdated(wanted.recipe, wanted.mesh);
        },
        [this](bool isOutdated) {
            if (isOutdated)
                m_messages.notices().post(
                    "bake", {Notice::Warning,
                             tr("The baked maps are missing, or older than the meshes or the recipe."),
                             {},
                             {{tr("Bake again"), [this] { bake(); }}}});
            Q_EMIT changed();
        });
}

void BakeFlow::bake() {
    if (!m_wanted.recipe.isOn)
        return;
    m_messages.notices().dismiss("bake");
    if (!savedOutput().isEmpty()) {
        m_output = savedOutput();
    } else if (!m_live.cache().scratch().holds(m_output)) {
        const Result<QString> folder = m_live.cache().scratch().newFolder();
        if (!folder)
            return fail(folder.error());
        const QString stem = BakeName(QFileInfo(m_wanted.mesh).completeBaseName()).stem;
        m_output = *folder + '/' + safeFileName(stem.isEmpty() ? "baked" : stem);
    }
    read(true);
}

void BakeFlow::inspect() {
    if (m_wanted.recipe.isOn && m_stage == Stage::Idle && !m_step.bake.baker && !isBusy())
        read(false);
}

void BakeFlow::cancel() {
    m_job.abandon();
    m_step.preview.dropMaps();
    setStage(Stage::Stopped);
}

void BakeFlow::read(bool bakes) {
    const auto work = [wanted = m_wanted, previous = m_step.bake, output = m_output,
                       &cache = m_live.cache()](Progress& progress) -> Result<Step> {
        const Result<PreparedBake> bake = prepareBake(wanted.mesh, wanted.recipe, previous, cache, progress);
        if (!bake)
            return bake.error();
        Step step{*bake, std::make_shared<Mesh>(bake->baker->projection().shell()),
                  filesAtOutput(*bake, output)};
        for (const BakedFile& file : step.files)
            if (!isBakesOwn(file))
                step.foreignFiles << fileName(file.path);
        step.report.emplace(*bake->baker);
        return step;
    };
    m_job.start(work, [this, bakes](Result<Step> step) {
        if (!step)
            return fail(step.error());
        if (step->bake.low == m_step.bake.low)
            step->preview = m_step.preview;
        m_step = std::move(*step);
        followFiles();
        bakes ? bakeCoarsely(0) : setStage(Stage::Idle);
    });
    setStage(Stage::Reading);
}

void BakeFlow::bakeCoarsely(std::size_t level) {
    const std::vector<Baker::Quality> qualities = coarseQualities(*m_step.bake.baker);
    if (level == qualities.size())
        return bakeInFull();
    const auto work = [step = m_step, quality = qualities[level]](Progress& progress) -> Result<Step> {
        Step next = step;
        const Baker& baker = *next.bake.baker;
        next.preview = {};
        next.report.emplace(baker);
        for (std::size_t square = 0; square < baker.layout().squares.size() && !progress.abandoned;
             ++square) {
            BakedSquare baked = baker.bake(square, quality, progress);
            next.report->add(baked);
            next.preview.add(baker.layout().squares[square], baked, true);
        }
        next.preview.makeTextures();
        return next;
    };
    m_job.start(work, [this, level](Result<Step> step) {
        if (!step)
            return fail(step.error());
        m_step = std::move(*step);
        Q_EMIT changed();
        bakeCoarsely(level + 1);
    });
    setStage(Stage::Baking);
}

void BakeFlow::bakeInFull() {
    if (const QStringList foreign = m_step.foreignFiles; !foreign.isEmpty()) {
        const auto asked = m_step.bake.baker;
        const bool isAllowed = m_dialogs.confirm(
            tr("No bake made %1, or it has been edited since. Replace it with the baked map?")
                .arg(quotedList(foreign)));
        if (m_job.isRunning() || m_step.bake.baker != asked) // a mesh was saved meanwhile
            return;
        if (!isAllowed)
            return cancel();
    }
    const auto work = [step = m_step](Progress& progress) -> Result<Step> {
        Step next = step;
        BakePreview marks;
        FileBatch batch;
        const Result<BakeReport> report =
            bakeToFiles(*step.bake.baker, step.files, batch, progress,
                        [&](const UvSquare& square, BakedSquare& baked) { marks.add(square, baked, false); });
        if (!report)
            return report.error();
        for (const BakedFile& file : step.files)
            if (!step.foreignFiles.contains(fileName(file.path)) && !isBakesOwn(file))
                return Error{tr("It was edited during the bake, so nothing was replaced. Bake again."),
                             file.path};
        if (const Status committed = progress.abandoned ? Error() : batch.commit(); !committed)
            return committed.error();
        next.report = *report;
        marks.makeTextures();
        next.preview.takeMarks(marks);
        return next;
    };
    m_job.start(work, [this](Result<Step> step) {
        if (!step)
            return fail(step.error());
        m_step = std::move(*step);
        finish();
    });
}

void BakeFlow::finish() {
    DocumentState after = m_document.state();
    if (after.preview.mesh == m_wanted.mesh && after.preview.bake == m_wanted.recipe) {
        const bool wasSavedEarly = m_wanted.recipe.output.isEmpty() && m_editIndex > 0 &&
                                   !m_document.path().isEmpty() && !m_document.isModified();
        m_wanted.recipe.output = after.preview.bake.output = m_output;
        showBakedMaps(after, *m_step.bake.low, m_step.files, std::exchange(m_shown, m_wanted.recipe));
        m_document.amend(m_editIndex, tr("Show the baked maps"), after);
        if (wasSavedEarly)
            Q_EMIT needsSave();
    }
    const qsizetype count = std::ssize(m_step.files);
    m_messages.showStatus(count == 1 ? tr("Baked %1").arg(fileName(m_step.files.front().path))
                                     : tr("Baked %1 maps").arg(count));
    setStage(Stage::Done);
}

void BakeFlow::fail(const Error& error) {
    m_messages.notices().post("bake", noticeOf(Notice::Problem, {error}));
    m_step.preview.dropMaps();
    setStage(Stage::Failed);
}

void BakeFlow::setStage(Stage stage) {
    m_stage = stage;
    Q_EMIT changed();
}

bool BakeFlow::shows(BakeMap map, const QString& path) const {
    return !m_shown.isOn || !m_shown.wants(map) || path.isEmpty() ||
           std::ranges::count(m_step.files, path, &BakedFile::path) > 0;
}

} // namespace relievo
