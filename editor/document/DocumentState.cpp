#include "editor/document/DocumentState.h"

#include "materials/core/UdimNames.h"
#include "materials/model/Slots.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace relievo {

const PartMaterial* DocumentState::findPart(const QString& name) const {
    const auto found = std::ranges::find(parts, name, &PartMaterial::part);
    return found == parts.end() ? nullptr : &*found;
}

QHash<QString, const PartMaterial*> DocumentState::partsByName() const {
    QHash<QString, const PartMaterial*> byName;
    for (const PartMaterial& part : parts)
        byName.insert(part.part, &part);
    return byName;
}

const PartMaterial& DocumentState::currentPart() const {
    const PartMaterial* picked = findPart(preview.part);
    return picked ? *picked : parts.front();
}

std::size_t DocumentState::pbrPartCount() const {
    return std::ranges::count(parts, Shading::Pbr,
                              [](const PartMaterial& part) { return part.material.shading; });
}

QStringList DocumentState::pickedParts() const {
    return !preview.part.isEmpty() && findPart(preview.part) ? QStringList{preview.part} + otherPickedParts
                                                             : QStringList();
}

void DocumentState::pick(const QStringList& names) {
    preview.part = names.value(0);
    otherPickedParts = names.mid(1);
}

std::vector<const PartMaterial*> DocumentState::targetParts() const {
    const QStringList names = pickedParts();
    const QSet<QString> picked(names.begin(), names.end());
    std::vector<const PartMaterial*> targets;
    for (const PartMaterial& part : parts)
        if (picked.isEmpty() || picked.contains(part.part))
            targets.push_back(&part);
    return targets;
}

void DocumentState::editMaterials(const std::function<void(Material&)>& edit) {
    for (const PartMaterial* target : targetParts())
        edit(parts[target - parts.data()].material);
}

void DocumentState::set(const Parameter& row, const Value& value) {
    if (!row.inPreview())
        return editMaterials([&](Material& material) { setValue(material, row, value); });
    Preset values{{}, preview};
    row.set(values, value);
    preview = values.preview;
    if (row.key == "part")
        otherPickedParts.clear();
}

void setValue(Material& material, const Parameter& row, const Value& value) {
    Preset values{std::move(material)};
    row.set(values, value);
    material = std::move(values.material);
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

QStringList sourceFiles(const DocumentState& state, const Model* model) {
    QStringList files{state.preview.mesh, state.preview.environment};
    files << state.preview.bake.meshFiles();
    if (model)
        files << model->files;
    for (const PartMaterial& part : state.parts)
        files << mapPaths(part.material) << (part.own ? mapPaths(*part.own) : QStringList());
    files.removeIf(QDir::isRelativePath);
    files.removeDuplicates();
    return withUdimTiles(files);
}

} // namespace relievo
