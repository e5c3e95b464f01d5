#include "editor/material/ParameterSections.h"

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/material/PickedValues.h"

#include <QVBoxLayout>

namespace relievo {
namespace {

QVBoxLayout* column(QWidget* parent, int spacing, const QMargins& margins = {}) {
    auto* layout = new QVBoxLayout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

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
    QVBoxLayout* layout = column(this, 2);
    for (const Section& section : sections) {
        auto* whole = m_sections[section.group] = new QWidget;
        auto* content = new QWidget;
        QVBoxLayout* lines = column(content, 3, {4, 2, 0, 6});
        for (const Parameter& row : parameters())
            if (row.group == section.group && row.key != "part" &&
                row.kind != Kind::Names) // the Parts list has those
                lines->addWidget(addLine(row));
        column(whole, 0)->addWidget(makeDisclosure(groupLabel(section.group), content, section.startsOpen));
        whole->layout()->addWidget(content);
        layout->addWidget(whole);
    }
    const bool isOfScene = m_lines.front().row->inPreview();
    document.onChange(Change::Materials | (isOfScene ? Change::Mesh | Change::Scene | Change::Viewpoint
                                                     : Changes(Change::Selection)),
                      this, [this] { refresh(); });
    if (!isOfScene)
        connect(&live, &LiveAssets::loaded, this, &ParameterSections::refresh);
    refresh();
}

QWidget* ParameterSections::addLine(const Parameter& row) {
    auto* line = new QWidget;
    QLabel* label = new ElidedLabel("label", Qt::ElideRight);
    label->setText(row.label);
    label->setToolTip(plainToolTip(row.label + ": " + row.help));
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("Colour space") + 8);
    ValueEditor* editor = makeEditor(row);
    QToolButton* reset = makeIconButton("reset", tr("Reset %1 to its default").arg(row.label));
    reset->setObjectName("reset_" + row.key);
    QSizePolicy keepsRoom = reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keepsRoom);

    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(label);
    layout->addWidget(editor, 1);
    layout->addWidget(reset);
    connect(editor, &ValueEditor::edited, this,
            [this, &row](const Value& value, int gesture) { m_document.set(row, value, gesture); });
    connect(editor, &ValueEditor::browseRequested, this, [this, &row] { Q_EMIT browseRequested(row); });
    connect(reset, &QToolButton::clicked, this, [this, &row] { m_document.set(row, row.defaultValue()); });
    m_lines.push_back({&row, line, editor, reset});
    return line;
}

/// The table cannot know whether the normal slot's pixels are a bump map.
bool ParameterSections::isUsed(const Parameter& row, const Preset& preset) const {
    if (!row.key.startsWith("bump_") || (row.key == "bump_edges" && derivesHeight(preset.material)))
        return row.isUsed(preset);
    const SharedTexture normals = m_live.assets().texture(preset.material, Slot::Normal).value;
    return normals && normals->normals == Texture::Normals::FromHeight;
}

void ParameterSections::refresh() {
    const PickedValues values(m_lines.front().row->inPreview() ? withEachShading(m_document.state())
                                                               : m_document.state());
    std::map<Group, bool> hasLines;
    for (const Line& line : m_lines) {
        const Value value = line.row->get(values.current());
        const bool isMixed = values.isMixed(*line.row);
        line.editor->showValues(value, isMixed);
        line.reset->setVisible((isMixed || value != line.row->defaultValue()) &&
                               line.row->kind != Kind::Text);
        line.widget->setVisible(std::ranges::any_of(
            values.all(), [&](const Preset& preset) { return isUsed(*line.row, preset); }));
        hasLines[line.row->group] |= !line.widget->isHidden();
    }
    for (const auto& [group, section] : m_sections)
        section->setVisible(hasLines[group]);
}

} // namespace relievo
