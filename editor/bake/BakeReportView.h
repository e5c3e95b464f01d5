#pragma once

#include "viewport/bake/BakeReport.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace relievo {

/// The pairs with their distances and misses, and what is wrong.
class BakeReportView : public QWidget {
    Q_OBJECT

public:
    BakeReportView();
    void showReport(const std::optional<BakeReport>& report, const Warnings& warnings);

private:
    QTreeWidget* m_pairs;
    QLabel* m_findings;
};

} // namespace relievo
