#include "editor/document/PresetState.h"

#include "editor/document/ModelParts.h"

#include <algorithm>

namespace relievo {

namespace {

const PartMaterial& topPart(const DocumentState& state) {
    // A material that waits for the mesh's first part can only stand at the top.
    if (state.parts.front().part.isEmpty())
        return state.parts.front();
    if (!state.pickedParts().isEmpty())
        return state.currentPart();
    // What stands there no longer follows the mesh's file, so it is best a part that has been edited.
    const auto edited = std::ranges::find_if(state.parts, &PartMaterial::isEdited);
    return edited == state.parts.end() ? state.parts.front() : *edited;
}

} // namespace

Preset presetOf(const DocumentState& state, const std::function<bool(const PartMaterial&)>& isListed) {
    const PartMaterial& top = topPart(state);
    Preset preset{top.material, state.preview};
    if (state.parts.size() == 1 && !state.awaitsListedParts) {
        if (!top.own && !top.part.isEmpty() && preset.preview.part.isEmpty()) { // its mesh is missing
            preset.preview.part = top.part;
            preset.isPartPicked = false;
        }
        return preset;
    }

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
    // By name, because the first part is another once the mesh is exported in another order.
    preset.preview.part = top.part;
    preset.isPartPicked = !state.pickedParts().isEmpty() || (listed.empty() && top.own && !top.isEdited()) ||
                          top.part.isEmpty();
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
    if (!preset.isPartPicked)
        state.pick({});
    if (model)
        followModel(state, *model);
    return state;
}

} // namespace relievo
