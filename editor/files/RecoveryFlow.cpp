#include "editor/files/RecoveryFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/document/Document.h"
#include "editor/document/PresetState.h"
#include "editor/files/SaveFlow.h"
#include "editor/jobs/LiveAssets.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFileInfo>

namespace relievo {
namespace {

constexpr qsizetype maxOffered = 3;
constexpr int keepingMs = 700;
/// Longer, because a turntable never stops.
constexpr int keepingViewpointMs = 3000;
constexpr int retryingMs = 5000;

struct Restored {
    Snapshot snapshot;
    /// Null for a built-in shape, and for a mesh that cannot be read.
    SharedModel model;
};

Result<Restored> readBack(const RecoveryFolder& folder, AssetCache& cache, Progress& progress) {
    Result<Recovered> recovered = folder.read();
    if (!recovered)
        return recovered.error();
    if (const Status copied = folder.handOverFiles(*recovered, cache.scratch()); !copied)
        return copied.error();
    const QString& mesh = recovered->document.preview.mesh;
    // Without its mesh the work opens all the same, and loading the assets says why.
    const Result<SharedModel> loaded = isFileSource(mesh) ? cache.model(mesh, progress) : SharedModel();
    const SharedModel model = loaded ? *loaded : nullptr;
    return Restored{recovered->snapshot(model.get()), model};
}

QString recoveredTitle(const Result<Recovered>& recovered) {
    QString name;
    if (recovered) {
        const Preset& preset = recovered->document;
        const bool isModel =
            isFileSource(preset.preview.mesh) && (preset.parts || !preset.preview.part.isEmpty());
        name = !recovered->file.path.isEmpty() ? fileName(recovered->file.path)
               : isModel                       ? fileName(preset.preview.mesh)
                                               : preset.material.name;
    }
    return name.isEmpty() ? RecoveryFlow::tr("an untitled material") : inQuotes(name);
}

} // namespace

RecoveryFlow::RecoveryFlow(Document& document, LiveAssets& live, RecoveryFolder& folder, SaveFlow& saving,
                           const Dialogs& dialogs, const Messages& messages)
    : m_document(document), m_live(live), m_folder(folder), m_saving(saving), m_dialogs(dialogs),
      m_messages(messages), m_unoffered(RecoveryFolder::findAbandoned(QFileInfo(folder.path()).path())) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryFlow::keep);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        const int waitMs = changes == Change::Viewpoint ? keepingViewpointMs : keepingMs;
        if (!m_timer.isActive() || m_timer.remainingTime() > waitMs)
            m_timer.start(waitMs);
    });
    offerMore(maxOffered);
}

void RecoveryFlow::keep() {
    if (!m_document.isModified()) {
        if (std::exchange(m_kept, std::nullopt))
            m_writer.start([this] { m_folder.clear(); });
        return noteWritten(success);
    }
    const Snapshot snapshot = m_document.snapshot();
    if (std::exchange(m_kept, snapshot) == snapshot && !m_hasFailed)
        return;
    m_writer.start([this, snapshot] {
        const Status written = m_folder.write(snapshot);
        QMetaObject::invokeMethod(
            this, [this, written] { noteWritten(written); }, Qt::QueuedConnection);
    });
}

void RecoveryFlow::noteWritten(const Status& written) {
    NoticeBoard& notices = m_messages.notices();
    const bool hadFailed = std::exchange(m_hasFailed, !written);
    if (written)
        return notices.dismiss("recovery failure");
    if (!hadFailed)
        notices.post("recovery failure", {Notice::Warning,
                                          tr("Unsaved work cannot be kept safe from a crash, so save often."),
                                          {written.error().message()}});
    if (!m_timer.isActive())
        m_timer.start(retryingMs);
}

void RecoveryFlow::offerMore(qsizetype count) {
    for (; count > 0 && !m_unoffered.isEmpty(); --count)
        offer(m_unoffered.takeFirst());
    NoticeBoard& notices = m_messages.notices();
    notices.dismiss("recovery more");
    if (!m_unoffered.isEmpty())
        notices.post(
            "recovery more",
            {Notice::Warning,
             tr("Older unsaved work (%1 more) is offered as you answer these.").arg(m_unoffered.size())});
}

void RecoveryFlow::offer(const QString& folderPath) {
    const auto folder = RecoveryFolder::claim(folderPath);
    if (!folder)
        return;
    const QString title = recoveredTitle(folder->read());
    m_messages.notices().post(
        "recovery " + folderPath,
        {Notice::Warning,
         tr("Relievo ended without saving your changes to %1.").arg(title),
         {tr("They are from %1.").arg(folder->writtenAt().toString("d MMMM yyyy, HH:mm"))},
         {{tr("Restore"), [this, folderPath] { restore(folderPath); }},
          {tr("Discard"), [this, folderPath, title] { discard(folderPath, title); }}}});
}

void RecoveryFlow::discard(const QString& folderPath, const QString& title) {
    if (!m_dialogs.confirm(tr("Delete the unsaved changes to %1? This cannot be undone.").arg(title)))
        return offer(folderPath);
    if (const auto unwanted = RecoveryFolder::claim(folderPath))
        unwanted->discard();
    offerMore(1);
}

void RecoveryFlow::restore(const QString& folderPath) {
    const std::shared_ptr<RecoveryFolder> folder = RecoveryFolder::claim(folderPath);
    offerMore(1);
    if (!folder)
        return m_messages.showProblem(
            {tr("Another Relievo window has already restored or discarded that work.")});
    m_restoring.start(
        [folder, &cache = m_live.cache()](Progress& progress) { return readBack(*folder, cache, progress); },
        [this, folder](const Result<Restored>& restored) {
            if (!restored)
                return m_messages.showProblem(restored.error());
            if (!m_saving.confirmDiscard())
                return m_messages.showStatus(
                    tr("The recovered work will be offered again at the next start."));
            m_live.holdUntilLoaded(restored->model);
            m_document.resume(restored->snapshot);
            // The old copy goes only once there is a new one.
            m_writer.waitForDone();
            m_kept = m_document.snapshot();
            const Status written = m_folder.write(*m_kept);
            if (written)
                folder->discard();
            noteWritten(written);
        });
}

} // namespace relievo
