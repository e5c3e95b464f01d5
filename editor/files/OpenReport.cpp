#include "editor/files/OpenReport.h"

#include "editor/document/ApplySources.h"
#include "editor/document/FileSorting.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"

namespace relievo {
namespace {

using Open = std::function<void(const OpenRequest&)>;

void reportTextures(Workspace& workspace, const Sources& sources, const Open& open) {
    QStringList lines = describeFilling(sources.filling);
    if (lines.isEmpty())
        return;
    const Material& material = workspace.document.state().material();
    const auto isInUse = [&](const QString& path) {
        return std::any_of(material.maps.values.begin(), material.maps.values.end(),
                           [&](const Map& map) { return map.path == path; });
    };
    Notice notice;
    if (lines.size() == 1 && sources.filling.leftOut.isEmpty()) {
        notice.text = lines.front();
    } else {
        notice.text = tr("These maps are in their slots:");
        notice.details = lines;
        for (const Error& file : sources.filling.leftOut)
            notice.details << tr("Left out: %1").arg(file.brief());
    }
    // Once the artist is filling slots from this set by hand, the offer would only nag.
    if (!sources.siblings.isEmpty() &&
        std::none_of(sources.siblings.begin(), sources.siblings.end(), isInUse)) {
        const OpenRequest whole{
            .files = QStringList{sources.filling.maps[sources.filling.filledSlots().front()].path} +
                     sources.siblings,
            .isWholeSet = true};
        notice.details << tr("More maps of its set lie beside it.");
        notice.actions.push_back({tr("Load the whole set"), [open, whole] { open(whole); }});
    }
    if (const QString& mesh = sources.meshBesideImages; !mesh.isEmpty() && !sources.model)
        notice.actions.push_back({tr("Show on %1").arg(fileName(mesh)), [open, mesh] { open({{mesh}}); }});
    if (const QString& file = sources.materialBesideImages; !file.isEmpty() && !sources.imported)
        notice.actions.push_back({tr("Import %1").arg(fileName(file)), [open, file] { open({{file}}); }});
    if (notice.details.isEmpty() && notice.actions.empty())
        workspace.showStatus(notice.text);
    else
        workspace.stage->notices().post("news textures", notice);
}

void reportImport(Workspace& workspace, const Sources& sources, const Open& open) {
    constexpr qsizetype maxOffered = 500;
    const Material& material = sources.imported->material;
    const QStringList& choices = sources.imported->choices;
    const QString& path = sources.importedPath;
    Notice notice{
        Notice::Info,
        choices.isEmpty()
            ? tr("Imported %1. Save makes a Relievo preset, and leaves that file alone.").arg(fileName(path))
            : tr("Imported %1, one of the %2 materials in %3. You can choose another.")
                  .arg(inQuotes(material.name), QString::number(choices.size()), fileName(path)),
        describeFilling({.maps = material.maps})};
    for (const QString& name : choices.mid(0, maxOffered))
        if (name != material.name)
            notice.actions.push_back(
                {name, [open, path, name] { open({.files = {path}, .materialName = name}); }});
    if (choices.size() > maxOffered)
        notice.details.prepend(
            tr("Only the first %1 are offered. Split the file to reach the rest.").arg(maxOffered));
    workspace.stage->notices().post("news import", notice);
}

QString destinationOf(const QString& path) {
    switch (fileKind(path)) {
    case FileKind::Image:
        break;
    case FileKind::Preset:
        return isOwnPreset(path) ? tr("opens as a preset") : tr("belongs to another program");
    case FileKind::ForeignMaterial:
        return tr("is imported as the material");
    case FileKind::Mesh:
        return tr("becomes the mesh");
    case FileKind::Folder:
    case FileKind::Zip:
        return tr("its textures fill the slots");
    default:
        return tr("cannot be opened");
    }
    const TextureName name = readTextureName(path);
    QStringList labels;
    for (const SlotUse& use : name.uses)
        labels << slotInfo(use.slot).label;
    if (!labels.isEmpty() && !name.isDoubtful)
        return labels.join(", ");
    return QStringList{"hdr", "exr"}.contains(fileExtension(path)) ? tr("the environment, if it is an HDRI")
                                                                   : tr("the slot that its pixels suggest");
}

} // namespace

void reportOpened(Workspace& workspace, const Sources& sources, const Warnings& warnings,
                  Convention conventionBefore, const std::optional<Notice::Action>& otherMaterials,
                  const Open& open) {
    NoticeBoard& notices = workspace.stage->notices();
    if (sources.imported)
        reportImport(workspace, sources, open);
    if (!warnings.isEmpty()) {
        Notice notice{Notice::Warning, warnings.front().brief()};
        for (const Error& warning : warnings.mid(1))
            notice.details << warning.brief();
        notices.post("news warnings", notice);
    }
    reportTextures(workspace, sources, open);
    if (const auto judged = sources.judgedConvention; judged && judged != conventionBefore) {
        const QString other = conventionKey(conventionBefore);
        notices.post("news convention",
                     {Notice::Info,
                      tr("The pixels of %1 are %2, so green is now set to match.")
                          .arg(fileName(sources.filling.maps[Slot::Normal].path), conventionLabel(*judged)),
                      {},
                      {{tr("Keep %1").arg(conventionLabel(conventionBefore)), [&workspace, other] {
                            workspace.document.set(parameter("normal_convention"), other);
                        }}}});
    }
    if (otherMaterials)
        notices.post("news mesh", {Notice::Info,
                                   tr("%1 has materials of its own.").arg(fileName(sources.modelPath)),
                                   {},
                                   {*otherMaterials}});
    if (!sources.environment.isEmpty() && workspace.document.state().material().shading != Shading::Pbr)
        notices.post("news environment", {Notice::Info,
                                          tr("%1 is now the environment, which lights PBR materials only.")
                                              .arg(fileName(sources.environment)),
                                          {},
                                          {{tr("Switch to PBR"), [&workspace] {
                                                workspace.document.set(parameter("shading"), QString("pbr"));
                                            }}}});
}

QStringList describeDrop(const QStringList& paths) {
    constexpr qsizetype maxListed = 12;
    QStringList lines;
    for (const QString& path : paths.mid(0, maxListed))
        lines << fileName(absolutePath(path)).simplified() + "  \u2192  " + destinationOf(path);
    if (paths.size() > maxListed)
        lines << tr("and %1 more").arg(paths.size() - maxListed);
    return lines;
}

} // namespace relievo
