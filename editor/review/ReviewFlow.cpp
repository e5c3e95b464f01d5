#include "editor/review/ReviewFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/document/ApplySources.h"
#include "editor/document/Document.h"
#include "editor/files/SaveFlow.h"
#include "editor/files/Writing.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/review/ProjectReview.h"
#include "materials/project/Backup.h"

#include <QDateTime>
#include <QDir>

namespace relievo {
namespace {

std::shared_ptr<Sources> readWithSet(const QString& path, AssetCache& cache) {
    auto sources = std::make_shared<Sources>();
    TextureSet set;
    for (const QString& sibling : siblingTextures(path))
        set.files.push_back({sibling, readTextureName(sibling)});
    std::mutex mutex;
    sources->textures.filling = fillSlots(set, [&](const QString& file) {
        Result<SharedImage> image = cache.image(file);
        const std::lock_guard lock(mutex);
        if (image)
            sources->images.push_back(*image);
        return image;
    });
    sources->textures.filling.maps[Slot::Normal] = {path};
    return sources;
}

} // namespace

ReviewFlow::ReviewFlow(ProjectReview& review, Document& document, LiveAssets& live, SaveFlow& saving,
                       BackgroundJob& writing, const Dialogs& dialogs, const Messages& messages)
    : m_review(review), m_document(document), m_live(live), m_saving(saving), m_writing(writing),
      m_dialogs(dialogs), m_messages(messages) {
    connect(&writing, &BackgroundJob::runningChanged, this, &ReviewFlow::writingChanged);
}

void ReviewFlow::show(const MapTarget& target) {
    const auto finish = [this, target](const std::shared_ptr<Sources>& sources) {
        if (!m_saving.confirmDiscard())
            return;
        DocumentState blank{.preview = m_document.state().preview};
        if (isFileSource(blank.preview.mesh)) // the set is not that model's
            blank.preview = {};
        Warnings none;
        Result<DocumentState> state = applySources(blank, *sources, MeshMaterials::Current, none);
        if (!state)
            return m_messages.showProblem(state.error());
        state->editMaterials([&](Material& material) {
            material.name = fileName(target.path);
            material.normalConvention = target.use.expected.value_or(Convention::OpenGl);
            setRepairs(material, target.use.repairs);
        });
        m_messages.notices().dismiss("news");
        m_live.holdUntilLoaded(sources);
        m_document.replace(tr("Show %1").arg(fileName(target.path)), *state, {*state});
        Q_EMIT shown();
    };
    if (m_document.state().material().maps[Slot::Normal].path != target.path ||
        (!m_document.isModified() &&
         m_document.state().material().normalConvention != target.use.expected.value_or(Convention::OpenGl)))
        m_loading.start(
            [path = target.path, &cache = m_live.cache()](Progress&) { return readWithSet(path, cache); },
            finish);
    else
        m_loading.abandon();
}

std::optional<Material> ReviewFlow::fixedMaterial(const MapTarget& target, const FixPlan& plan) const {
    Material material = m_document.state().material();
    if (material.maps[Slot::Normal].path != target.path)
        return std::nullopt;
    material.name = plan.changesPixels ? tr("After the fix") : tr("The pixels stay");
    if (plan.changesPixels)
        setRepairs(material, plan.repairs);
    if (plan.flipsGreen && plan.convention)
        material.normalConvention = *plan.convention;
    return material;
}

void ReviewFlow::fix(std::vector<MapTarget> targets, bool isInPlace) {
    BatchOptions options{.followsProject = true, .top = m_review.folder()};
    if (isInPlace &&
        !m_dialogs.confirm(tr("Replace the ticked files (%1) with fixed ones? The originals go to a backup, "
                              "and Restore puts them back.")
                               .arg(targets.size())))
        return;
    if (!isInPlace)
        options.outputFolder = m_dialogs.askForFolder(tr("Folder for the fixed maps"));
    if (!isInPlace && options.outputFolder.isEmpty())
        return;
    const auto isTaken = [&](const MapTarget& target) {
        return QDir(options.outputFolder).exists(QDir(options.top).relativeFilePath(target.path));
    };
    if (!isInPlace && options.outputFolder != options.top && std::ranges::any_of(targets, isTaken) &&
        !m_dialogs.confirm(tr("Some of these files are in that folder already. Replace them?")))
        return;
    if (!mayStartWriting(m_writing, m_messages))
        return;
    m_writing.start([targets = std::move(targets),
                     options](Progress& progress) { return fixMaps(targets, options, progress); },
                    [this, options](const BatchResult& result) {
                        const bool isCopy = !options.outputFolder.isEmpty();
                        report(
                            (isCopy ? tr("Maps fixed: %1. They are in %2")
                                    : tr("Maps fixed: %1. The originals are in %2"))
                                .arg(QString::number(result.changedCount()),
                                     QDir::toNativeSeparators(isCopy ? options.outputFolder : result.backup)),
                            result.failures, result.warnings);
                    });
}

void ReviewFlow::restore() {
    const QString backup = latestBackup(m_review.folder());
    const QString time = QLocale().toString(QFileInfo(backup).lastModified(), QLocale::ShortFormat);
    if (!m_dialogs.confirm(
            tr("Put back the files that were replaced on %1? The present ones go to a new backup.")
                .arg(time)) ||
        !mayStartWriting(m_writing, m_messages))
        return;
    m_writing.start([backup](Progress&) { return restoreBackup(backup); },
                    [this](const Result<Restored>& restored) {
                        if (restored)
                            report(tr("Files put back: %1").arg(restored->files.size()), restored->failures,
                                   {});
                        else
                            report({}, {restored.error()}, {});
                    });
}

void ReviewFlow::report(const QString& text, const Warnings& failures, const Warnings& warnings) {
    if (!text.isEmpty()) // not a status, which the reloaded map's would replace
        m_messages.notices().post("news fixed", {Notice::Info, text});
    if (!failures.isEmpty())
        m_messages.showProblems(failures + warnings);
    else if (!warnings.isEmpty())
        m_messages.notices().post("news fix warnings", noticeOf(Notice::Warning, warnings));
    if (!m_review.folder().isEmpty())
        m_review.refresh();
}

} // namespace relievo
