#pragma once

#include "editor/bake/BakeOverlay.h"

#include <QWidget>

#include <list>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace relievo {

class BakeMeshList;
class BakeReportView;
class ParameterLine;

/// The recipe, the bake's progress, and its report. Its controls are made when it is first shown.
class BakePanel : public QWidget {
    Q_OBJECT

public:
    BakePanel(Document& document, LiveAssets& live, BakeFlow& flow, ViewportPanel& view,
              const Dialogs& dialogs);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeInvitation();
    QWidget* makeProgressLine();
    QWidget* makeMapChoices();
    QWidget* makeSizeLine();
    QWidget* makeAids();
    void makeRecipe();
    void addLine(const Parameter& row, QWidget& parent);
    void fitDistanceSliders();
    void refresh();
    void showProgress();
    void applyAids();

    Document& m_document;
    BakeFlow& m_flow;
    ViewportPanel& m_view;
    const Dialogs& m_dialogs;
    BakeOverlay m_overlay;
    /// Rows of the table, changed for this panel.
    std::list<Parameter> m_ownRows;
    std::vector<std::pair<const Parameter*, ParameterLine*>> m_lines;
    QWidget* m_invitation = nullptr;
    QWidget* m_recipe = nullptr;
    BakeMeshList* m_meshes = nullptr;
    BakeReportView* m_report = nullptr;
    QPushButton* m_run = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_state = nullptr;
    QComboBox* m_size = nullptr;
    QComboBox* m_shownMap = nullptr;
    QCheckBox* m_shell = nullptr;
    QCheckBox* m_misses = nullptr;
    QCheckBox* m_compare = nullptr;
    std::array<QCheckBox*, bakeMapCount> m_maps{};
    QTimer m_poll;
};

} // namespace relievo
