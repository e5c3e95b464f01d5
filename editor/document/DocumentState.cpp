#include "editor/document/DocumentState.h"

#include "viewport/meshfile/MeshFile.h"

#include <algorithm>

namespace relievo {

const PartMaterial* DocumentState::findPart(const QString& name) const {
    const auto found =
        std::find_if(parts.begin(), parts.end(), [&](const PartMaterial& part) { return part.part == name; });
    return found == parts.end() ? nullptr : &*found;
}

const PartMaterial& DocumentState::currentPart() const {
    const PartMaterial* picked = findPart(preview.part);
    return picked ? *picked : parts.front();
}

void DocumentState::editMaterials(const std::function<void(Material&)>& edit) {
    const PartMaterial* picked = findPart(preview.part);
    for (PartMaterial& part : parts)
        if (!picked || picked == &part)
            edit(part.material);
}

void DocumentState::set(const Parameter& row, const Value& value) {
    const auto changed = [&](Preset preset) {
        row.set(preset, value);
        return preset;
    };
    if (row.inPreview())
        preview = changed({{}, preview}).preview;
    else
        editMaterials([&](Material& material) { material = changed({material, {}}).material; });
}

std::vector<PartMaterial> ownParts(const Model& model) {
    std::vector<PartMaterial> parts;
    parts.reserve(model.materials.size());
    for (const Material& material : model.materials)
        parts.push_back({material.name, material, material});
    return parts;
}

Preview withViewpointOf(const Preview& preview, const Preview& viewpoint) {
    const Preset from{{}, viewpoint};
    Preset to{{}, preview};
    for (const Parameter& row : parameters())
        if (row.isViewpoint)
            row.set(to, row.get(from));
    return to.preview;
}

bool sameButForViewpoint(const DocumentState& a, const DocumentState& b) {
    return a.parts == b.parts && withViewpointOf(a.preview, b.preview) == b.preview;
}

void followModel(DocumentState& state, const Model& model) {
    std::vector<PartMaterial> parts = ownParts(model);
    for (PartMaterial& part : parts) {
        // With one part, a new name is the same part renamed.
        const PartMaterial* before =
            state.parts.size() == 1 && parts.size() == 1 ? &state.parts.front() : state.findPart(part.part);
        if (!before && !model.hasOwnMaterials)
            before = &state.currentPart();
        if (before && before->material != before->own)
            part.material = before->material;
    }
    // An edited part that the mesh has lost stays in the list, so that the edits can still be saved.
    const DocumentState followed{parts};
    for (const PartMaterial& part : state.parts)
        if (state.parts.size() + parts.size() > 2 && part.material != part.own &&
            !followed.findPart(part.part))
            parts.push_back(part);
    state.parts = std::move(parts);
    if (!state.findPart(state.preview.part))
        state.preview.part.clear();
}

} // namespace relievo
