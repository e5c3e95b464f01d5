#include "editor/document/OpenPlan.h"

#include "editor/document/Formats.h"
#include "editor/document/OpenNotices.h"
#include "viewport/meshfile/MeshFile.h"

#include <QFileInfo>

#include <algorithm>

namespace relievo {
namespace {

bool hasArtistsMaps(const Material& material) {
    return !std::ranges::all_of(mapPaths(material), isBundled);
}

bool showsArtistsWork(const DocumentState& state) {
    return std::ranges::any_of(state.parts, [](const PartMaterial& part) {
        return part.isEdited() && hasArtistsMaps(part.material);
    });
}

/// Whether the model is another version of one whose parts have been edited.
bool hasEditedPartsOf(const DocumentState& state, const Model& model) {
    const QHash<QString, const PartMaterial*> parts = state.partsByName();
    return std::ranges::any_of(model.materials, [&](const Material& own) {
        const PartMaterial* part = parts.value(own.name);
        return part && part->own && part->isEdited();
    });
}

bool isMeshAlone(const Sources& sources) {
    return sources.model && !sources.preset && !sources.imported && !sources.hasTextures();
}

/// A mesh uses its own materials, unless that would trade the artist's maps for plain colours or for nothing.
MeshMaterials likelyWanted(const Sources& sources, const DocumentState& state) {
    if (!isMeshAlone(sources) || !sources.sculpts.isEmpty() ||
        std::ranges::any_of(sources.model->materials, hasMaps))
        return MeshMaterials::ItsOwn;
    // A material file that is missing or empty may be on its way.
    const bool awaitsMaterials = std::ranges::any_of(
        sources.model->stamps, [](const StampedFile& file) { return file.stamp.size == 0; });
    return (sources.model->hasOwnMaterials || awaitsMaterials) && !showsArtistsWork(state)
               ? MeshMaterials::ItsOwn
               : MeshMaterials::Current;
}

/// The sample is lit to show off. What the artist has not touched of that must not colour their own maps.
DocumentState withoutSampleSettings(DocumentState state, const OpenContext& context) {
    const std::optional<Preset>& sample = context.sample;
    if (!sample || state.material().name != sample->material.name)
        return state;
    const Preset start{{}, context.startScene};
    for (const Parameter& row : parameters())
        if (!row.isViewpoint && !row.slot && row.get(state.currentValues()) == row.get(*sample) &&
            row.get(*sample) != row.get(start))
            state.set(row, row.get(start));
    return state;
}

OpenPlan planPresetForPart(const Sources& sources, const Document& document, const OpenContext& context) {
    DocumentState state = document.state();
    if (const QString& part = sources.request.part; !part.isEmpty() && state.findPart(part))
        state.pick({part});
    state = withoutSampleSettings(state, context);
    Material material = sources.preset->material;
    if (!isBundled(sources.presetPath) && kindByExtension(sources.presetPath) != FileKind::Image)
        material.name = QFileInfo(sources.presetPath).completeBaseName();
    state.editMaterials([&](Material& target) { target = material; });
    return {.edit = state,
            .editText = tr("Apply %1").arg(material.name),
            .notices = warningNotices(sources.warnings)};
}

/// What came with the preset is an edit to it, not something that its file holds.
Snapshot startOfPreset(const Sources& sources, const OpenContext& context) {
    const Sources alone{
        .preset = sources.preset, .presetPath = sources.presetPath, .namedModel = sources.namedModel};
    Warnings repeated;
    const DocumentState state = *applySources({}, alone, MeshMaterials::ItsOwn, repeated);
    const QString path = context.scratch.holds(sources.presetPath) || isBundled(sources.presetPath)
                             ? QString()
                             : sources.presetPath;
    return {state, {state, {path, fileStamp(path)}}};
}

/// Opening a mesh is no modification, though textures that were dropped along with it are.
Baseline baselineOfMesh(const Sources& sources, DocumentState opened) {
    if (!isMeshAlone(sources) && !sources.isDownload)
        for (PartMaterial& part : opened.parts)
            part.material = part.own.value_or(part.material);
    if (!sources.sculpts.isEmpty())
        opened.preview.bake = {};
    return {opened};
}

} // namespace

Result<OpenPlan> planOpen(const Sources& sources, const Document& document, const OpenContext& context) {
    if (sources.sets.size() > 1 && !sources.isDownload)
        return OpenPlan{.notices = {setQuestion(sources)}};
    if (sources.isPresetForPart())
        return planPresetForPart(sources, document, context);

    const DocumentState& before = document.state();
    const MeshMaterials meshMaterials = context.meshMaterials.value_or(likelyWanted(sources, before));
    const bool bringsOwnMaterials = sources.model && meshMaterials == MeshMaterials::ItsOwn;
    const bool replacesSample = sources.imported || bringsOwnMaterials || !sources.partTextures.empty() ||
                                !sources.textures.filling.maps[Slot::Base].path.isEmpty();
    Warnings warnings = sources.warnings;
    Result<DocumentState> after = applySources(
        replacesSample ? withoutSampleSettings(before, context) : before, sources, meshMaterials, warnings);
    if (!after)
        return after.error();
    if (!sources.preset && document.path().isEmpty() && after->pbrPartCount() > 0 &&
        before.pbrPartCount() == 0)
        for (const Parameter& row : parameters())
            if (row.inPreview() && row.get({{}, after->preview}) == row.get({{}, context.startScene}) &&
                row.get({{}, context.startScene}) != row.get({{}, context.pbrStartScene}))
                after->set(row, row.get({{}, context.pbrStartScene}));

    // Or Save would put another model or material into the file that was open. One part's material is an
    // edit.
    const bool leavesFile =
        !document.path().isEmpty() &&
        (bringsOwnMaterials ||
         (sources.model && before.parts.size() > 1 && !after->findPart(before.parts.front().part)) ||
         (sources.imported && before.parts.size() == 1));
    const bool dropsParts = sources.model && before.parts.size() > 1 && !document.unsavedParts().isEmpty();
    const bool isUnsaved = document.isModified() && !context.isDiscardConfirmed;
    const QStringList& files = sources.request.files;
    OpenPlan plan{.asksToDiscard = isUnsaved && (sources.preset || leavesFile || dropsParts),
                  .edit = *after,
                  .editText = files.size() == 1 ? tr("Open %1").arg(fileName(files.front()))
                                                : tr("Open %1 files").arg(files.size())};
    if (sources.preset) {
        plan.start = startOfPreset(sources, context);
        plan.recentFile = plan.start->baseline.file.path;
    } else if (sources.model && !isUnsaved && (leavesFile || document.path().isEmpty())) {
        plan.baseline = baselineOfMesh(sources, *after);
    } else if (leavesFile) {
        plan.baseline = Baseline{before};
    }
    if (const QString& path = sources.imported ? sources.importedPath : sources.modelPath;
        !sources.preset && !path.isEmpty() && !context.scratch.holds(path))
        plan.recentFile = path;

    plan.notices = openNotices(sources, warnings, before, *after);
    if (isMeshAlone(sources) && sources.model->hasOwnMaterials &&
        (showsArtistsWork(before) || hasEditedPartsOf(before, *sources.model)) &&
        !sameButForViewpoint(before, *after))
        plan.notices.push_back(meshMaterialsQuestion(sources, meshMaterials));
    return plan;
}

void carryOut(const OpenPlan& plan, Document& document) {
    if (plan.start)
        document.resume(*plan.start);
    if (plan.edit && plan.baseline)
        document.replace(plan.editText, *plan.edit, *plan.baseline);
    else if (plan.edit)
        document.edit(plan.editText, *plan.edit);
}

} // namespace relievo
