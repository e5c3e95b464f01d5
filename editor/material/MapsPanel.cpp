#include "editor/material/MapsPanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/SlotEdits.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/PickedValues.h"
#include "editor/material/TextureSlot.h"
#include "materials/model/PbrLayers.h"

#include <QVBoxLayout>

namespace relievo {

MapsPanel::MapsPanel(Document& document, const LiveAssets& live)
    : m_document(document), m_live(live), m_more(makeDisclosure(tr("More maps"), nullptr, false)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    QToolButton* swap = makeIconButton("swap", tr("Swap the base and normal maps"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_more, 1);
    heading->addWidget(swap);
    for (const Slot slot : allSlots) {
        if (!layerOfSlot(slot))
            layout->addWidget(addSlot(slot));
        if (slot == Slot::Normal)
            layout->addLayout(heading);
    }
    m_layerSlots = new QWidget;
    (new QVBoxLayout(m_layerSlots))->setContentsMargins({});
    m_layerSlots->layout()->setSpacing(layout->spacing());
    layout->addWidget(m_layerSlots);

    connect(swap, &QToolButton::clicked, this, [this] { swapMaps(m_document, Slot::Base, Slot::Normal); });
    connect(m_more, &QToolButton::toggled, this, &MapsPanel::refreshSlots);
    document.onChange(Change::Materials | Change::Selection, this, [this] { refreshSlots(); });
    connect(&live, &LiveAssets::loaded, this, &MapsPanel::refreshSlots);
    refreshSlots();
}

TextureSlot* MapsPanel::addSlot(Slot slot) {
    auto* widget = m_slots.emplace_back(new TextureSlot(slot));
    connect(widget, &TextureSlot::browseRequested, this, [this, slot] { Q_EMIT browseRequested(slot); });
    connect(widget, &TextureSlot::pasteRequested, this, [this, slot] { Q_EMIT pasteRequested(slot); });
    connect(widget, &TextureSlot::locateRequested, this, &MapsPanel::locateRequested);
    connect(widget, &TextureSlot::fileDropped, this, [this, slot](const QString& path) {
        Q_EMIT openRequested({{path}, slot});
    });
    connect(widget, &TextureSlot::clearRequested, this, [this, slot] { clearMap(m_document, slot); });
    connect(widget, &TextureSlot::makeRequested, this, [this, slot] {
        makeMapsFromSlot(m_document, slot);
        Q_EMIT makingStarted();
    });
    connect(widget, &TextureSlot::swapRequested, this,
            [this, slot](Slot other) { swapMaps(m_document, other, slot); });
    connect(widget, &TextureSlot::edited, this,
            [this](const Parameter& row, const Value& value) { m_document.set(row, value); });
    return widget;
}

std::optional<Slot> MapsPanel::aimedSlot() const {
    for (const auto isAimedAt : {&QWidget::underMouse, &QWidget::hasFocus})
        for (const TextureSlot* widget : m_slots)
            if ((widget->*isAimedAt)())
                return widget->slot();
    return std::nullopt;
}

void MapsPanel::refreshSlots() {
    const PickedValues values(m_document.state());
    const Material& material = values.current().material;
    const auto isShown = [&](Slot slot) {
        return slot <= Slot::Normal || std::ranges::any_of(values.all(), [&](const Preset& part) {
                   return !part.material.maps[sourceSlotOf(part.material, slot)].path.isEmpty() ||
                          (m_more->isChecked() && shadesWith(part.material, slot));
               });
    };
    // The layers' slots are made on first need, which keeps the start quick.
    const bool showsLayers =
        std::ranges::any_of(allSlots, [&](Slot slot) { return layerOfSlot(slot) && isShown(slot); });
    while (showsLayers && m_slots.size() < allSlots.size())
        m_layerSlots->layout()->addWidget(addSlot(allSlots[m_slots.size()]));
    m_layerSlots->setVisible(showsLayers);
    for (TextureSlot* widget : m_slots) {
        widget->showMap(values, m_live.assets().texture(material, widget->slot()));
        widget->setVisible(isShown(widget->slot()));
    }
}

} // namespace relievo
