#include "editor/document/ApplySources.h"

#include "editor/document/ModelParts.h"
#include "editor/document/PartVisibility.h"
#include "editor/document/PresetState.h"
#include "viewport/meshfile/MeshFile.h"

#include <QSet>

namespace relievo {
namespace {

/// The last one given for this key, whose values must be text.
std::optional<QString> settingFor(const Sources& sources, const QString& key) {
    std::optional<QString> value;
    for (const Setting& setting : sources.request.settings)
        if (setting.row->key == key)
            value = std::get<QString>(setting.value);
    return value;
}

/// The model's parts, with the current material on the picked one, or on all.
void putMaterialOn(DocumentState& state, const Model& model) {
    const Material material = state.material();
    state.parts = ownParts(model, state.preview.variant);
    state.editMaterials([&](Material& target) { target = material; });
}

/// Another version of the model keeps each part's material. Any other mesh gets the current one all over.
void keepMaterialsOn(DocumentState& state, const Model& model) {
    const QHash<QString, const PartMaterial*> parts = state.partsByName();
    if (parts.size() > 1 &&
        std::ranges::any_of(model.materials, [&](const Material& own) { return parts.contains(own.name); }))
        return followModel(state, model);
    state.parts = {state.currentPart()};
    state.pick({});
    putMaterialOn(state, model);
}

void showAsTheFileDoes(Preview& preview, const Model& model, Warnings& warnings) {
    showAll(preview);
    preview.variant.clear();
    for (const Submesh& submesh : model.mesh.submeshes)
        if (const MeshObject& object = model.mesh.objects[submesh.object]; object.startsHidden)
            preview.hiddenObjects << object.label;
    preview.hiddenObjects.removeDuplicates();
    if (!preview.hiddenObjects.isEmpty())
        warnings << Error{
            tr("Hidden objects, collision hulls and lower LODs start hidden: %1. The Parts list shows them.")
                .arg(quotedList(preview.hiddenObjects)),
            model.files.value(0)};
}

/// One that a preset names and the mesh has lost is only a warning.
Status chooseVariant(DocumentState& state, const Sources& sources, Warnings& warnings) {
    const Model* model = sources.shownModel();
    const std::optional<QString> asked = settingFor(sources, "variant");
    const QString variant = asked.value_or(state.preview.variant);
    if (!model || (!asked && variant.isEmpty()))
        return success;
    QStringList names;
    for (const MaterialVariant& variant : model->variants)
        names << variant.name;
    if (!variant.isEmpty() && !names.contains(variant)) {
        const Error unknown{tr("The mesh has no variant %1. It has %2.")
                                .arg(inQuotes(variant), names.isEmpty() ? tr("none") : quotedList(names)),
                            model->files.value(0)};
        if (asked)
            return unknown;
        warnings << unknown;
    }
    switchVariant(state, *model, variant);
    return success;
}

void warnOfPresetsParts(const DocumentState& state, const Preset& preset, const Sources& sources,
                        Warnings& warnings) {
    const Model* model = sources.shownModel();
    if (!preset.parts) {
        if (sources.namedModel && !preset.preview.part.isEmpty() && !state.findPart(preset.preview.part))
            warnings << Error{unknownPart(state, preset.preview.part, {}).cause + ' ' +
                                  tr("The preset's material is shown on every part."),
                              sources.presetPath};
        return;
    }
    // A mesh that cannot be read has its own message, and may yet have them.
    if (const QStringList lost = lostParts(state);
        !lost.isEmpty() && (model || !isFileSource(state.preview.mesh)))
        warnings << Error{
            tr("The mesh does not have these parts: %1. Their materials are kept in the preset.")
                .arg(quotedList(lost)),
            sources.presetPath};
    const QString top =
        preset.preview.part.isEmpty() && model ? model->materials.front().name : preset.preview.part;
    if (preset.parts->contains(top))
        warnings << Error{tr("The part %1 has a material both at the top and in \"parts\". That in \"parts\" "
                             "is used. Remove one of them.")
                              .arg(inQuotes(top)),
                          sources.presetPath};
}

DocumentState openPreset(const Sources& sources, Warnings& warnings) {
    Preset preset = *sources.preset;
    const std::optional<QString> part = settingFor(sources, "part");
    if (part && !preset.parts && preset.isPartPicked) // it says where the preset's one material goes
        preset.preview.part = *part;
    if (sources.model)
        preset.preview.mesh = sources.modelPath;
    const QString ownMesh = sources.preset->preview.mesh;
    preset.preview.mesh = settingFor(sources, "mesh").value_or(preset.preview.mesh);
    if (const Model* model = sources.shownModel();
        model && !isFileSource(ownMesh) && preset.preview.hiddenObjects.isEmpty())
        showAsTheFileDoes(preset.preview, *model, warnings);
    DocumentState state = stateOf(preset, sources.shownModel());
    if (!part || preset.parts || !preset.isPartPicked)
        warnOfPresetsParts(state, preset, sources, warnings);
    if (!state.currentPart().own && state.parts.front().own)
        state.pick({}); // or edits would go to a part that does not show
    if (part)
        state.pick({*part});
    return state;
}

void openMeshes(DocumentState& state, const Sources& sources, MeshMaterials meshMaterials,
                Warnings& warnings) {
    if (sources.model) {
        if (std::exchange(state.preview.mesh, sources.modelPath) != sources.modelPath) {
            showAsTheFileDoes(state.preview, *sources.model, warnings);
            state.preview.bake = {};
        }
        if (meshMaterials == MeshMaterials::Current) {
            keepMaterialsOn(state, *sources.model);
        } else {
            state.parts = ownParts(*sources.model, state.preview.variant);
            state.pick({});
        }
        state.awaitsListedParts = false;
    } else if (!sources.request.part.isEmpty() && sources.partTextures.empty() &&
               sources.environment.isEmpty() && state.findPart(sources.request.part)) {
        state.pick({sources.request.part});
    }
    state.preview.mesh = settingFor(sources, "mesh").value_or(state.preview.mesh);
    if (const std::optional<QString> part = settingFor(sources, "part"))
        state.pick({*part});
    if (sources.namedModel) {
        showAsTheFileDoes(state.preview, *sources.namedModel, warnings);
        putMaterialOn(state, *sources.namedModel);
    }
}

bool hasPbrMaps(const Material& material) {
    return !material.maps[Slot::Roughness].path.isEmpty() || !material.maps[Slot::Metallic].path.isEmpty();
}

void applyTextures(Material& material, const Textures& textures, const Sources& sources) {
    const SlotFilling& filling = textures.filling;
    const Convention oldDetail = conventionOf(material, Slot::DetailNormal);
    // A convention that came from the old normal map's name goes with that map.
    if (!filling.maps[Slot::Normal].path.isEmpty() && sources.request.certaintyForGreen &&
        readTextureName(material.maps[Slot::Normal].path).convention == material.normalConvention)
        material.normalConvention = Material().normalConvention;
    // Another material's leftover maps would spoil a new set, but maps that came in the same request are
    // meant.
    if (textures.isWholeSet && !sources.preset && !sources.imported && !sources.model) {
        for (const Slot slot : allSlots)
            clearSlot(material, slot);
        material.normalStrengthRule = StrengthRule::Scale;
        if (!sources.sets.empty())
            material.name = sources.sets.front().title;
        material.heightDepth = 0;
        material.makeFrom = PhotoSlot::None;
        material.makeTileable = false;
        material.joinsUdimTiles = true;
    }
    for (const Slot slot : filling.filledSlots()) {
        fillSlot(material, slot, filling.maps[slot]);
        if (!shadesWith(material.shading == Shading::Unlit ? Shading::Unlit : Shading::Phong, slot))
            material.shading = Shading::Pbr;
    }
    // A dropped map must show, and only Phong uses this one.
    if (!filling.maps[Slot::Specular].path.isEmpty() && !hasPbrMaps(material))
        material.shading = Shading::Phong;
    material.normalConvention =
        filling.convention.value_or(textures.judgedConvention.value_or(material.normalConvention));
    if (!filling.maps[Slot::DetailNormal].path.isEmpty()) {
        material.detailConvention = DetailConvention::LikeNormalMap;
        const std::optional<Convention> own =
            filling.detailConvention ? filling.detailConvention : textures.judgedDetailConvention;
        if (own && own != material.normalConvention)
            setConvention(material, Slot::DetailNormal, *own);
    } else if (!material.maps[Slot::DetailNormal].path.isEmpty() &&
               conventionOf(material, Slot::DetailNormal) != oldDetail) {
        setConvention(material, Slot::DetailNormal, oldDetail);
    }
    // Without a normal map, a height map would not show at all. The normal slot reads red, white high.
    const Map& height = filling.maps[Slot::Height];
    if (!sources.request.slot && material.maps[Slot::Normal].path.isEmpty() && !height.path.isEmpty() &&
        height == Map{height.path})
        fillSlot(material, Slot::Normal, height);
}

Status applySettings(DocumentState& state, const Sources& sources) {
    for (const Setting& setting : sources.request.settings) {
        if (setting.row->key == "part")
            continue;
        if (!setting.part) {
            state.set(*setting.row, setting.value);
            continue;
        }
        const auto part = std::ranges::find(state.parts, *setting.part, &PartMaterial::part);
        if (part == state.parts.end() || setting.part->isEmpty())
            return unknownPart(state, *setting.part,
                               isFileSource(state.preview.mesh) ? state.preview.mesh : QString());
        setValue(part->material, *setting.row, setting.value);
    }
    return success;
}

void warnOfHiddenNames(const DocumentState& state, const Model& model, Warnings& warnings) {
    QSet<QString> labels;
    for (const MeshObject& object : model.mesh.objects)
        labels << object.label;
    QStringList parts = state.preview.hiddenParts;
    QStringList objects = state.preview.hiddenObjects;
    parts.removeIf([known = state.partsByName()](const QString& name) { return known.contains(name); });
    objects.removeIf([&](const QString& label) { return labels.contains(label); });
    if (!parts.isEmpty() || !objects.isEmpty())
        warnings << Error{tr("These are to be hidden, but the mesh does not have them: %1.")
                              .arg(quotedList(parts + objects)),
                          model.files.value(0)};
}

} // namespace

Result<DocumentState> applySources(DocumentState state, const Sources& sources, MeshMaterials meshMaterials,
                                   Warnings& warnings) {
    if (sources.preset)
        state = openPreset(sources, warnings);
    else
        openMeshes(state, sources, meshMaterials, warnings);
    const Model* model = sources.shownModel();
    if (const QString& part = state.preview.part;
        (model || state.parts.size() > 1) && !part.isEmpty() && !state.findPart(part))
        return unknownPart(state, part,
                           isFileSource(state.preview.mesh) ? state.preview.mesh : sources.modelPath);

    if (const Status chosen = chooseVariant(state, sources, warnings); !chosen)
        return chosen.error();
    if (sources.imported) {
        if (!state.findPart(state.preview.part)) // the setting named one of the file's materials
            state.pick({});
        state.editMaterials([&](Material& material) { material = sources.imported->material; });
    }
    if (!sources.textures.filling.filledSlots().empty())
        state.editMaterials([&](Material& material) { applyTextures(material, sources.textures, sources); });
    for (PartMaterial& part : state.parts)
        if (const auto textures = sources.partTextures.find(part.part);
            textures != sources.partTextures.end())
            applyTextures(part.material, textures->second, sources);
    if (BakeRecipe& bake = state.preview.bake; !sources.sculpts.isEmpty() || !sources.cage.isEmpty()) {
        bake.isOn = true;
        (bake.sculpts << sources.sculpts).removeDuplicates();
        bake.cage = sources.cage.isEmpty() ? bake.cage : sources.cage;
    }
    if (!sources.environment.isEmpty())
        state.preview.environment = sources.environment;
    if (const Status applied = applySettings(state, sources); !applied)
        return applied.error();
    if (model)
        warnOfHiddenNames(state, *model, warnings);
    return state;
}

QStringList describeUses(const SlotFilling& filling) {
    QStringList uses;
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
        uses << slotInfo(slot).label + (details.isEmpty() ? QString() : " (" + details.join(", ") + ')');
    }
    return uses;
}

QStringList describeFilling(const SlotFilling& filling) {
    QStringList files;
    std::map<QString, QStringList> usesOf;
    QStringList uses = describeUses(filling);
    for (const Slot slot : filling.filledSlots()) {
        files << filling.maps[slot].path;
        usesOf[files.back()] << uses.takeFirst();
    }
    files.removeDuplicates();
    for (QString& file : files)
        file = fileName(file) + ": " + usesOf[file].join(", ");
    return files;
}

QStringList describeTextures(const Sources& sources) {
    QStringList lines = describeFilling(sources.textures.filling);
    for (const auto& [part, textures] : sources.partTextures) {
        QStringList labels;
        for (const Slot slot : textures.filling.filledSlots())
            labels << slotInfo(slot).label +
                          (slot == Slot::Normal && textures.judgedConvention == Convention::DirectX
                               ? tr(" (DirectX, by its pixels)")
                               : QString());
        lines << tr("Part %1: %2").arg(inQuotes(part), labels.join(", "));
    }
    return lines;
}

} // namespace relievo
