#include "editor/material/ParameterSections.h"

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"

#include <QVBoxLayout>

namespace relievo {
namespace {

QVBoxLayout* column(QWidget* parent, int spacing, const QMargins& margins = {}) {
    auto* layout = new QVBoxLayout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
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
            if (row.group == section.group && row.key != "part") // the Material panel lists the mesh's parts
                lines->addWidget(addLine(row));
        column(whole, 0)->addWidget(makeDisclosure(groupLabel(section.group), content, section.startsOpen));
        whole->layout()->addWidget(content);
        layout->addWidget(whole);
    }
    connect(&live, &LiveAssets::changed, this, &ParameterSections::refresh);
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
    const Preset preset = m_document.state().preset();
    std::map<Group, bool> hasLines;
    for (const Line& line : m_lines) {
        const Value value = line.row->get(preset);
        line.editor->showValue(value);
        line.reset->setVisible(value != line.row->defaultValue() && line.row->kind != Kind::Text);
        line.widget->setVisible(isUsed(*line.row, preset));
        hasLines[line.row->group] |= !line.widget->isHidden();
    }
    for (const auto& [group, section] : m_sections)
        section->setVisible(hasLines[group]);
}

} // namespace relievo
