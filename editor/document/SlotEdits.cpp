#include "editor/document/SlotEdits.h"

#include "editor/document/Document.h"
#include "materials/model/NormalSettings.h"
#include "materials/model/Slots.h"

#include <QDir>

namespace relievo {

void swapMaps(Document& document, Slot a, Slot b) {
    if (a == b)
        return;
    document.editMaterials(
        tr("Swap %1 and %2").arg(slotInfo(a).label, slotInfo(b).label), [&](Material& material) {
            const PerSlot<Map> before = material.maps;
            for (const auto& [to, from] : {std::pair(a, b), std::pair(b, a)}) {
                const Map map =
                    slotInfo(to).content == Content::OneValue ? before[from] : Map{before[from].path};
                // Between two filled slots the factors stay, so that swapping twice changes nothing.
                if (map.path.isEmpty())
                    clearSlot(material, to);
                else if (before[to].path.isEmpty())
                    fillSlot(material, to, map);
                else
                    material.maps[to] = map;
            }
        });
}

void makeMapsFromSlot(Document& document, Slot slot) {
    document.editMaterials(tr("Make maps from a photograph"), [&](Material& material) {
        if (!material.maps[slot].path.isEmpty())
            makeMapsFrom(material, slot == Slot::Base ? PhotoSlot::Base : PhotoSlot::Normal);
    });
}

void clearMap(Document& document, Slot slot) {
    document.editMaterials(tr("Clear %1").arg(slotInfo(slot).label),
                           [&](Material& material) { clearSlot(material, slot); });
}

void relinkFile(Document& document, const QString& missing, const QString& found) {
    const QDir oldFolder = QFileInfo(missing).dir();
    const QDir newFolder = QFileInfo(found).dir();
    Relocations moves{{missing, found}};
    // Moved along with that file, or else put beside it.
    for (const QString& file : sourceFiles(document.state(), nullptr))
        for (const QString& place : {oldFolder.relativeFilePath(file), fileName(file)})
            if (!QFile::exists(file) && newFolder.exists(place))
                moves.emplace(file, QDir::cleanPath(newFolder.filePath(place)));
    document.relink(tr("Locate %1").arg(fileName(missing)), moves);
}

void revertParts(Document& document) {
    const DocumentState& before = document.state();
    if (!before.parts.front().own)
        return;
    DocumentState after = before;
    const std::vector<const PartMaterial*> targets = before.targetParts();
    for (auto target = targets.rbegin(); target != targets.rend(); ++target) {
        const auto part = after.parts.begin() + (*target - before.parts.data());
        if (part->own)
            part->material = *part->own;
        else
            after.parts.erase(part);
    }
    if (after.parts.size() != before.parts.size())
        after.pick({});
    document.edit(tr("Use the mesh's material"), after);
}

} // namespace relievo
