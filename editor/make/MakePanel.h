#pragma once

#include "materials/model/Parameter.h"

#include <QWidget>

class QPushButton;

namespace relievo {

class Document;
class ParameterLine;

/// The settings that make maps from a photograph and make a set tile, above the tools for a normal map. Its
/// lines are made when it is first shown.
class MakePanel : public QWidget {
    Q_OBJECT

public:
    MakePanel(Document& document, QWidget* normalMapTools);

Q_SIGNALS:
    void litPhotographsRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addControls();
    void refresh();

    Document& m_document;
    QWidget* m_normalMapTools;
    QPushButton* m_start = nullptr;
    std::vector<std::pair<const Parameter*, ParameterLine*>> m_lines;
};

} // namespace relievo
