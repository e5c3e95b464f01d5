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
    explicit LiveAssets(Document& document);

    AssetCache& cache() { return m_cache; }
    [[nodiscard]] const Assets& assets() const { return m_assets; }
    /// While files load, this keeps the last complete materials and mesh, under the current preview.
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// Whether `assets` and `scene` are those of the document as it is now.
    [[nodiscard]] bool isCurrent() const { return m_assets.needs == m_wanted; }
    BackgroundJob& job() { return m_job; }

    /// Loads this material's maps too, for a comparison.
    void setExtraMaterial(const std::optional<Material>& material);
    /// Keeps already decoded data in the cache until the next load has used it.
    void holdUntilLoaded(std::shared_ptr<const void> data) { m_held = std::move(data); }

Q_SIGNALS:
    /// After every change of the document, and every load.
    void changed();
    /// These files changed on disk, and are being read again.
    void reloading(const QStringList& paths);
    void reloaded(const QStringList& paths);

private:
    void update();
    void load();
    void finishLoading(Assets assets);

    Document& m_document;
    AssetCache m_cache;
    Assets m_assets;
    Needs m_wanted;
    Scene m_scene;
    std::optional<Material> m_extraMaterial;
    std::shared_ptr<const void> m_held;
    QStringList m_changedFiles;
    FileWatcher m_watcher;
    BackgroundJob m_job; // last, because its workers use the cache
};

} // namespace relievo
