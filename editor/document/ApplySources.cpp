#include "editor/document/ApplySources.h"

#include "viewport/meshfile/MeshFile.h"

namespace relievo {
namespace {

/// The model's parts, with the current material on the picked one, or on all.
void dress(DocumentState& state, const Model& model) {
    const Material material = state.material();
    state.parts = ownParts(model);
    state.editMaterials([&](Material& target) { target = material; });
}

Error unknownPart(const DocumentState& state, const QString& file) {
    constexpr int maxListed = 20;
    QStringList names;
    for (const PartMaterial& part : state.parts)
        if (names.size() < maxListed)
            names << inQuotes(part.part);
    return {
        tr("The mesh has no part %1. Its parts are %2.").arg(inQuotes(state.preview.part), names.join(", ")),
        file};
}

Status applyMeshes(DocumentState& state, const Sources& sources, MeshMaterials meshMaterials,
                   Warnings& warnings) {
    if (sources.model) {
        const Material current = state.material();
        state.preview.mesh = sources.modelPath;
        state.parts = ownParts(*sources.model);
        if (meshMaterials == MeshMaterials::Current || !state.findPart(state.preview.part))
            state.preview.part.clear();
        if (meshMaterials == MeshMaterials::Current)
            state.editMaterials([&](Material& material) { material = current; });
    }
    bool isPartSet = false;
    for (const Setting& setting : sources.request.settings) {
        isPartSet = isPartSet || setting.row->key == "part";
        if (setting.row->key == "part" || setting.row->key == "mesh")
            state.set(*setting.row, setting.value);
    }
    if (sources.namedModel)
        dress(state, *sources.namedModel);
    if ((sources.model || sources.namedModel) && !state.preview.part.isEmpty() &&
        !state.findPart(state.preview.part)) {
        if (isPartSet)
            return unknownPart(state,
                               isFileSource(state.preview.mesh) ? state.preview.mesh : sources.modelPath);
        warnings << unknownPart(state, sources.presetPath);
        state.preview.part.clear();
    }
    return success;
}

bool hasPbrMaps(const Material& material) {
    return !material.maps[Slot::Roughness].path.isEmpty() || !material.maps[Slot::Metallic].path.isEmpty();
}

void applyTextures(Material& material, const Sources& sources) {
    const SlotFilling& filling = sources.filling;
    // A convention that came from the old normal map's name goes with that map.
    if (!filling.maps[Slot::Normal].path.isEmpty() &&
        readTextureName(material.maps[Slot::Normal].path).convention == material.normalConvention)
        material.normalConvention = Material().normalConvention;
    // Another material's leftover maps would spoil a new set, but maps that came in the same request are
    // meant.
    if (sources.isWholeSet && !sources.preset && !sources.imported && !sources.model) {
        for (const Slot slot : allSlots)
            clearSlot(material, slot);
        material.name = sources.sets.front().title;
        material.heightDepth = 0;
    }
    for (const Slot slot : filling.filledSlots()) {
        fillSlot(material, slot, filling.maps[slot]);
        if (slot == Slot::Roughness || slot == Slot::Metallic)
            material.shading = Shading::Pbr;
    }
    // A dropped map must show, and only Phong uses this one.
    if (!filling.maps[Slot::Specular].path.isEmpty() && !hasPbrMaps(material))
        material.shading = Shading::Phong;
    material.normalConvention =
        filling.convention.value_or(sources.judgedConvention.value_or(material.normalConvention));
    // Without a normal map, a height map would not show at all. The normal slot reads red, white high.
    const Map& height = filling.maps[Slot::Height];
    if (!sources.request.slot && material.maps[Slot::Normal].path.isEmpty() && !height.path.isEmpty() &&
        height == Map{height.path})
        fillSlot(material, Slot::Normal, height);
}

} // namespace

Result<DocumentState> applySources(DocumentState state, const Sources& sources, MeshMaterials meshMaterials,
                                   Warnings& warnings) {
    if (sources.preset)
        state = {.preview = sources.preset->preview};
    if (const Status applied = applyMeshes(state, sources, meshMaterials, warnings); !applied)
        return applied.error();
    if (sources.preset)
        state.editMaterials([&](Material& material) { material = sources.preset->material; });
    if (sources.imported) {
        if (!state.findPart(state.preview.part)) // the setting named one of the file's materials
            state.preview.part.clear();
        state.editMaterials([&](Material& material) { material = sources.imported->material; });
    }
    if (!sources.filling.filledSlots().empty())
        state.editMaterials([&](Material& material) { applyTextures(material, sources); });
    if (!sources.environment.isEmpty())
        state.preview.environment = sources.environment;
    for (const Setting& setting : sources.request.settings)
        if (setting.row->key != "part")
            state.set(*setting.row, setting.value);
    return state;
}

QStringList describeFilling(const SlotFilling& filling) {
    QStringList files;
    std::map<QString, QStringList> usesOf;
    for (const Slot slot : filling.filledSlots()) {
        const Map& map = filling.maps[slot];
        QStringList details;
        const auto& maps = filling.maps.values;
        const bool isPacked = std::count_if(maps.begin(), maps.end(),
                                            [&](const Map& other) { return other.path == map.path; }) > 1;
        if (slotInfo(slot).content == Content::OneValue && (isPacked || map.channel != Channel::R))
            details << QString("RGBA").at(int(map.channel));
        if (map.invert)
            details << tr("inverted");
        if (slot == Slot::Normal && filling.convention)
            details << (*filling.convention == Convention::OpenGl ? "OpenGL" : "DirectX");
        files << map.path;
        usesOf[map.path] << slotInfo(slot).label +
                                (details.isEmpty() ? QString() : " (" + details.join(", ") + ')');
    }
    files.removeDuplicates();
    for (QString& file : files)
        file = fileName(file) + ": " + usesOf[file].join(", ");
    return files;
}

} // namespace relievo
