#include "editor/jobs/LiveAssets.h"

#include "editor/document/Document.h"
#include "viewport/meshfile/MeshFile.h"

#include <QSet>

#include <algorithm>

namespace relievo {
namespace {

QStringList sorted(QStringList paths) {
    paths.sort();
    return paths;
}

} // namespace

LiveAssets::LiveAssets(const Document& document) : m_document(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::Materials | Change::Mesh | Change::Scene)) {
            updateNeeds();
            updateScene();
        } else if (changes & Change::Selection) {
            updateScene(); // a built-in mesh shows the picked part
        } else if (changes & Change::Viewpoint) {
            updateViewpoint();
        }
    });
    m_refineTimer.setSingleShot(true);
    m_refineTimer.setInterval(350);
    connect(&m_refineTimer, &QTimer::timeout, this, &LiveAssets::load);
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QStringList& paths) {
        m_changedFiles << paths;
        load();
        Q_EMIT reloading(paths);
    });
}

void LiveAssets::setExtraMaterials(const std::vector<Material>& materials) {
    if (std::exchange(m_extraMaterials, materials) != materials)
        updateNeeds();
}

void LiveAssets::updateNeeds() {
    const DocumentState& state = m_document.state();
    Needs needs(state);
    for (const Material& material : m_extraMaterials)
        needs.add(material, state.preview);
    if (std::exchange(m_wanted, needs) != needs) {
        // A slider is followed by small drafts, each let finish, so that the mesh moves with it.
        const bool isSliding = needs.makesFromPhotos() && m_changedFiles.isEmpty() && m_assets.model.value &&
                               sorted(Assets{needs}.files()) == sorted(Assets{m_assets.needs}.files()) &&
                               needs.mesh == m_assets.needs.mesh;
        if (!isSliding)
            load();
        else if (!m_isDrafting)
            loadDraft();
    }
    m_isCurrent = m_assets.needs == m_wanted;
    if (!m_job.isRunning())
        m_held.reset();
}

void LiveAssets::updateScene() {
    if (m_isCurrent)
        m_scene = makeScene(m_document.state(), m_assets);
    updateViewpoint();
}

void LiveAssets::updateViewpoint() {
    m_scene.preview = m_document.state().preview;
    Q_EMIT sceneChanged();
}

void LiveAssets::loadDraft() {
    constexpr int draftSide = 512;
    m_refineTimer.stop();
    m_isDrafting = true;
    m_job.start([this, needs = m_wanted, previous = m_assets](
                    Progress& progress) { return loadAssets(needs, previous, m_cache, progress, draftSide); },
                [this, state = m_document.state()](Assets assets) {
                    m_isDrafting = false;
                    m_scene = makeScene(state, assets);
                    if (assets.needs == m_wanted)
                        m_refineTimer.start();
                    finishLoading(std::move(assets));
                    if (!m_isCurrent && !m_job.isRunning())
                        loadDraft();
                });
}

void LiveAssets::load() {
    m_refineTimer.stop();
    m_isDrafting = false;
    // Watched from before they are read, so that no save falls between the two.
    m_watcher.setFiles(Assets{m_wanted}.files() + m_assets.files());
    m_job.start([this, needs = m_wanted, previous = m_assets](
                    Progress& progress) { return loadAssets(needs, previous, m_cache, progress); },
                [this](Assets assets) { finishLoading(std::move(assets)); });
}

void LiveAssets::finishLoading(Assets assets) {
    const SharedModel model = assets.model.value;
    const bool isNewModel =
        model != m_assets.model.value && !assets.model.error && isFileSource(assets.needs.mesh);
    m_assets = std::move(assets);
    m_isCurrent = m_assets.needs == m_wanted;
    m_watcher.setFiles(m_assets.files());
    QSet<QString> changedFiles(m_changedFiles.begin(), m_changedFiles.end());
    m_changedFiles.clear();
    for (const Error& error : m_assets.errors())
        changedFiles.remove(error.file);

    if (isNewModel) {
        // Its side files are known, and so watched, only now.
        if (std::ranges::any_of(model->stamps, &StampedFile::hasChanged))
            load();
        Q_EMIT modelRead(*model);
    }
    if (!m_job.isRunning())
        m_held.reset();
    updateScene();
    Q_EMIT loaded();
    if (!changedFiles.isEmpty())
        Q_EMIT reloaded(changedFiles.values());
}

} // namespace relievo
