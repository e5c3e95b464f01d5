#include "editor/material/ParameterLine.h"

#include "editor/controls/ValueEditor.h"
#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/material/PickedValues.h"

#include <QHBoxLayout>

namespace relievo {

void fillLine(QWidget& line, const QString& label, const QString& tip, QWidget* control, QWidget* button,
              bool isIndented) {
    const int indent = isIndented ? 10 : 0;
    QLabel* text = new ElidedLabel("label", Qt::ElideRight);
    text->setText(label);
    text->setToolTip(plainToolTip(label + ": " + tip));
    text->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    text->setFixedWidth(text->fontMetrics().horizontalAdvance("Parallax depth") + 4 - indent);
    if (!button)
        (button = makeIconButton("reset", label))->hide();
    QSizePolicy keepsRoom = button->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    button->setSizePolicy(keepsRoom);

    auto* layout = new QHBoxLayout(&line);
    layout->setContentsMargins(indent, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(text);
    layout->addWidget(control, 1);
    layout->addWidget(button);
}

ParameterLine::ParameterLine(const Parameter& row, Document& document)
    : m_row(row), m_editor(makeEditor(row)) {
    QToolButton* reset = makeIconButton(
        "reset", (row.unset ? tr("Give this map the %1 of the others") : tr("Reset %1 to its default"))
                     .arg(row.label));
    reset->setObjectName("reset_" + row.key);
    // A layer's details show only while it is on.
    const bool isDetail = row.group == Group::Layers && !row.isUsed({{.shading = Shading::Pbr}});
    fillLine(*this, row.label, row.help, m_editor, m_reset = reset, isDetail);
    connect(m_editor, &ValueEditor::edited, this,
            [&](const Value& value, int gesture) { document.set(row, value, gesture); });
    connect(reset, &QToolButton::clicked, this, [&] {
        if (row.unset)
            document.editMaterials(tr("Reset %1").arg(row.label), row.unset);
        else
            document.set(row, row.defaultValue());
    });
}

void ParameterLine::showValues(const PickedValues& values) {
    const bool isMixed = values.isMixed(m_row);
    m_editor->showValues(m_row.get(values.current()), isMixed);
    findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly)
        ->setText(m_row.labelIn(values.current().material));
    m_reset->setVisible((isMixed || m_row.isSetIn(values.current())) && m_row.kind != Kind::Text);
}

} // namespace relievo
