#include "editor/document/PresetState.h"

#include "editor/document/ModelParts.h"

#include <QDir>

#include <algorithm>

namespace relievo {

Preset presetOf(const DocumentState& state, const std::function<bool(const PartMaterial&)>& isListed) {
    // A material that waits for the mesh's first part can only stand at the top.
    const PartMaterial& top = state.parts.front().part.isEmpty() ? state.parts.front() : state.currentPart();
    Preset preset{top.material, state.preview};
    if (state.parts.size() == 1 && !state.awaitsListedParts)
        return preset;

    const auto isLikeTop = [&](const PartMaterial& part) {
        return part.own && part.material == top.material;
    };
    if (std::ranges::all_of(state.parts, isLikeTop)) {
        preset.preview.part.clear();
        return preset;
    }
    std::map<QString, Material> listed;
    for (const PartMaterial& part : state.parts)
        if (&part != &top && isListed(part))
            listed.emplace(part.part, part.material);
    // An empty name stands for the first part only beside a list, and only on the mesh that has that part.
    if (listed.empty() || !top.own || QDir::isRelativePath(state.preview.mesh))
        preset.preview.part = top.part;
    if (!listed.empty() || !top.own)
        preset.parts = std::move(listed);
    return preset;
}

DocumentState stateOf(const Preset& preset, const Model* model) {
    DocumentState state{
        {{preset.preview.part, preset.material}}, preset.preview, {}, preset.parts.has_value()};
    if (preset.parts) {
        if (preset.parts->contains(preset.preview.part)) // the entry that names the part wins
            state.parts.clear();
        for (const auto& [name, material] : *preset.parts)
            state.parts.push_back({name, material});
    }
    if (model)
        followModel(state, *model);
    return state;
}

} // namespace relievo
