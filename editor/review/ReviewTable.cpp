#include "editor/review/ReviewTable.h"

#include "editor/controls/Widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace relievo {

class ReviewTable::Sieve : public QSortFilterProxyModel {
public:
    Sieve(ReviewModel& model, QObject* parent) : QSortFilterProxyModel(parent), m_model(model) {
        setSourceModel(&model);
        setSortRole(ReviewModel::sortRole);
        setSortCaseSensitivity(Qt::CaseInsensitive);
    }

    void set(Filter filter, const QString& search) {
        m_filter = filter;
        m_words = search.simplified().split(' ', Qt::SkipEmptyParts);
        invalidate();
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        const Diagnosis& diagnosis = m_model.reports()[row].diagnosis;
        const Severity worst = diagnosis.worst();
        const auto textIn = [&](int column) { return m_model.index(row, column).data().toString(); };
        if ((m_filter == Filter::Errors && worst != Severity::Error) ||
            (m_filter == Filter::ErrorsAndWarnings && worst == Severity::Note) ||
            (m_filter == Filter::Fixable && textIn(ReviewModel::Fix).isEmpty()) ||
            (m_filter == Filter::UnsureConvention &&
             (diagnosis.verdict.certainty == Certainty::Sure || diagnosis.kind != MapKind::TangentNormals)))
            return false;
        QString text;
        for (int column = 0; column < ReviewModel::ColumnCount && !m_words.isEmpty(); ++column)
            text += textIn(column) + ' ';
        return std::ranges::all_of(
            m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    /// Ties go by path, since the checks end in any order.
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        const auto pathOf = [&](const QModelIndex& index) {
            return m_model.reports()[index.row()].target.shownAs;
        };
        return QSortFilterProxyModel::lessThan(left, right) ||
               (!QSortFilterProxyModel::lessThan(right, left) && pathOf(left) < pathOf(right));
    }

private:
    ReviewModel& m_model;
    Filter m_filter = Filter::All;
    QStringList m_words;
};

ReviewTable::ReviewTable(ReviewModel& model) : m_model(model), m_sieve(new Sieve(model, this)) {
    setObjectName("review_table");
    setAccessibleName(tr("Normal maps"));
    setModel(m_sieve);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setIconSize({ReviewModel::thumbnailSide, ReviewModel::thumbnailSide});
    for (const int column : {ReviewModel::Name, ReviewModel::Folder})
        setItemDelegateForColumn(column, makeElidingDelegate(Qt::ElideMiddle, this));
    setSortingEnabled(true);
    sortByColumn(ReviewModel::Findings, Qt::AscendingOrder);
    header()->setSectionsMovable(false);
    connect(&model, &ReviewModel::ticksChanged, viewport(), qOverload<>(&QWidget::update));
}

void ReviewTable::setFilter(Filter filter, const QString& search) {
    m_sieve->set(filter, search);
}

int ReviewTable::currentRow() const {
    return selectionModel()->hasSelection() ? m_sieve->mapToSource(currentIndex()).row() : -1;
}

std::vector<int> ReviewTable::shownRows() const {
    std::vector<int> rows(m_sieve->rowCount());
    for (int row = 0; row < m_sieve->rowCount(); ++row)
        rows[row] = m_sieve->mapToSource(m_sieve->index(row, 0)).row();
    return rows;
}

void ReviewTable::keyPressEvent(QKeyEvent* event) {
    const int before = currentRow();
    if (event->key() == Qt::Key_Space && before >= 0) {
        std::vector<int> rows;
        for (const QModelIndex& index : selectionModel()->selectedRows())
            rows.push_back(m_sieve->mapToSource(index).row());
        return m_model.setTicked(
            rows, m_model.index(before, ReviewModel::Fix).data(Qt::CheckStateRole).toInt() != Qt::Checked);
    }
    QTreeView::keyPressEvent(event);
    if (currentRow() != before)
        Q_EMIT stepped();
}

void ReviewTable::mousePressEvent(QMouseEvent* event) {
    QTreeView::mousePressEvent(event);
    Q_EMIT stepped();
}

void ReviewTable::resizeEvent(QResizeEvent* event) {
    constexpr std::array shares{0.25, 0.11, 0.115, 0.25, 0.17};
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        for (int column = 0; column < int(shares.size()); ++column)
            setColumnWidth(column, int(shares[column] * viewport()->width()));
    setColumnWidth(ReviewModel::Size, 1); // the last one stretches
}

} // namespace relievo
