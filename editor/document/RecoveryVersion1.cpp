#include "editor/document/RecoveryVersion1.h"

#include "editor/document/PresetState.h"
#include "materials/model/MatFile.h"

#include <QJsonArray>
#include <QJsonObject>

namespace relievo {
namespace {

Result<DocumentState> readPartPresets(const QJsonObject& entry, const QString& stem) {
    DocumentState state;
    state.parts.clear();
    Warnings unknownKeys;
    for (int number = 0; number < std::max(1, entry["parts"].toInt()); ++number) {
        const Result<Preset> preset =
            readMatFile(stem + '_' + QString::number(number + 1) + ".mat", unknownKeys);
        if (!preset)
            return preset.error();
        const bool isOwn = entry["wears_its_own"][number].toBool();
        state.parts.push_back(
            {preset->preview.part, preset->material, isOwn ? std::optional(preset->material) : std::nullopt});
        state.preview = preset->preview;
    }
    state.preview.part = entry["picked_part"].toString();
    return state;
}

} // namespace

StampedFile stampedFileIn(const QJsonObject& entry) {
    return {entry["path"].toString(),
            {entry["size"].toInteger(), entry["modified"].toInteger(), entry["changed"].toInteger()}};
}

Result<Recovered> readRecoveryVersion1(const QString& folder, const QJsonObject& index) {
    const Result<DocumentState> state = readPartPresets(index, folder + "/part");
    if (!state)
        return state.error();
    Recovered recovered{.document = presetOf(*state), .pickedParts = state->pickedParts()};
    const Result<DocumentState> saved = readPartPresets(index["saved"].toObject(), folder + "/saved");
    // Parts in several files become one document, which must not replace any one of them unasked.
    if (const QJsonArray files = index["files"].toArray(); saved && files.size() == 1) {
        recovered.saved = presetOf(*saved);
        recovered.file = stampedFileIn(files.first().toObject());
    }
    return recovered;
}

} // namespace relievo
