#pragma once

#include "editor/review/ReviewModel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPushButton;

namespace relievo {

class Messages;
class ProjectReview;
class ReviewFlow;
class ReviewTable;

/// The Review page: every normal map of a project, to step through, accept and fix.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(ProjectReview& review, ReviewFlow& flow, const Messages& messages);
    ~ReviewPanel() override;

Q_SIGNALS:
    /// None to end the comparison.
    void compareRequested(const std::optional<relievo::Material>& fixed);
    void folderRequested();

private:
    QLayout* makeTopRow();
    QLayout* makeBottomRow();
    void fillAcceptMenu(QMenu& menu);
    void showProblems();
    void showCurrent();
    void showComparison();
    void showState();

    ProjectReview& m_review;
    ReviewFlow& m_flow;
    const Messages& m_messages;
    ReviewModel m_model;
    ReviewTable* m_table;
    QPushButton* m_folder = nullptr;
    QComboBox* m_convention = nullptr;
    QLabel* m_totals = nullptr;
    QPushButton* m_problems = nullptr;
    QPushButton* m_tick = nullptr;
    QCheckBox* m_compare = nullptr;
    QPushButton* m_accept = nullptr;
    QPushButton* m_fixCopies = nullptr;
    QPushButton* m_fixInPlace = nullptr;
    QPushButton* m_restore = nullptr;
    bool m_isComparing = false;
};

} // namespace relievo
