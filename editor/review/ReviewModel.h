#pragma once

#include "materials/project/BatchFix.h"
#include "materials/project/MapCheck.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>
#include <QPixmap>
#include <QSet>

namespace relievo {

/// A row for each normal map of a project. Only rows that can be fixed can be ticked.
class ReviewModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Folder, Green, Findings, Fix, Size, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int thumbnailSide = 28;

    void reset(const QString& folder);
    /// Each replaces the row of its file, if there is one.
    void take(const std::vector<MapReport>& reports);
    void keepOnly(const QSet<QString>& paths);

    [[nodiscard]] const std::vector<MapReport>& reports() const { return m_reports; }
    [[nodiscard]] FixPlan planOf(int row) const;
    [[nodiscard]] std::vector<MapTarget> tickedTargets() const;
    [[nodiscard]] qsizetype tickedCount() const { return m_ticked.size(); }
    void setTicked(const std::vector<int>& rows, bool isTicked);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void ticksChanged();

private:
    [[nodiscard]] bool isFixable(int row) const { return !m_fixes[row].isEmpty(); }
    [[nodiscard]] QString text(int row, int column) const;
    [[nodiscard]] QString toolTip(int row) const;
    [[nodiscard]] QVariant decoration(int row, int column) const;

    QString m_folder;
    std::vector<MapReport> m_reports;
    /// In words, for each row.
    QStringList m_fixes;
    QHash<QString, int> m_rows;
    QSet<QString> m_ticked;
    mutable QCache<QString, QIcon> m_thumbnails{200};
};

} // namespace relievo
