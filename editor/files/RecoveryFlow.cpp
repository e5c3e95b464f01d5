#include "editor/files/RecoveryFlow.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/files/SaveFlow.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFileInfo>

namespace relievo {
namespace {

constexpr qsizetype maxOffered = 3;
constexpr int keepingMs = 700;
constexpr int retryingMs = 5000;

struct Restored {
    Snapshot snapshot;
    /// Null for a built-in shape, which leaves the parts alone.
    SharedModel model;
};

Result<Restored> readBack(const RecoveryFolder& folder, AssetCache& cache, Progress& progress) {
    Result<Snapshot> snapshot = folder.read();
    if (!snapshot)
        return snapshot.error();
    if (const Status copied = folder.handOverFiles(*snapshot, cache.scratch()); !copied)
        return copied.error();
    const QString& mesh = snapshot->state.preview.mesh;
    // Without its mesh the work opens all the same, and loading the assets says why.
    const Result<SharedModel> model = isFileSource(mesh) ? cache.model(mesh, progress) : SharedModel();
    return Restored{*snapshot, model ? *model : nullptr};
}

QString titleOf(const Result<Snapshot>& snapshot) {
    QString name;
    if (snapshot) {
        const QString path = currentFile(snapshot->files, snapshot->state).path;
        name = path.isEmpty() ? snapshot->state.material().name : fileName(path);
    }
    return name.isEmpty() ? RecoveryFlow::tr("an untitled material") : inQuotes(name);
}

} // namespace

RecoveryFlow::RecoveryFlow(Workspace& workspace)
    : m_workspace(workspace),
      m_unoffered(RecoveryFolder::findAbandoned(QFileInfo(workspace.recovery->path()).path())) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryFlow::keep);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!m_timer.isActive())
            m_timer.start(keepingMs);
    });
    offerMore(maxOffered);
}

void RecoveryFlow::keep() {
    const Document& document = m_workspace.document;
    RecoveryFolder& folder = *m_workspace.recovery;
    if (!document.isModified()) {
        if (std::exchange(m_kept, std::nullopt))
            m_writer.start([&folder] { folder.clear(); });
        return noteWritten(success);
    }
    const Snapshot snapshot = document.snapshot();
    if (!m_hasFailed && m_kept && sameButForViewpoint(m_kept->state, snapshot.state) &&
        m_kept->files == snapshot.files)
        return;
    m_kept = snapshot;
    m_writer.start([this, &folder, snapshot] {
        const Status written = folder.write(snapshot);
        QMetaObject::invokeMethod(
            this, [this, written] { noteWritten(written); }, Qt::QueuedConnection);
    });
}

void RecoveryFlow::noteWritten(const Status& written) {
    NoticeBoard& notices = m_workspace.stage->notices();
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
    NoticeBoard& notices = m_workspace.stage->notices();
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
    const QString title = titleOf(folder->read());
    m_workspace.stage->notices().post(
        "recovery " + folderPath,
        {Notice::Warning,
         tr("Relievo ended without saving your changes to %1.").arg(title),
         {tr("They are from %1.").arg(folder->writtenAt().toString("d MMMM yyyy, HH:mm"))},
         {{tr("Restore"), [this, folderPath] { restore(folderPath); }},
          {tr("Discard"), [this, folderPath, title] { discard(folderPath, title); }}}});
}

void RecoveryFlow::discard(const QString& folderPath, const QString& title) {
    if (!m_workspace.confirm(tr("Delete the unsaved changes to %1? This cannot be undone.").arg(title)))
        return offer(folderPath);
    if (const auto unwanted = RecoveryFolder::claim(folderPath))
        unwanted->discard();
    offerMore(1);
}

void RecoveryFlow::restore(const QString& folderPath) {
    const std::shared_ptr<RecoveryFolder> folder = RecoveryFolder::claim(folderPath);
    offerMore(1);
    if (!folder)
        return m_workspace.showProblem(
            {tr("Another Relievo window has already restored or discarded that work.")});
    m_restoring.start([folder, &cache = m_workspace.live.cache()](
                          Progress& progress) { return readBack(*folder, cache, progress); },
                      [this, folder](const Result<Restored>& restored) {
                          if (!restored)
                              return m_workspace.showProblem(restored.error());
                          if (!confirmDiscard(m_workspace))
                              return m_workspace.showStatus(
                                  tr("The recovered work will be offered again at the next start."));
                          Document& document = m_workspace.document;
                          m_workspace.stage->hideHint();
                          m_workspace.stage->keepCameraFor(restored->snapshot.state.preview.mesh);
                          document.resume(restored->snapshot);
                          if (restored->model) // it may have changed since the crash
                              document.followModel(*restored->model);
                          m_workspace.live.holdUntilLoaded(restored->model);
                          // The old copy goes only once there is a new one.
                          m_writer.waitForDone();
                          m_kept = document.snapshot();
                          const Status written = m_workspace.recovery->write(*m_kept);
                          if (written)
                              folder->discard();
                          noteWritten(written);
                      });
}

} // namespace relievo
