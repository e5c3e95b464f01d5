#include "editor/material/TilingMapChooser.h"

#include "editor/controls/Widgets.h"
#include "editor/material/ParameterLine.h"
#include "materials/model/Slots.h"

namespace relievo {

TilingMapChooser::TilingMapChooser() : m_box(makeComboBox(tr("Tiling of"))) {
    m_box->setObjectName("tiling_map");
    m_box->addItem(tr("All maps"));
    fillLine(*this, tr("Map"), tr("Choose one map to give it a tiling of its own."), m_box, nullptr);
    connect(m_box, &QComboBox::activated, this, &TilingMapChooser::chosenChanged);
}

std::optional<Slot> TilingMapChooser::chosen() const {
    return m_box->currentIndex() > 0 ? std::optional(Slot(m_box->currentData().toInt())) : std::nullopt;
}

void TilingMapChooser::showMapsOf(const std::vector<Preset>& parts) {
    const QVariant before = m_box->currentData();
    while (m_box->count() > 1)
        m_box->removeItem(1);
    QStringList apart;
    for (const Slot slot : allSlots) {
        const auto isFilled = [&](const Preset& part) { return !part.material.maps[slot].path.isEmpty(); };
        const auto hasOwn = [&](const Preset& part) {
            return isFilled(part) && part.material.ownTilings.contains(slot);
        };
        if (slot == Slot::DetailNormal || std::ranges::none_of(parts, isFilled))
            continue;
        const QString& label = slotInfo(slot).label;
        const bool isApart = std::ranges::any_of(parts, hasOwn);
        m_box->addItem(isApart ? tr("%1 (its own)").arg(label) : label, int(slot));
        if (isApart)
            apart << label;
    }
    m_box->setItemText(0, apart.isEmpty()     ? tr("All maps")
                          : apart.size() == 1 ? tr("All but %1").arg(apart.front())
                                              : tr("All but %1 maps").arg(apart.size()));
    m_box->setCurrentIndex(before.isValid() ? std::max(0, m_box->findData(before)) : 0);
    setVisible(m_box->count() > 2 || !apart.isEmpty());
}

} // namespace relievo
