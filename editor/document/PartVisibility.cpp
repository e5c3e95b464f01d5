#include "editor/document/PartVisibility.h"

#include "viewport/meshfile/MeshFile.h"

#include <QSet>

#include <algorithm>

namespace relievo {
namespace {

QSet<QString> setOf(const QStringList& names) {
    return {names.begin(), names.end()};
}

SubmeshFlags submeshesOf(const PartsAndObjects& chosen, const Model& model) {
    if (chosen.parts.isEmpty() && chosen.objects.isEmpty())
        return {};
    const QSet<QString> parts = setOf(chosen.parts);
    const QSet<QString> objects = setOf(chosen.objects);
    SubmeshFlags found;
    for (const Submesh& submesh : model.mesh.submeshes)
        found.flags.push_back(parts.contains(model.materials[submesh.material].name) ||
                              objects.contains(model.mesh.objects[submesh.object].label));
    return found;
}

} // namespace

SubmeshFlags hiddenSubmeshes(const Preview& preview, const Model& model) {
    return submeshesOf({preview.hiddenParts, preview.hiddenObjects}, model);
}

SubmeshFlags outlinedSubmeshes(const DocumentState& state, const Model& model) {
    if (model.materials.size() < 2)
        return {};
    SubmeshFlags outlined = submeshesOf({state.pickedParts()}, model);
    const SubmeshFlags hidden = hiddenSubmeshes(state.preview, model);
    for (std::size_t submesh = 0; submesh < outlined.flags.size(); ++submesh)
        outlined.flags[submesh] = outlined[submesh] && !hidden[submesh];
    return outlined;
}

void toggleHidden(Preview& preview, const PartsAndObjects& chosen) {
    const bool areHidden = setOf(preview.hiddenParts).contains(setOf(chosen.parts)) &&
                           setOf(preview.hiddenObjects).contains(setOf(chosen.objects));
    const auto toggle = [&](QStringList& hidden, const QStringList& names) {
        hidden.removeIf([set = setOf(names)](const QString& name) { return set.contains(name); });
        if (!areHidden)
            hidden << names;
    };
    toggle(preview.hiddenParts, chosen.parts);
    toggle(preview.hiddenObjects, chosen.objects);
}

void toggleAlone(Preview& preview, const PartsAndObjects& chosen, const Model& model) {
    const QSet<QString> parts = setOf(chosen.parts);
    const QSet<QString> objects = setOf(chosen.objects);
    PartsAndObjects others;
    for (const Submesh& submesh : model.mesh.submeshes) {
        if (const QString& name = model.materials[submesh.material].name;
            !parts.isEmpty() && !parts.contains(name))
            others.parts << name;
        if (const QString& label = model.mesh.objects[submesh.object].label;
            !objects.isEmpty() && !objects.contains(label))
            others.objects << label;
    }
    others.parts.removeDuplicates();
    others.objects.removeDuplicates();
    if (preview.hiddenParts == others.parts && preview.hiddenObjects == others.objects)
        return showAll(preview);
    preview.hiddenParts = others.parts;
    preview.hiddenObjects = others.objects;
}

void showAll(Preview& preview) {
    preview.hiddenParts.clear();
    preview.hiddenObjects.clear();
}

} // namespace relievo
