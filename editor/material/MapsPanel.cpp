#include "editor/material/MapsPanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/SlotEdits.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/PickedValues.h"
#include "editor/material/TextureSlot.h"

#include <QVBoxLayout>

namespace relievo {

MapsPanel::MapsPanel(Document& document, const LiveAssets& live)
    : m_document(document), m_live(live), m_more(makeDisclosure(tr("More maps"), nullptr, false)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Slot slot : allSlots)
        layout->addWidget(addSlot(slot));

    QToolButton* swap = makeIconButton("swap", tr("Swap the base and normal maps"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_more, 1);
    footer->addWidget(swap);
    layout->addLayout(footer);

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
    for (TextureSlot* widget : m_slots) {
        const Slot slot = widget->slot();
        widget->showMap(values, m_live.assets().texture(material, slot));
        widget->setVisible(slot <= Slot::Normal || std::ranges::any_of(values.all(), [&](const Preset& part) {
                               return !part.material.maps[slot].path.isEmpty() ||
                                      (m_more->isChecked() && shadesWith(part.material.shading, slot));
                           }));
    }
}

} // namespace relievo
