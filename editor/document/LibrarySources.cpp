#include "editor/document/LibrarySources.h"

#include "editor/document/ApplySources.h"
#include "editor/document/Formats.h"
#include "materials/core/UdimNames.h"

#include <QDir>

#include <set>

namespace relievo {
namespace {

const NamedTexture* firstFor(const TextureSet& set, Slot slot) {
    const auto found = std::ranges::find_if(set.files, [&](const NamedTexture& file) {
        return !file.name.uses.empty() && file.name.uses.front().slot == slot;
    });
    return found == set.files.end() ? nullptr : &*found;
}

std::optional<TextureSet> setLedBy(const QString& path) {
    QStringList images;
    for (const QFileInfo& file : QFileInfo(path).dir().entryInfoList(QDir::Files))
        if (!file.fileName().startsWith('.') && kindByExtension(file.filePath()) == FileKind::Image)
            images << file.filePath();
    for (const TextureSet& set : librarySets(images))
        if (leadingFile(set) == path)
            return set;
    return std::nullopt;
}

} // namespace

std::vector<TextureSet> librarySets(const QStringList& images) {
    QStringList sorted = images;
    sorted.sort();
    std::vector<TextureSet> sets = groupIntoSets(withoutFurtherUdimTiles(sorted));
    std::erase_if(sets, [](const TextureSet& set) {
        const std::set<Slot> named = namedSlots(set);
        const bool hasUnnamed = std::ranges::any_of(set.files, [](const NamedTexture& file) {
            return file.name.uses.empty() && !file.name.isUnwanted;
        });
        const bool isWorthTile = named.size() > 1 ? named.contains(Slot::Base) || named.contains(Slot::Normal)
                                                  : named.contains(Slot::Normal) && hasUnnamed;
        return !isWorthTile;
    });
    return sets;
}

QString leadingFile(const TextureSet& set) {
    for (const Slot slot : {Slot::Base, Slot::Normal})
        if (const NamedTexture* file = firstFor(set, slot))
            return file->path;
    return {};
}

Result<Sources> readAsPreset(const OpenRequest& request, AssetCache& cache, Progress& progress) {
    const QString path = request.files.value(0);
    const FileKind kind = fileKind(path);
    if (kind == FileKind::Preset)
        return readSources(request, cache, progress);
    OpenRequest alone{.files = {path}, .isWholeSet = true, .certaintyForGreen = Certainty::Sure};
    QString name = QFileInfo(path).completeBaseName();
    if (const std::optional<TextureSet> set = kind == FileKind::Image ? setLedBy(path) : std::nullopt) {
        for (const NamedTexture& file : set->files)
            alone.files << file.path;
        name = set->title;
    }
    Result<Sources> read = readSources(alone, cache, progress);
    if (!read)
        return read;
    Sources sources{
        .request = request, .presetPath = path, .warnings = read->warnings, .images = read->images};
    const Result<DocumentState> state = applySources({}, *read, MeshMaterials::ItsOwn, sources.warnings);
    if (!state)
        return state.error();
    if (read->sets.size() > 1)
        sources.warnings << Error{
            tr("It holds %1 texture sets, and this is the first. Drop it on the window to choose.")
                .arg(read->sets.size()),
            path};
    sources.preset.emplace(Preset{state->material()}).material.name = name;
    return sources;
}

} // namespace relievo
