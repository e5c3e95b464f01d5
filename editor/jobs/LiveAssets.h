#pragma once

#include "editor/document/Assets.h"
#include "editor/jobs/BackgroundJob.h"
#include "editor/jobs/FileWatcher.h"

namespace relievo {

class Document;

/// Keeps the document's files loaded, in the background, and loads them again when they change on disk.
class LiveAssets : public QObject {
    Q_OBJECT

public:
    explicit LiveAssets(const Document& document);

    AssetCache& cache() { return m_cache; }
    [[nodiscard]] const Assets& assets() const { return m_assets; }
    /// While files load, this keeps the last complete materials and mesh, under the current preview.
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// Whether `assets` and `scene` are those of the document as it is now.
    [[nodiscard]] bool isCurrent() const { return m_isCurrent; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning() || m_refineTimer.isActive(); }
    BackgroundJob& job() { return m_job; }

    /// Loads these materials' maps too, for a comparison.
    void setExtraMaterials(const std::vector<Material>& materials);
    /// Keeps already decoded data in the cache until the next load has used it.
    void holdUntilLoaded(std::shared_ptr<const void> data) { m_held = std::move(data); }

Q_SIGNALS:
    /// The document's mesh file has been read. Its materials may differ from those that the document knows.
    void modelRead(const relievo::Model& model);
    /// `assets` are new. It never comes during a command of the document.
    void loaded();
    void sceneChanged();
    /// These files changed on disk, and are being read again.
    void reloading(const QStringList& paths);
    void reloaded(const QStringList& paths);

private:
    void updateNeeds();
    void updateScene();
    void updateViewpoint();
    void load();
    void loadDraft();
    void finishLoading(Assets assets);

    const Document& m_document;
    AssetCache m_cache;
    Assets m_assets;
    Needs m_wanted;
    bool m_isCurrent = false;
    Scene m_scene;
    std::vector<Material> m_extraMaterials;
    std::shared_ptr<const void> m_held;
    QStringList m_changedFiles;
    bool m_isDrafting = false;
    /// Runs from the last draft until the full maps are made.
    QTimer m_refineTimer;
    FileWatcher m_watcher;
    BackgroundJob m_job; // last, because its workers use the cache
};

} // namespace relievo
