#include "editor/make/MakePanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/document/SlotEdits.h"
#include "editor/material/ParameterLine.h"
#include "editor/material/PickedValues.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace relievo {

MakePanel::MakePanel(Document& document, QWidget* normalMapTools)
    : m_document(document), m_normalMapTools(normalMapTools) {
    makeColumn(this, 3);
    normalMapTools->setParent(this);
    document.onChange(Change::Materials | Change::Selection, this, [this] { refresh(); });
}

void MakePanel::showEvent(QShowEvent* /*event*/) {
    if (!m_start)
        addControls();
    refresh();
}

void MakePanel::addControls() {
    constexpr QMargins indent(4, 0, 0, 4);
    const auto addLine = [&](QVBoxLayout* section, const QString& key) {
        section->addWidget(
            m_lines.emplace_back(&parameter(key), new ParameterLine(parameter(key), m_document)).second);
    };
    QVBoxLayout* photograph = addSection(*this, tr("From a photograph"), true, indent);
    photograph->addWidget(m_start =
                              makeButton("make_start", {},
                                         tr("Normal, height, occlusion and roughness from the base map: a "
                                            "plausible relief, not a measured one."),
                                         this, [this] {
                                             if (m_document.state().material().makeFrom == PhotoSlot::None)
                                                 makeMapsFromSlot(m_document, Slot::Base);
                                             else
                                                 m_document.set(parameter("make_from"),
                                                                parameter("make_from").defaultValue());
                                         }));
    for (const char* key :
         {"make_large", "make_medium", "make_fine", "make_invert", "make_even_light", "make_roughness"})
        addLine(photograph, key);
    photograph->addWidget(makeButton("make_lit", tr("Measure from several photographs..."),
                                     tr("Three to eight of one view, each under a light from another side."),
                                     this, [this] { Q_EMIT litPhotographsRequested(); }));
    addLine(addSection(*this, tr("The whole set"), true, indent), "make_tileable");
    QVBoxLayout* normals = addSection(*this, tr("From the normal map"), true, indent);
    addLine(normals, "occlusion_from_normals");
    normals->addWidget(m_normalMapTools);
}

void MakePanel::refresh() {
    if (!isVisible())
        return;
    const PickedValues values(m_document.state());
    const Material& material = values.current().material;
    const bool isMaking = material.makeFrom != PhotoSlot::None;
    m_start->setText(isMaking ? tr("Stop making maps") : tr("Make maps from the base map"));
    m_start->setEnabled(isMaking || !material.maps[Slot::Base].path.isEmpty());
    for (const auto& [row, line] : m_lines) {
        line->showValues(values);
        line->setEnabled(row->isUsed(values.current()));
    }
}

} // namespace relievo
