#include "editor/jobs/LiveAssets.h"

#include "editor/document/Document.h"

namespace relievo {

LiveAssets::LiveAssets(Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, &LiveAssets::update);
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QStringList& paths) {
        m_changedFiles << paths;
        load();
        Q_EMIT reloading(paths);
    });
}

void LiveAssets::setExtraMaterial(const std::optional<Material>& material) {
    if (std::exchange(m_extraMaterial, material) != material)
        update();
}

void LiveAssets::update() {
    const DocumentState& state = m_document.state();
    Needs needs(state);
    if (m_extraMaterial)
        needs.add(*m_extraMaterial, state.preview);
    if (std::exchange(m_wanted, needs) != needs)
        load();
    if (isCurrent())
        m_scene = makeScene(state, m_assets);
    else
        m_scene.preview = state.preview;
    if (!m_job.isRunning())
        m_held.reset();
    Q_EMIT changed();
}

void LiveAssets::load() {
    // Watched from before they are read, so that no save falls between the two.
    m_watcher.setFiles(Assets{m_wanted}.files() + m_assets.files());
    m_job.start([this, needs = m_wanted, previous = m_assets](
                    Progress& progress) { return loadAssets(needs, previous, m_cache, progress); },
                [this](Assets assets) { finishLoading(std::move(assets)); });
}

void LiveAssets::finishLoading(Assets assets) {
    const bool isMeshReloaded =
        assets.needs.mesh == m_assets.needs.mesh && assets.model.value != m_assets.model.value;
    m_assets = std::move(assets);
    m_watcher.setFiles(m_assets.files());
    QStringList changedFiles = std::exchange(m_changedFiles, {});
    changedFiles.removeDuplicates();
    for (const Error& error : m_assets.errors())
        changedFiles.removeAll(error.file);
    if (isMeshReloaded)
        m_document.followModel(*m_assets.model.value);
    else
        update();
    if (!changedFiles.isEmpty())
        Q_EMIT reloaded(changedFiles);
}

} // namespace relievo
