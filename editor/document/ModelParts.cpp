#include "editor/document/ModelParts.h"

#include "viewport/meshfile/MeshFile.h"

#include <algorithm>

namespace relievo {
namespace {

/// Gives a name to the material that a preset left without one. True if it is meant for every part.
bool nameUnboundPart(DocumentState& state, const Model& model) {
    PartMaterial& first = state.parts.front();
    if (first.own)
        return false;
    if (!state.awaitsListedParts)
        return state.parts.size() == 1 &&
               std::ranges::count(model.materials, first.part, &Material::name) == 0;
    if (first.part.isEmpty() && state.findPart(model.materials.front().name))
        state.parts.erase(state.parts.begin()); // the entry that names the part wins
    else if (first.part.isEmpty())
        first.part = model.materials.front().name;
    return false;
}

} // namespace

std::vector<PartMaterial> ownParts(const Model& model, const QString& variant) {
    std::vector<PartMaterial> parts;
    parts.reserve(model.materials.size());
    for (const Material& material : model.materialsOf(variant))
        parts.push_back({material.name, material, material});
    return parts;
}

void followModel(DocumentState& state, const Model& model) {
    std::vector<PartMaterial> parts = ownParts(model, state.preview.variant);
    // With one part, a new name is the same part renamed.
    const bool isRenamed = state.parts.size() == 1 && parts.size() == 1 && state.parts.front().own;
    const bool isOneForAll = nameUnboundPart(state, model) || isRenamed;
    // A new part of a mesh without materials looks like the rest.
    const PartMaterial* forNewParts =
        !model.hasOwnMaterials && state.currentPart().own ? &state.currentPart() : nullptr;
    QHash<QString, const PartMaterial*> unmatched = state.partsByName();
    for (PartMaterial& part : parts) {
        const PartMaterial* before = isOneForAll ? &state.parts.front() : unmatched.take(part.part);
        if (!before)
            before = forNewParts;
        if (before && before->isEdited())
            part.material = before->material;
    }
    for (const PartMaterial& part : state.parts)
        if (!isOneForAll && part.isEdited() && unmatched.contains(part.part))
            parts.push_back({part.part, part.material});

    QStringList picked = state.pickedParts();
    state.parts = std::move(parts);
    state.awaitsListedParts = false;
    picked.removeIf([byName = state.partsByName()](const QString& name) { return !byName.contains(name); });
    state.pick(picked);
}

void switchVariant(DocumentState& state, const Model& model, const QString& variant) {
    const auto& before = model.materialsOf(std::exchange(state.preview.variant, variant));
    const auto& after = model.materialsOf(variant);
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (before[index] == after[index])
            continue;
        const auto part = std::ranges::find(state.parts, after[index].name, &PartMaterial::part);
        if (part == state.parts.end() || !part->isEdited())
            continue;
        const Preset from{before[index]};
        const Preset to{after[index]};
        for (const Parameter& row : parameters())
            if (!row.inPreview() && row.get(from) != row.get(to))
                setValue(part->material, row, row.get(to));
    }
    followModel(state, model);
}

QStringList lostParts(const DocumentState& state) {
    QStringList names;
    for (const PartMaterial& part : state.parts)
        if (!part.own && state.parts.size() > 1 && !part.part.isEmpty())
            names << part.part;
    return names;
}

Error unknownPart(const DocumentState& state, const QString& asked, const QString& file) {
    QStringList names;
    for (const PartMaterial& part : state.parts)
        if (part.own)
            names << part.part;
    if (names.isEmpty())
        return {tr("The mesh has no part %1. Only a mesh from a file has parts.").arg(inQuotes(asked)), file};
    return {tr("The mesh has no part %1. Its parts are %2.").arg(inQuotes(asked), quotedList(names)), file};
}

} // namespace relievo
