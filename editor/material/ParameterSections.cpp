#include "editor/material/ParameterSections.h"

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/ParameterLine.h"
#include "editor/material/PickedValues.h"
#include "editor/material/TilingMapChooser.h"
#include "materials/model/PbrLayers.h"
#include "viewport/mesh/Model.h"

#include <QVBoxLayout>

namespace relievo {
namespace {

/// The scene's rows serve every part, picked or not, and ask only how it is shaded.
DocumentState withEachShading(const DocumentState& state) {
    DocumentState shadings{{}, state.preview};
    for (const PartMaterial& part : state.parts)
        if (std::ranges::none_of(shadings.parts, [&](const PartMaterial& seen) {
                return seen.material.shading == part.material.shading;
            }))
            shadings.parts.push_back({.material = {.shading = part.material.shading}});
    return shadings;
}

} // namespace

ParameterSections::ParameterSections(Document& document, const LiveAssets& live,
                                     const std::vector<Section>& sections)
    : m_document(document), m_live(live) {
    QVBoxLayout* layout = makeColumn(this, 2);
    for (const Section& section : sections) {
        auto* whole = new QWidget;
        auto* content = new QWidget;
        makeColumn(content, 3, {4, 2, 0, 6});
        addLines(section.group, *content);
        QToolButton* heading = makeDisclosure(groupLabel(section.group), content, section.startsOpen);
        makeColumn(whole, 0)->addWidget(heading);
        whole->layout()->addWidget(content);
        layout->addWidget(whole);
        m_sections[section.group] = {whole, heading};
        connect(heading, &QToolButton::clicked, this, &ParameterSections::refresh);
    }
    const bool isOfScene = m_lines.front().row->inPreview();
    document.onChange(Change::Materials | (isOfScene ? Change::Mesh | Change::Scene | Change::Viewpoint
                                                     : Changes(Change::Selection)),
                      this, [this] { refresh(); });
    if (!isOfScene)
        connect(&live, &LiveAssets::loaded, this, [this] {
            const std::vector<Submesh>& submeshes = m_live.assets().model.value->mesh.submeshes;
            m_meshHasColors = std::ranges::any_of(submeshes, &VertexLayout::hasColors, &Submesh::layout);
            m_meshHasUvSets = std::ranges::any_of(
                submeshes, [](const Submesh& submesh) { return submesh.layout.uvSetCount > 1; });
            refresh();
        });
    refresh();
}

void ParameterSections::addLines(Group group, QWidget& content) {
    if (group == Group::Tiling) {
        content.layout()->addWidget(m_tilingMap = new TilingMapChooser);
        connect(m_tilingMap, &TilingMapChooser::chosenChanged, this, &ParameterSections::refresh);
    }
    for (const Parameter& row : parameters()) {
        if (row.group != group || row.key == "part" || row.key == "variant" || row.kind == Kind::Names)
            continue; // the Parts list has those
        // Each map's own tiling has many lines, which share one place.
        const bool sharesPlace = row.slot && m_lines.back().row->slot;
        Line& line = m_lines.emplace_back(Line{&row, sharesPlace ? m_lines.back().place : new QWidget});
        if (sharesPlace)
            continue;
        makeColumn(line.place, content.layout()->spacing());
        content.layout()->addWidget(line.place);
        if (!row.isSparse)
            makeWidget(line);
    }
}

void ParameterSections::makeWidget(Line& line) {
    line.widget = new ParameterLine(*line.row, m_document);
    line.place->layout()->addWidget(line.widget);
    connect(&line.widget->editor(), &ValueEditor::browseRequested, this,
            [this, row = line.row] { Q_EMIT browseRequested(*row); });
}

void ParameterSections::openUsedLayers(const std::vector<Preset>& parts) {
    const bool hasLayers = std::ranges::any_of(parts, [](const Preset& part) {
        return std::ranges::any_of(allPbrLayers,
                                   [&](PbrLayer layer) { return hasLayer(part.material, layer); });
    });
    if (!std::exchange(m_hadLayers, hasLayers) && hasLayers && m_sections.contains(Group::Layers))
        m_sections[Group::Layers].heading->setChecked(true);
}

/// The table cannot know whether the normal slot's pixels are a bump map.
bool ParameterSections::isUsed(const Parameter& row, const Preset& preset) const {
    if (row.group == Group::Tiling && row.slot != m_tilingMap->chosen())
        return false;
    // What few meshes have shows only with those.
    const QString& key = row.followedKey.isEmpty() ? row.key : row.followedKey;
    if (key == "vertex_colors" || key == "uv_set")
        return row.isSetIn(preset) || (key == "uv_set" ? m_meshHasUvSets : m_meshHasColors);
    if (!row.key.startsWith("bump_") || (row.key == "bump_edges" && derivesHeight(preset.material)))
        return row.isUsed(preset);
    const SharedTexture normals = m_live.assets().texture(preset.material, Slot::Normal).value;
    return normals && normals->normals == Texture::Normals::FromHeight;
}

void ParameterSections::refresh() {
    const PickedValues values(m_lines.front().row->inPreview() ? withEachShading(m_document.state())
                                                               : m_document.state());
    if (m_tilingMap)
        m_tilingMap->showMapsOf(values.all());
    openUsedLayers(values.all());
    std::map<Group, bool> hasLines;
    std::map<QWidget*, bool> isPlaceUsed;
    for (Line& line : m_lines) {
        const bool isShown = std::ranges::any_of(
            values.all(), [&](const Preset& preset) { return isUsed(*line.row, preset); });
        if (isShown && !line.widget && m_sections[line.row->group].heading->isChecked())
            makeWidget(line);
        if (line.widget) {
            line.widget->showValues(values);
            line.widget->setVisible(isShown);
        }
        isPlaceUsed[line.place] |= isShown;
        hasLines[line.row->group] |= isShown;
    }
    for (const auto& [place, isShown] : isPlaceUsed)
        place->setVisible(isShown);
    for (const auto& [group, section] : m_sections)
        section.whole->setVisible(hasLines[group]);
}

} // namespace relievo
