#include "editor/picture/OtherSide.h"

#include "editor/document/Document.h"
#include "editor/document/ShippedLook.h"
#include "editor/jobs/LiveAssets.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {
namespace {

Scene inOtherConvention(Scene scene) {
    for (LoadedMaterial& loaded : scene.materials)
        loaded.material.normalConvention = opposite(loaded.material.normalConvention);
    return scene;
}

/// In one of the low mesh's materials, without its maps.
Scene asSculpt(const Scene& low, const SharedMesh& sculpt, std::size_t material) {
    const int count = 1 + std::ranges::max(sculpt->submeshes, {}, &Submesh::material).material;
    LoadedMaterial plain{low.materials[std::min(material, low.materials.size() - 1)].material};
    for (const Slot slot : allSlots)
        clearSlot(plain.material, slot);
    return {sculpt, std::vector(count, plain), low.environment, low.preview};
}

} // namespace

Scene withoutNormalMaps(Scene scene) {
    for (LoadedMaterial& loaded : scene.materials)
        loaded.textures[Slot::Normal] = loaded.textures[Slot::DetailNormal] = nullptr;
    return scene;
}

void OtherSide::choose(Comparison comparison, const Material& preset) {
    m_comparison = comparison;
    m_otherPreset = preset;
    followDocument();
}

bool OtherSide::followDocument() {
    std::optional<DocumentState> compared;
    if (m_comparison == Comparison::OtherPreset) {
        compared = m_document.state();
        compared->editMaterials([&](Material& material) { material = m_otherPreset; });
    } else if (m_comparison == Comparison::SavedFile && !m_document.path().isEmpty()) {
        compared = m_document.baseline().state;
        compared->preview.part = m_document.state().preview.part;
    }
    if (m_comparison == Comparison::Shipped) // engines shade by PBR, so its environment must be loaded
        compared = DocumentState{{{.material = {.shading = Shading::Pbr}}}};
    if (!compared && !m_compared)
        return false;
    m_compared = std::move(compared);
    std::vector<Material> materials;
    for (const PartMaterial& part : m_compared ? m_compared->parts : std::vector<PartMaterial>())
        materials.push_back(part.material);
    m_live.setExtraMaterials(materials);
    return true;
}

Scene OtherSide::asShipped(Scene scene) const {
    const std::vector<Material>& parts = m_live.assets().model.value->materials;
    for (std::size_t number = 0; number < parts.size(); ++number)
        if (const auto found = parts.size() == 1 ? m_shipped->materials.begin()
                                                 : m_shipped->materials.find(parts[number].name);
            found != m_shipped->materials.end())
            scene.materials[number] = found->second;
    return scene;
}

std::pair<Scene, QString> OtherSide::beside(const Scene& scene, int material) const {
    Scene other = scene;
    switch (m_comparison) {
    case Comparison::NoNormalMap:
        return {withoutNormalMaps(scene), tr("No normal map")};
    case Comparison::OtherConvention:
        return {inOtherConvention(scene), m_document.state().material().normalConvention == Convention::OpenGl
                                              ? tr("As DirectX")
                                              : tr("As OpenGL")};
    case Comparison::OtherEngine:
        std::swap(other.preview.engine, other.preview.otherEngine);
        return {other, parameter("engine").choices[int(other.preview.engine)].label};
    case Comparison::Sculpt:
        return {m_sculpt ? asSculpt(m_live.scene(), m_sculpt, std::max(0, material)) : Scene(), tr("Sculpt")};
    case Comparison::Shipped:
        return {m_shipped && m_live.isCurrent() ? asShipped(scene) : Scene(), tr("As shipped")};
    default:
        if (!m_compared || !m_live.isCurrent())
            return {};
        other.materials = makeScene(*m_compared, m_live.assets()).materials;
        return {other, m_comparison == Comparison::SavedFile ? tr("As saved") : m_otherPreset.name};
    }
}

} // namespace relievo
