#include "editor/bake/BakeReportView.h"

#include "editor/controls/Widgets.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace relievo {

BakeReportView::BakeReportView() : m_pairs(new QTreeWidget), m_findings(makeParagraph({}, "warning")) {
    m_pairs->setObjectName("bake_pairs");
    m_pairs->setAccessibleName(tr("Pairs"));
    m_pairs->setHeaderLabels({tr("Low"), tr("Sculpt"), tr("Distance"), tr("Missed")});
    m_pairs->setRootIsDecorated(false);
    m_pairs->setSelectionMode(QAbstractItemView::NoSelection);
    m_pairs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pairs->header()->setStretchLastSection(false);
    for (int column = 0; column < m_pairs->columnCount(); ++column)
        m_pairs->header()->setSectionResizeMode(column, column < 2 ? QHeaderView::Stretch
                                                                   : QHeaderView::ResizeToContents);
    m_findings->setObjectName("bake_findings");
    QVBoxLayout* column = makeColumn(this, 6, {0, 3, 0, 3});
    column->addWidget(m_pairs);
    column->addWidget(m_findings);
}

void BakeReportView::showReport(const std::optional<BakeReport>& report, const Warnings& warnings) {
    constexpr int maxRowsShown = 5;
    setVisible(report.has_value());
    if (!report)
        return;
    m_pairs->clear();
    for (const BakeReport::Pair& pair : report->pairs) {
        auto* item = new QTreeWidgetItem(
            m_pairs, {pair.low.join(", "), pair.high.isEmpty() ? tr("none") : pair.high.join(", "),
                      pair.high.isEmpty() ? QString() : lengthText(pair.distance),
                      pair.tally.rays == 0 ? QString() : percentText(missedFraction(pair.tally))});
        item->setToolTip(0, plainToolTip(quotedList(pair.low)));
        item->setToolTip(1, plainToolTip(quotedList(pair.high)));
    }
    m_pairs->setFixedHeight(m_pairs->header()->sizeHint().height() + 4 +
                            std::min(maxRowsShown, m_pairs->topLevelItemCount()) *
                                m_pairs->sizeHintForRow(0));
    QStringList lines;
    for (const BakeReport::Finding& finding : report->findings())
        lines << finding.message;
    for (const Error& warning : warnings)
        lines << warning.brief();
    m_findings->setText(lines.join("\n\n"));
    m_findings->setVisible(!lines.isEmpty());
}

} // namespace relievo
