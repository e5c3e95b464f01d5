#include "editor/bake/BakeOverlay.h"

#include "editor/jobs/LiveAssets.h"
#include "editor/picture/ViewportPanel.h"

namespace relievo {

BakeOverlay::BakeOverlay(BakeFlow& flow, LiveAssets& live, ViewportPanel& view)
    : m_flow(flow), m_live(live), m_view(view) {
    connect(&flow, &BakeFlow::changed, this, [this] {
        loadShownMap();
        refresh();
    });
    connect(&view, &ViewportPanel::comparisonChanged, this, &BakeOverlay::refresh);
}

void BakeOverlay::setAids(const Aids& aids) {
    if (std::exchange(m_aids, aids) == aids)
        return;
    m_shownMaps.clear();
    loadShownMap();
    refresh();
}

void BakeOverlay::loadShownMap() {
    if (!m_aids.map || m_flow.stage() == BakeFlow::Stage::Reading ||
        m_flow.stage() == BakeFlow::Stage::Baking) {
        m_shownMaps.clear();
        return m_job.abandon();
    }
    const auto load = [files = m_flow.files(), map = *m_aids.map, &cache = m_live.cache()](Progress&) {
        std::map<int, SharedTexture> textures;
        for (const BakedFile& file : files)
            if (file.map == map && !textures.contains(file.material))
                if (const Result<SharedTexture> texture = cache.texture({file.path}))
                    textures[file.material] = *texture;
        return textures;
    };
    m_job.start(load, [this](std::map<int, SharedTexture> textures) {
        m_shownMaps = std::move(textures);
        refresh();
    });
}

void BakeOverlay::refresh() {
    const auto& baker = m_flow.prepared().baker;
    if (m_view.comparison() == Comparison::Sculpt)
        m_flow.inspect();
    m_view.setBakeOverlay([this](Scene& scene) { apply(scene); },
                          baker ? SharedMesh(baker->scene(), &baker->scene()->high) : nullptr);
}

void BakeOverlay::apply(Scene& scene) const {
    const PreparedBake& bake = m_flow.prepared();
    // The two may each have read the mesh, so they are compared by what they were read from.
    if (!bake.baker || !m_live.isCurrent() || m_live.assets().model.value->stamps != bake.low->stamps)
        return;
    const BakeRecipe& recipe = bake.baker->recipe();
    if (m_aids.showsShell && m_view.comparison() == Comparison::Off)
        scene.shell = m_flow.shell();
    for (int number = 0; number < std::ssize(scene.materials); ++number) {
        LoadedMaterial& loaded = scene.materials[number];
        const auto put = [&](Slot slot, const SharedTexture& texture) {
            if (loaded.material.maps[slot].path.isEmpty())
                fillSlot(loaded.material, slot, {});
            fitToBakedMap(loaded.material, slot, recipe);
            loaded.textures[slot] = texture;
        };
        for (const BakeMap map : recipe.maps())
            if (const std::optional<Slot> slot = bakeMapInfo(map).slot;
                slot && m_flow.preview().texture(number, map) &&
                m_flow.shows(map, loaded.material.maps[*slot].path))
                put(*slot, m_flow.preview().texture(number, map));
        if (m_aids.map) {
            put(Slot::Base, m_shownMaps.contains(number) ? m_shownMaps.at(number)
                                                         : m_flow.preview().texture(number, m_aids.map));
            scene.preview.view = View::Base;
        } else if (const SharedTexture marks = m_flow.preview().texture(number, std::nullopt);
                   marks && m_aids.marksMisses) {
            put(Slot::Emissive, marks);
            loaded.material.emissive = {1, 0, 0};
            loaded.material.emissiveStrength = 1;
        }
    }
}

} // namespace relievo
