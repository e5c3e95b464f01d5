#include "editor/review/ReviewModel.h"

#include "editor/controls/Widgets.h"
#include "materials/core/Files.h"

#include <QDir>

namespace relievo {
namespace {

QString fixInWords(const FixPlan& plan) {
    QStringList words;
    for (const Finding& finding : plan.fixed)
        if (finding.fault != Fault::ConventionMismatch)
            words << (finding.fault == Fault::ImportSettings ? tr("Import as a normal map")
                      : finding.fault == Fault::HeightMap    ? tr("Make normals")
                                                             : finding.fixLabel);
    if (plan.flipsGreen)
        words << tr("Flip green");
    return words.join(", ");
}

} // namespace

void ReviewModel::reset(const QString& folder) {
    m_folder = folder;
    keepOnly({});
}

void ReviewModel::take(const std::vector<MapReport>& reports) {
    const auto describeFix = [&](int row) {
        return m_reports[row].target.isPacked ? QString() : fixInWords(planOf(row));
    };
    std::map<QString, const MapReport*> added;
    for (const MapReport& report : reports) {
        const int row = m_rows.value(report.target.path, -1);
        if (row < 0) {
            added[report.target.path] = &report;
            continue;
        }
        m_reports[row] = report;
        m_fixes[row] = describeFix(row);
        m_thumbnails.remove(report.target.path);
        if (!isFixable(row))
            m_ticked.remove(report.target.path);
        Q_EMIT dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
        for (const auto& [path, report] : added) {
            m_rows[path] = rowCount();
            m_reports.push_back(*report);
            m_fixes << describeFix(rowCount() - 1);
        }
        endInsertRows();
    }
    Q_EMIT ticksChanged();
}

void ReviewModel::keepOnly(const QSet<QString>& paths) {
    const auto isKept = [&](int row) { return paths.contains(m_reports[row].target.path); };
    for (int end = rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && !isKept(first - 1))
            --first;
        if (first == end)
            continue;
        beginRemoveRows({}, first, end - 1);
        m_reports.erase(m_reports.begin() + first, m_reports.begin() + end);
        m_fixes.remove(first, end - first);
        endRemoveRows();
        end = first;
    }
    m_rows.clear();
    for (int row = 0; row < rowCount(); ++row)
        m_rows[m_reports[row].target.path] = row;
    m_ticked.intersect(paths);
    m_thumbnails.clear();
    Q_EMIT ticksChanged();
}

FixPlan ReviewModel::planOf(int row) const {
    return planBatchFix(m_reports[row].target, m_reports[row].diagnosis, {.followsProject = true});
}

std::vector<MapTarget> ReviewModel::tickedTargets() const {
    std::vector<MapTarget> targets;
    for (const MapReport& report : m_reports)
        if (m_ticked.contains(report.target.path))
            targets.push_back(report.target);
    return targets;
}

void ReviewModel::setTicked(const std::vector<int>& rows, bool isTicked) {
    for (const int row : rows) {
        if (isTicked && isFixable(row))
            m_ticked << m_reports[row].target.path;
        else
            m_ticked.remove(m_reports[row].target.path);
    }
    Q_EMIT ticksChanged(); // not dataChanged, for which the view would sort and filter every row again
}

int ReviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_reports.size());
}

int ReviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString ReviewModel::text(int row, int column) const {
    const MapReport& report = m_reports[row];
    const Verdict& verdict = report.diagnosis.verdict;
    QStringList titles;
    switch (column) {
    case Name:
        return fileName(report.target.shownAs);
    case Folder:
        return QDir::toNativeSeparators(QFileInfo(report.target.shownAs)
                                            .path()
                                            .mid(isInsideFolder(report.target.shownAs, m_folder)
                                                     ? m_folder.size() + (m_folder.endsWith('/') ? 0 : 1)
                                                     : 0));
    case Green:
        return report.diagnosis.kind == MapKind::TangentNormals ? verdict.label().section(" (", 0, 0)
                                                                : QString();
    case Findings:
        for (const Finding& finding : report.diagnosis.findings)
            titles << finding.title;
        return titles.isEmpty() && !report.accepted.empty() ? tr("Accepted") : titles.join("; ");
    case Fix:
        return m_fixes[row];
    default:
        return QString("%1\u00D7%2").arg(report.size.width()).arg(report.size.height());
    }
}

QString ReviewModel::toolTip(int row) const {
    const MapReport& report = m_reports[row];
    QStringList lines{QDir::toNativeSeparators(report.target.shownAs), report.diagnosis.verdict.reason};
    for (const Finding& finding : report.diagnosis.findings)
        lines << finding.title + ". " + finding.message;
    if (report.target.isPacked)
        lines << tr("It lies inside a mesh, so it cannot be fixed here.");
    lines.removeAll(QString());
    return plainToolTip(lines.join("\n\n"));
}

QVariant ReviewModel::decoration(int row, int column) const {
    const MapReport& report = m_reports[row];
    if (column == Findings && !report.diagnosis.findings.empty()) {
        static constexpr std::array icons{"info", "warning", "problem"};
        // Not an icon, which would grow to the thumbnails' size.
        return themeIcon(icons[int(report.diagnosis.worst())]).pixmap(16);
    }
    if (column != Name)
        return {};
    if (!m_thumbnails.contains(report.target.path))
        m_thumbnails.insert(
            report.target.path,
            new QIcon(QPixmap::fromImage(QImage::fromData(report.thumbnail)
                                             .scaled(2 * thumbnailSide, 2 * thumbnailSide,
                                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation))));
    return *m_thumbnails[report.target.path];
}

QVariant ReviewModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const MapReport& report = m_reports[row];
    const auto& findings = report.diagnosis.findings;
    if (role == sortRole && index.column() == Findings) // the worst first
        return findings.empty() ? 1000
                                : 100 * (2 - int(findings.front().severity)) + int(findings.front().fault);
    if (role == sortRole && index.column() == Size)
        return qlonglong(report.size.width()) * report.size.height();
    if (role == Qt::DisplayRole || role == sortRole)
        return text(row, index.column());
    if (role == Qt::CheckStateRole && index.column() == Fix && isFixable(row))
        return m_ticked.contains(report.target.path) ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::ToolTipRole)
        return toolTip(row);
    return role == Qt::DecorationRole ? decoration(row, index.column()) : QVariant();
}

QVariant ReviewModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const QStringList titles{tr("Map"),      tr("Folder"), tr("Convention"),
                             tr("Findings"), tr("Fix"),    tr("Size")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags ReviewModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.column() == Fix ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ReviewModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole)
        setTicked({index.row()}, value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

} // namespace relievo
