#pragma once

#include "editor/review/ReviewModel.h"

#include <QTreeView>

namespace relievo {

/// The sorted and filtered list of a review. Space ticks the selected rows.
class ReviewTable : public QTreeView {
    Q_OBJECT

public:
    enum class Filter { All, Errors, ErrorsAndWarnings, Fixable, UnsureConvention };

    explicit ReviewTable(ReviewModel& model);

    /// Every word of `search` must be in the row.
    void setFilter(Filter filter, const QString& search);
    /// These give rows of the model. The current one is -1 if there is none.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] std::vector<int> shownRows() const;

Q_SIGNALS:
    /// By the artist's key or click, and not because rows came or went.
    void stepped();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Sieve;
    ReviewModel& m_model;
    Sieve* m_sieve;
};

} // namespace relievo
