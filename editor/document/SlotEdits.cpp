#include "editor/document/SlotEdits.h"

#include "editor/document/Assets.h"
#include "editor/document/Document.h"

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

void clearMap(Document& document, Slot slot) {
    document.editMaterials(tr("Clear %1").arg(slotInfo(slot).label),
                           [&](Material& material) { clearSlot(material, slot); });
}

void relinkFile(Document& document, const QString& missing, const QString& found) {
    DocumentState state = document.state();
    Relocations moves{{missing, found}};
    for (const QString& file : Assets{Needs(state)}.files())
        if (const QString beside = QFileInfo(found).dir().filePath(fileName(file));
            !QFile::exists(file) && QFile::exists(beside))
            moves.emplace(file, beside);
    relocate(state.preview, moves);
    for (PartMaterial& part : state.parts)
        relocate(part.material, moves);
    document.edit(tr("Locate %1").arg(fileName(missing)), state);
}

} // namespace relievo
