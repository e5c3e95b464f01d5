#pragma once

#include "materials/model/Parameter.h"

#include <QWidget>

namespace relievo {

class Document;
class LiveAssets;
class ValueEditor;

/// Collapsible sections with a control for each row of some groups of the parameter table.
class ParameterSections : public QWidget {
    Q_OBJECT

public:
    struct Section {
        Group group;
        bool startsOpen;
    };
    ParameterSections(Document& document, const LiveAssets& live, const std::vector<Section>& sections);

Q_SIGNALS:
    void browseRequested(const relievo::Parameter& row);

private:
    struct Line {
        const Parameter* row;
        QWidget* widget;
        ValueEditor* editor;
        QWidget* reset;
    };

    QWidget* addLine(const Parameter& row);
    [[nodiscard]] bool isUsed(const Parameter& row, const Preset& preset) const;
    void refresh();

    Document& m_document;
    const LiveAssets& m_live;
    std::vector<Line> m_lines;
    std::map<Group, QWidget*> m_sections;
};

} // namespace relievo
