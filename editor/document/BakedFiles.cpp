#include "editor/document/BakedFiles.h"

#include "materials/doctor/BakeSignature.h"
#include "materials/model/ParameterText.h"
#include "materials/model/Slots.h"
#include "materials/model/Tiling.h"
#include "viewport/mesh/Model.h"

#include <QDir>
#include <QRegularExpression>

namespace relievo {
namespace {

/// Without folders, so that the same input gives the same bytes anywhere.
QString settingsOf(const BakeRecipe& recipe) {
    Preset preset{.preview = {.bake = recipe}};
    preset.preview.bake.bakes = BakeRecipe().bakes;
    QStringList settings{QString("meshes=%1").arg(recipe.meshFiles().size())};
    for (const Parameter& row : parameters())
        if (row.group == Group::Bake && row.kind != Kind::File && row.kind != Kind::Files &&
            row.isSetIn(preset))
            settings << row.key + '=' + valueToJson(row, row.get(preset), {}).remove('"');
    return settings.join(' ');
}

} // namespace

QString outputBeside(const QString& presetPath) {
    const QFileInfo preset(absolutePath(presetPath));
    return preset.dir().filePath(safeFileName(preset.completeBaseName()));
}

bool isOutputOf(const QString& presetPath, const QString& output) {
    static const QRegularExpression number(R"(^_\d+$)");
    const QString own = outputBeside(presetPath);
    return output == own || (output.startsWith(own) && output.mid(own.size()).contains(number) &&
                             !QFile::exists(output + ".mat"));
}

void signBakedPng(QByteArray& png, const BakedFile& file, const BakeRecipe& recipe) {
    BakeSignature{file.map, recipe.convention, file.ending, settingsOf(recipe)}.addTo(png);
}

bool isBakesOwn(const BakedFile& file) {
    if (!QFileInfo::exists(file.path))
        return true;
    const std::optional<BakeSignature> signature = BakeSignature::of(file.path);
    return signature && (signature->ending == file.ending || signature->ending.isEmpty());
}

BakedFiles findBakedFiles(const BakeRecipe& recipe) {
    BakedFiles files;
    const QFileInfo output(recipe.output);
    if (recipe.output.isEmpty())
        return files;
    for (const QString& name : output.dir().entryList({"*.png"}, QDir::Files)) {
        if (!name.startsWith(output.fileName() + '_'))
            continue;
        const QString ending = name.mid(output.fileName().size());
        if (const auto signature = BakeSignature::of(recipe.output + ending);
            signature && signature->ending == ending && recipe.wants(signature->map))
            files.push_back({.path = recipe.output + ending, .map = signature->map, .ending = ending});
    }
    return files;
}

bool isBakeOutdated(const BakeRecipe& recipe, const QString& lowMesh) {
    std::int64_t newest = fileStamp(lowMesh).modified;
    for (const QString& mesh : recipe.meshFiles())
        newest = std::max(newest, fileStamp(mesh).modified);
    const BakedFiles files = findBakedFiles(recipe);
    return !std::ranges::all_of(recipe.maps(), [&](BakeMap map) {
        return std::ranges::any_of(files, [&](const BakedFile& file) {
            return file.map == map && fileStamp(file.path).modified >= newest &&
                   BakeSignature::of(file.path).value_or(BakeSignature()).settings == settingsOf(recipe);
        });
    });
}

void fitToBakedMap(Material& material, Slot slot, const BakeRecipe& recipe) {
    setTiling(material, slot, {});
    material.joinsUdimTiles = true;
    if (slot == Slot::Normal)
        material.normalConvention = recipe.convention;
}

void showBakedMaps(DocumentState& state, const Model& low, const BakedFiles& files, const BakeRecipe& shown) {
    const BakeRecipe& recipe = state.preview.bake;
    for (PartMaterial& part : state.parts) {
        for (const BakeMap map : shown.maps())
            if (const std::optional<Slot> slot = bakeMapInfo(map).slot;
                slot && !recipe.wants(map) && BakeSignature::of(part.material.maps[*slot].path))
                clearSlot(part.material, *slot);
        // Backwards, so that of several tiles the first stays.
        for (auto file = files.rbegin(); file != files.rend(); ++file) {
            const std::optional<Slot> slot = bakeMapInfo(file->map).slot;
            if (!slot || low.materials[file->material].name != part.part)
                continue;
            const bool hasBeenShown = shown.isOn && shown.wants(file->map);
            const QString before = part.material.maps[*slot].path;
            const bool wasBaked = before == file->path || BakeSignature::of(before);
            if (hasBeenShown && !wasBaked && !before.isEmpty()) // the artist has chosen another map
                continue;
            if (!wasBaked) {
                fillSlot(part.material, *slot, {});
                if (*slot == Slot::Normal)
                    part.material.normalStrength = 1;
            }
            part.material.maps[*slot].path = file->path;
            fitToBakedMap(part.material, *slot, recipe);
        }
    }
}

} // namespace relievo
