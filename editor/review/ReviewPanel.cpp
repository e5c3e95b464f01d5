#include "editor/review/ReviewPanel.h"

#include "editor/controls/Messages.h"
#include "editor/controls/ReadingDialog.h"
#include "editor/controls/Widgets.h"
#include "editor/review/ProjectReview.h"
#include "editor/review/ReviewFlow.h"
#include "editor/review/ReviewTable.h"
#include "materials/project/Backup.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>

#include <numeric>

namespace relievo {
namespace {

QPushButton* addReviewButton(QLayout& row, const char* name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(plainToolTip(tip));
    row.addWidget(button);
    return button;
}

} // namespace

ReviewPanel::ReviewPanel(ProjectReview& review, ReviewFlow& flow, const Messages& messages)
    : m_review(review), m_flow(flow), m_messages(messages), m_table(new ReviewTable(m_model)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(makeTopRow());
    layout->addWidget(m_table, 1);
    layout->addLayout(makeBottomRow());
    setFocusProxy(m_table);

    const auto readProject = [this] {
        const std::optional<Convention> convention = m_review.convention();
        m_convention->setCurrentIndex(convention ? 1 + int(*convention) : 0);
        m_restore->setVisible(!m_review.folder().isEmpty() && !latestBackup(m_review.folder()).isEmpty());
        showState();
    };
    connect(&review, &ProjectReview::opened, this, [this, readProject] {
        m_model.reset(m_review.folder());
        readProject();
        showComparison();
    });
    connect(&review, &ProjectReview::checked, &m_model, &ReviewModel::take);
    connect(&review, &ProjectReview::finished, this, [this, readProject](const QSet<QString>& paths) {
        m_model.keepOnly(paths);
        readProject();
        showComparison();
    });
    connect(&m_model, &ReviewModel::ticksChanged, this, &ReviewPanel::showState);
    connect(m_table, &ReviewTable::stepped, this, &ReviewPanel::showCurrent);
    connect(&flow, &ReviewFlow::shown, this, &ReviewPanel::showComparison);
    connect(&flow, &ReviewFlow::writingChanged, this, readProject);
    readProject();
}

// The table refers to the model, and so must go before it.
ReviewPanel::~ReviewPanel() {
    delete m_table;
}

QLayout* ReviewPanel::makeTopRow() {
    auto* row = new QHBoxLayout;
    m_folder = addReviewButton(*row, "review_folder", {}, tr("Choose the project's folder"));
    m_folder->setIcon(themeIcon("add-folder"));
    connect(m_folder, &QPushButton::clicked, this, &ReviewPanel::folderRequested);

    row->addWidget(m_convention = makeComboBox(tr("The project's convention")));
    m_convention->setObjectName("project_convention");
    m_convention->addItems(
        {tr("Green as the engine says"), tr("This project is OpenGL"), tr("This project is DirectX")});
    m_convention->setToolTip(tr("Which way green must point. It is saved in the project's relievo.json."));
    m_convention->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_convention, &QComboBox::activated, this, [this](int index) {
        if (const Status set =
                m_review.setConvention(index == 0 ? std::nullopt : std::optional(Convention(index - 1)));
            !set)
            m_messages.showProblem(set.error());
    });

    QComboBox* filter = makeComboBox(tr("Maps to list"));
    filter->setObjectName("review_filter");
    filter->addItems(
        {tr("All maps"), tr("Errors"), tr("Errors, warnings"), tr("Fixable"), tr("Unsure green")});
    filter->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* search = new QLineEdit;
    search->setObjectName("review_search");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    const auto applyFilter = [this, filter, search] {
        m_table->setFilter(ReviewTable::Filter(filter->currentIndex()), search->text());
    };
    connect(filter, &QComboBox::currentIndexChanged, this, applyFilter);
    connect(search, &QLineEdit::textChanged, this, applyFilter);
    row->addWidget(filter);
    row->addWidget(search, 1);
    m_problems =
        addReviewButton(*row, "review_problems", {}, tr("Lists the files that could not be checked"));
    connect(m_problems, &QPushButton::clicked, this, &ReviewPanel::showProblems);
    QToolButton* close = makeIconButton("close", tr("End the review"));
    close->setObjectName("end_review");
    connect(close, &QToolButton::clicked, this, [this] { m_review.open({}); });
    row->addWidget(close);
    return row;
}

QLayout* ReviewPanel::makeBottomRow() {
    auto* row = new QHBoxLayout;
    row->addWidget(m_totals = new ElidedLabel("label", Qt::ElideRight), 1);
    m_totals->setObjectName("review_totals");
    row->addWidget(m_compare = new QCheckBox(tr("Before and after")));
    m_compare->setObjectName("review_compare");
    connect(m_compare, &QCheckBox::toggled, this, &ReviewPanel::showComparison);
    m_accept = addReviewButton(*row, "review_accept", tr("Accept"),
                               tr("Keeps a finding of this map quiet, here and on the command line"));
    m_accept->setMenu(new QMenu(m_accept));
    connect(m_accept->menu(), &QMenu::aboutToShow, this, [this] { fillAcceptMenu(*m_accept->menu()); });
    m_tick = addReviewButton(*row, "review_tick", {},
                             tr("Of the listed maps that can be fixed. Space ticks the selected ones."));
    connect(m_tick, &QPushButton::clicked, this, [this] {
        std::vector<int> all(m_model.rowCount());
        std::iota(all.begin(), all.end(), 0);
        m_model.setTicked(m_model.tickedCount() == 0 ? m_table->shownRows() : all,
                          m_model.tickedCount() == 0);
    });
    m_fixCopies = addReviewButton(*row, "review_fix_copies", tr("Fix to a folder..."),
                                  tr("Writes fixed copies of the ticked maps"));
    connect(m_fixCopies, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_flow.fix(m_model.tickedTargets(), false);
    });
    m_fixInPlace = addReviewButton(*row, "review_fix", {},
                                   tr("Replaces the ticked maps, and keeps the originals in a backup"));
    connect(m_fixInPlace, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_flow.fix(m_model.tickedTargets(), true);
    });
    m_restore = addReviewButton(*row, "review_restore", tr("Restore"), tr("Undoes the latest fix in place"));
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_flow.restore();
    });
    return row;
}

void ReviewPanel::fillAcceptMenu(QMenu& menu) {
    menu.clear();
    if (const int row = m_table->currentRow(); row >= 0) {
        const MapReport& report = m_model.reports()[row];
        for (const bool isAccepted : {false, true}) {
            for (const Finding& finding : isAccepted ? report.accepted : report.diagnosis.findings) {
                QAction* action = menu.addAction(finding.title);
                action->setCheckable(true);
                action->setChecked(isAccepted);
                connect(action, &QAction::triggered, this,
                        [this, path = report.target.path, code = finding.code()](bool isOn) {
                            if (const Status set = m_review.setAccepted(path, code, isOn); !set)
                                m_messages.showProblem(set.error());
                        });
            }
        }
    }
    if (menu.isEmpty())
        menu.addAction(tr("Choose a map that has findings"))->setEnabled(false);
}

void ReviewPanel::showProblems() {
    QStringList lines;
    for (const Error& problem : m_review.problems())
        lines << problem.message().remove(QDir::toNativeSeparators(m_review.folder() + '/'));
    if (QDialog* dialog = makeReadingDialog(*window(), "review_problems_dialog", tr("Not checked"))) {
        auto* page = new QTextBrowser;
        page->setPlainText(lines.join("\n\n"));
        (new QVBoxLayout(dialog))->addWidget(page);
        dialog->show();
    }
}

void ReviewPanel::showCurrent() {
    if (const int row = m_table->currentRow(); row >= 0)
        m_flow.show(m_model.reports()[row].target);
    showState();
}

void ReviewPanel::showComparison() {
    const int row = m_table->currentRow();
    const std::optional<Material> fixed =
        m_compare->isChecked() && row >= 0
            ? m_flow.fixedMaterial(m_model.reports()[row].target, m_model.planOf(row))
            : std::nullopt;
    if (std::exchange(m_isComparing, fixed.has_value()) || fixed)
        Q_EMIT compareRequested(fixed);
}

void ReviewPanel::showState() {
    const QString& folder = m_review.folder();
    const int row = m_table->currentRow();
    m_folder->setText(folder.isEmpty() ? tr("Choose a project...")
                                       : plainMenuText(fontMetrics().elidedText(fileName(folder).simplified(),
                                                                                Qt::ElideMiddle, 150)));
    m_convention->setEnabled(!folder.isEmpty());
    m_totals->setText(folder.isEmpty()    ? tr("Drop a project's folder on the window.")
                      : m_review.isBusy() ? tr("Checking, %1%: %2 normal maps so far")
                                                .arg(int(100 * std::max(0.0F, m_review.fraction())))
                                                .arg(m_model.rowCount())
                                          : totalsOf(m_model.reports()));
    m_totals->setToolTip(m_totals->text());
    m_problems->setText(tr("%1 not checked").arg(m_review.problems().size()));
    m_problems->setVisible(!m_review.problems().isEmpty());
    m_accept->setEnabled(row >= 0 && !m_model.reports()[row].target.isPacked);
    const qsizetype ticked = m_model.tickedCount();
    m_tick->setText(ticked == 0 ? tr("Tick all") : tr("Tick none"));
    m_fixInPlace->setText(ticked == 0 ? tr("Fix in place") : tr("Fix %1 in place").arg(ticked));
    for (QPushButton* button : {m_fixCopies, m_fixInPlace})
        button->setEnabled(ticked > 0 && !m_flow.isWriting());
    m_restore->setEnabled(!m_flow.isWriting());
}

} // namespace relievo
