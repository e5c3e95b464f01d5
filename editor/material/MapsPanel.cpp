#include "editor/material/MapsPanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/SlotEdits.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/TextureSlot.h"

#include <QVBoxLayout>

namespace relievo {

MapsPanel::MapsPanel(Document& document, const LiveAssets& live)
    : m_document(document), m_live(live), m_parts(makeComboBox(tr("Part"))),
      m_more(makeDisclosure(tr("More maps"), nullptr, false)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    m_parts->setObjectName("part");
    m_parts->setToolTip(tr("The part that edits, drops and Save act on. Clicking the mesh picks one too."));
    layout->addWidget(m_parts);
    for (const Slot slot : allSlots)
        layout->addWidget(addSlot(slot));

    QToolButton* swap = makeIconButton("swap", tr("Swap the base and normal maps"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_more, 1);
    footer->addWidget(swap);
    layout->addLayout(footer);

    connect(swap, &QToolButton::clicked, this, [this] { swapMaps(m_document, Slot::Base, Slot::Normal); });
    connect(m_more, &QToolButton::toggled, this, &MapsPanel::refreshSlots);
    connect(m_parts, &QComboBox::activated, this,
            [this] { m_document.set(parameter("part"), m_parts->currentData().toString()); });
    connect(&live, &LiveAssets::changed, this, [this] {
        refreshParts();
        refreshSlots();
    });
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

void MapsPanel::refreshParts() {
    const DocumentState& state = m_document.state();
    m_parts->setVisible(state.parts.size() > 1);
    const int count = int(state.parts.size()) + 1;
    while (m_parts->count() > count)
        m_parts->removeItem(count);
    while (m_parts->count() < count)
        m_parts->addItem({}, QString());
    m_parts->setItemText(0, tr("All %1 parts").arg(count - 1));
    const QStringList unsaved = m_document.unsavedParts();
    for (int index = 1; index < count; ++index) {
        const QString& name = state.parts[index - 1].part;
        m_parts->setItemText(index, name.simplified() + (unsaved.contains(name) ? " *" : ""));
        m_parts->setItemData(index, name);
    }
    m_parts->setCurrentIndex(std::max(0, m_parts->findData(state.preview.part)));
}

void MapsPanel::refreshSlots() {
    const Material& material = m_document.state().material();
    for (TextureSlot* widget : m_slots) {
        const Slot slot = widget->slot();
        widget->showMap(material, m_live.assets().texture(material, slot));
        widget->setVisible(slot <= Slot::Normal || !material.maps[slot].path.isEmpty() ||
                           (m_more->isChecked() && shadesWith(material.shading, slot)));
    }
}

} // namespace relievo
