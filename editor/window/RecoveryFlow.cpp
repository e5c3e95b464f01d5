#include "editor/window/RecoveryFlow.h"

#include "editor/document/ApplySources.h"
#include "editor/panels/NoticeBoard.h"
#include "editor/panels/Stage.h"
#include "editor/window/SaveFlow.h"
#include "editor/window/Workspace.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFileInfo>

namespace relievo {
namespace {

constexpr qsizetype mostOffered = 3;

struct Restored {
    Work work;
    /// The preset that the edits were made to; none if it has changed since, so that Save asks for a name.
    QString path;
    Work saved;
    SharedModel model;
};

Result<Restored> readBack(const RecoveryFolder& folder, AssetCache& cache, Progress& progress) {
    const Result<Snapshot> snapshot = folder.read();
    if (!snapshot)
        return snapshot.error();
    Restored restored{snapshot->work};
    if (const Status copied = folder.handOverFiles(restored.work, cache.scratch()); !copied)
        return copied.error();
    // Without its mesh the work opens all the same, and loading the assets says why.
    if (const Result<SharedModel> model = cache.model(restored.work.preview.mesh, progress)) {
        followModel(restored.work, **model);
        restored.model = *model;
    }
    if (snapshot->path.isEmpty() || fileStamp(snapshot->path) != snapshot->stamp)
        return restored;
    Warnings seenBefore;
    const Result<Sources> sources = readSources({{snapshot->path}}, cache, progress);
    if (const Result<Work> saved =
            sources ? applySources(Work(), *sources, MeshMaterials::ItsOwn, seenBefore) : sources.error()) {
        restored.path = snapshot->path;
        restored.saved = *saved;
    }
    return restored;
}

} // namespace

RecoveryFlow::RecoveryFlow(Workspace& workspace) : m_workspace(workspace) {
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(700);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryFlow::keep);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    for (const QString& path :
         RecoveryFolder::findAbandoned(QFileInfo(workspace.recovery->path()).path()).mid(0, mostOffered))
        offer(path);
}

void RecoveryFlow::keep() {
    const Document& document = m_workspace.document;
    RecoveryFolder& folder = *m_workspace.recovery;
    if (!document.isModified()) {
        if (std::exchange(m_kept, std::nullopt))
            m_writer.start([&folder] { folder.clear(); });
        return;
    }
    const Snapshot snapshot{document.work(), document.path(), document.savedStamp()};
    if (m_kept && sameButForViewpoint(m_kept->work, snapshot.work) && m_kept->path == snapshot.path &&
        m_kept->stamp == snapshot.stamp)
        return;
    m_kept = snapshot;
    m_writer.start([this, &folder, snapshot] {
        const Status written = folder.write(snapshot);
        QMetaObject::invokeMethod(
            this,
            [this, written] {
                if (!std::exchange(m_hasWarned, !written) && !written)
                    m_workspace.stage->notices().post(
                        "recovery failure",
                        {Notice::Warning,
                         tr("Unsaved work cannot be kept safe from a crash, so save often."),
                         {written.error().message()}});
            },
            Qt::QueuedConnection);
    });
}

void RecoveryFlow::offer(const QString& folderPath) {
    const auto folder = RecoveryFolder::claim(folderPath);
    if (!folder)
        return;
    const Result<Snapshot> snapshot = folder->read();
    const QString name = !snapshot                  ? QString()
                         : snapshot->path.isEmpty() ? snapshot->work.material().name
                                                    : fileName(snapshot->path);
    const auto discard = [folderPath] {
        if (const auto unwanted = RecoveryFolder::claim(folderPath))
            unwanted->discard();
    };
    m_workspace.stage->notices().post(
        "recovery " + folderPath,
        {Notice::Warning,
         tr("Relievo ended without saving your changes to %1.")
             .arg(name.isEmpty() ? tr("an untitled material") : inQuotes(name)),
         {tr("They are from %1.").arg(folder->writtenAt().toString("d MMMM yyyy, HH:mm"))},
         {{tr("Restore"), [this, folderPath] { restore(folderPath); }}, {tr("Discard"), discard}}});
}

void RecoveryFlow::restore(const QString& folderPath) {
    const std::shared_ptr<RecoveryFolder> folder = RecoveryFolder::claim(folderPath);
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
                          m_workspace.stage->keepCameraFor(restored->work.preview.mesh);
                          document.reset(restored->saved, restored->path);
                          document.edit(tr("Restore unsaved changes"), restored->work);
                          document.moveViewpoint(restored->work.preview);
                          m_workspace.live.holdUntilLoaded(restored->model);
                          // The old copy goes only once there is a new one.
                          m_writer.waitForDone();
                          m_kept = {document.work(), document.path(), document.savedStamp()};
                          if (m_workspace.recovery->write(*m_kept))
                              folder->discard();
                      });
}

} // namespace relievo
