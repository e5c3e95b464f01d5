#include "editor/document/OpenNotices.h"

#include "editor/document/Formats.h"
#include "materials/doctor/Finding.h"
#include "viewport/bake/NamePairs.h"

#include <algorithm>

namespace relievo {
namespace {

void addTextureNotice(const Sources& sources, const Material& material, std::vector<OpenNotice>& notices) {
    const QStringList lines = describeTextures(sources);
    if (lines.isEmpty() && sources.leftOut.isEmpty())
        return;
    OpenNotice notice{.topic = "textures"};
    if (lines.size() == 1 && sources.leftOut.isEmpty()) {
        notice.text = lines.front();
    } else {
        notice.text = lines.isEmpty() ? tr("These images are not used:")
                      : sources.partTextures.empty()
                          ? tr("These maps are in their slots:")
                          : tr("These texture sets went to the parts that they are named after:");
        notice.details = lines;
        for (const Error& file : sources.leftOut)
            notice.details << (lines.isEmpty() ? file.brief() : tr("Left out: %1").arg(file.brief()));
    }
    // Once the artist is filling slots from this set by hand, the offer would only nag.
    const auto isInUse = [inUse = mapPaths(material)](const QString& path) { return inUse.contains(path); };
    if (!sources.siblings.isEmpty() && std::ranges::none_of(sources.siblings, isInUse)) {
        notice.details << tr("More maps of its set lie beside it.");
        notice.offers.push_back(
            {tr("Load the whole set"),
             OpenRequest{.files = QStringList{sources.loneImage} + sources.siblings, .isWholeSet = true}});
    }
    if (const QString& file = sources.materialBesideImages;
        !file.isEmpty() && !sources.imported && !sources.model && sources.partTextures.empty())
        notice.offers.push_back({tr("Import %1").arg(fileName(file)), OpenRequest{{file}}});
    notice.isStatus = sources.leftOut.isEmpty() && sources.partTextures.empty() && notice.offers.empty();
    if (notice.isStatus && lines.size() > 1)
        notice.text =
            tr("Loaded %1 maps: %2").arg(lines.size()).arg(describeUses(sources.textures.filling).join(", "));
    notices.push_back(notice);
}

OpenNotice importNotice(const Sources& sources) {
    constexpr qsizetype maxOffered = 500;
    const Material& material = sources.imported->material;
    const QStringList& choices = sources.imported->choices;
    const QString& path = sources.importedPath;
    OpenNotice notice{
        .topic = "import",
        .text = choices.isEmpty()
                    ? tr("Imported %1. Save makes a Relievo preset, and leaves that file alone.")
                          .arg(fileName(path))
                    : tr("Imported %1, one of the %2 materials in %3. You can choose another.")
                          .arg(inQuotes(material.name), QString::number(choices.size()), fileName(path)),
        .details = describeFilling({.maps = material.maps})};
    for (const QString& name : choices.mid(0, maxOffered))
        if (name != material.name)
            notice.offers.push_back({name, OpenRequest{.files = {path}, .materialName = name}});
    if (choices.size() > maxOffered)
        notice.details.prepend(
            tr("Only the first %1 are offered. Split the file to reach the rest.").arg(maxOffered));
    return notice;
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
        switch (BakeName(QFileInfo(path).completeBaseName()).side) {
        case BakeName::High:
            return tr("the sculpt to bake from, if its low mesh is there");
        case BakeName::Cage:
            return tr("the cage to bake with, if its low mesh is there");
        default:
            return tr("becomes the mesh");
        }
    case FileKind::Folder:
    case FileKind::Zip:
        return tr("its model or textures open");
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

std::vector<OpenNotice> warningNotices(const Warnings& warnings) {
    if (warnings.isEmpty())
        return {};
    OpenNotice notice{.topic = "warnings", .isWarning = true, .text = warnings.front().brief()};
    for (const Error& warning : warnings.mid(1))
        notice.details << warning.brief();
    return {notice};
}

std::vector<OpenNotice> openNotices(const Sources& sources, const Warnings& warnings,
                                    const DocumentState& before, const DocumentState& after) {
    std::vector<OpenNotice> notices = warningNotices(warnings);
    if (sources.imported)
        notices.insert(notices.begin(), importNotice(sources));
    addTextureNotice(sources, after.material(), notices);
    if (sources.sets.size() > 1)
        notices.push_back(setQuestion(sources));
    const PartMaterial* samePart = before.findPart(after.currentPart().part);
    const Convention earlier = (samePart ? samePart->material : before.material()).normalConvention;
    if (const auto judged = sources.textures.judgedConvention; judged && judged != earlier)
        notices.push_back(
            {.topic = "convention",
             .text = tr("The pixels of %1 are %2, so green is now set to match.")
                         .arg(fileName(sources.textures.filling.maps[Slot::Normal].path),
                              conventionLabel(*judged)),
             .offers = {{tr("Keep %1").arg(conventionLabel(earlier)),
                         Setting{&parameter("normal_convention"), QString(conventionKey(earlier))}}}});
    if (!sources.environment.isEmpty() && after.pbrPartCount() == 0)
        notices.push_back(
            {.topic = "environment",
             .text = tr("%1 is now the environment, which lights PBR materials only.")
                         .arg(fileName(sources.environment)),
             .offers = {{tr("Switch to PBR"), Setting{&parameter("shading"), QString("pbr")}}}});
    return notices;
}

OpenNotice setQuestion(const Sources& sources) {
    OpenNotice question{
        .topic = "sets",
        .text = tr("There are %1 texture sets here. Which one do you want?").arg(sources.sets.size())};
    for (const TextureSet& set : sources.sets) {
        // A download's model is open by now.
        OpenRequest request{.files = {sources.presetPath, sources.importedPath,
                                      sources.isDownload ? QString() : sources.modelPath,
                                      sources.environment},
                            .isWholeSet = true,
                            .part = sources.request.part};
        request.files.removeAll(QString());
        for (const NamedTexture& file : set.files)
            request.files << file.path;
        question.offers.push_back({set.title, request});
    }
    return question;
}

OpenNotice meshMaterialsQuestion(const Sources& sources, MeshMaterials chosen) {
    const bool isOwn = chosen == MeshMaterials::ItsOwn;
    return {.topic = "mesh",
            .text = tr("%1 has materials of its own.").arg(fileName(sources.modelPath)),
            .offers = {{isOwn ? tr("Keep my material") : tr("Use its own materials"),
                        isOwn ? MeshMaterials::Current : MeshMaterials::ItsOwn}}};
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
