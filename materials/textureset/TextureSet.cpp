#include "materials/textureset/TextureSet.h"

#include "materials/core/Files.h"
#include "materials/core/Limits.h"
#include "materials/core/UdimNames.h"
#include "materials/image/ImageFile.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <set>

namespace relievo {
namespace {

using SetKey = std::pair<QString, QString>; // set name, folder

/// A file such as rusty_metal.png beside rusty_metal_normal.png has no role: it is named for the set alone.
std::vector<NamedTexture> readNames(const QStringList& paths) {
    std::vector<NamedTexture> files;
    std::set<QString> setsWithRoles;
    for (const QString& path : paths) {
        files.push_back({path, readTextureName(path)});
        if (!files.back().name.uses.empty())
            setsWithRoles.insert(files.back().name.set);
    }
    for (NamedTexture& file : files)
        if (!file.name.whole.isEmpty() && setsWithRoles.contains(file.name.whole))
            file.name = {
                .set = file.name.whole, .whole = file.name.whole, .convention = file.name.convention};
    return files;
}

bool competeForSlots(const std::vector<TextureSet>& sets) {
    std::set<Slot> taken;
    for (const TextureSet& set : sets)
        for (const Slot slot : namedSlots(set))
            if (!taken.insert(slot).second)
                return true;
    return false;
}

/// "fabric_col_01" and "fabric_col_02" beside "fabric_nor" are colours to choose from for one set.
void joinColorVariants(std::map<SetKey, TextureSet>& sets) {
    static const QRegularExpression lastWord(R"( \S+$|\d+$)");
    std::map<SetKey, SetKey> owners;
    for (const auto& [key, set] : sets) {
        const auto owner = sets.find({QString(key.first).remove(lastWord), key.second});
        if (namedSlots(set) != std::set{Slot::Base} || owner == sets.end())
            continue;
        if (const std::set<Slot> taken = namedSlots(owner->second);
            !taken.empty() && !taken.contains(Slot::Base))
            owners[key] = owner->first;
    }
    for (const auto& [variant, owner] : owners) {
        std::ranges::copy(sets[variant].files, std::back_inserter(sets[owner].files));
        sets.erase(variant);
    }
}

/// The set's name as its files spell it.
QString titleOf(const SetKey& key, const QString& firstFile, bool withFolder) {
    const QRegularExpression words(QString(key.first).replace(' ', R"([\W_]*)"),
                                   QRegularExpression::CaseInsensitiveOption);
    const QString spelt = words.match(fileName(firstFile)).captured();
    const QString name = key.first.isEmpty() ? fileName(key.second) : spelt.isEmpty() ? key.first : spelt;
    return withFolder && !key.first.isEmpty() ? fileName(key.second) + '/' + name : name;
}

} // namespace

std::set<Slot> namedSlots(const TextureSet& set) {
    std::set<Slot> named;
    for (const NamedTexture& file : set.files)
        if (!file.name.uses.empty())
            named.insert(file.name.uses.front().slot);
    return named;
}

std::vector<TextureSet> groupIntoSets(const QStringList& paths) {
    const std::vector<NamedTexture> files = readNames(paths);
    std::map<SetKey, TextureSet> byKey;
    std::set<QString> folders;
    for (const NamedTexture& file : files) {
        const QString folder = QFileInfo(file.path).path();
        byKey[{file.name.set, folder}].files.push_back(file);
        folders.insert(folder);
    }
    joinColorVariants(byKey);
    std::vector<TextureSet> sets;
    for (auto& [key, set] : byKey) {
        set.title = titleOf(key, set.files.front().path, folders.size() > 1);
        if (!namedSlots(set).empty())
            sets.push_back(std::move(set));
    }
    if (competeForSlots(sets) || files.empty())
        return sets;
    return {{sets.empty() ? QString() : sets.front().title, files}};
}

QStringList siblingTextures(const QString& path) {
    QStringList neighbours{path};
    QDirIterator entries(QFileInfo(path).path(), QDir::Files);
    for (int seen = 0; entries.hasNext() && seen < limits::folderEntries; ++seen)
        if (const QString entry = entries.next(); entry != path && !entries.fileName().startsWith('.') &&
                                                  imageExtensions().contains(fileExtension(entry)))
            neighbours << entry;

    const std::vector<NamedTexture> files = readNames(neighbours);
    const TextureName& own = files.front().name;
    QStringList siblings;
    for (const NamedTexture& file : files)
        if (file.name.set == own.set && file.name.uses != own.uses && !file.name.isUnwanted)
            siblings << file.path;
    siblings.sort();
    return withoutFurtherUdimTiles(siblings);
}

} // namespace relievo
