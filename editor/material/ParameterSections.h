#pragma once

#include "materials/model/Parameter.h"

#include <QWidget>

class QToolButton;

namespace relievo {

class Document;
class LiveAssets;
class ParameterLine;
class TilingMapChooser;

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
        /// Keeps the line's place among the others, for Tab too, until it is first shown.
        QWidget* place;
        ParameterLine* widget = nullptr;
    };
    struct Parts {
        QWidget* whole;
        QToolButton* heading;
    };

    void addLines(Group group, QWidget& content);
    void makeWidget(Line& line);
    void openUsedLayers(const std::vector<Preset>& parts);
    [[nodiscard]] bool isUsed(const Parameter& row, const Preset& preset) const;
    void refresh();

    Document& m_document;
    const LiveAssets& m_live;
    std::vector<Line> m_lines;
    std::map<Group, Parts> m_sections;
    TilingMapChooser* m_tilingMap = nullptr;
    bool m_hadLayers = false;
    bool m_meshHasColors = false;
    bool m_meshHasUvSets = false;
};

} // namespace relievo
