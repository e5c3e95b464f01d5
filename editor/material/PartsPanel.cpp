#include "editor/material/PartsPanel.h"

#include "editor/controls/Widgets.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTreeView>
#include <QVBoxLayout>

namespace relievo {

PartsPanel::PartsPanel(Document& document, const LiveAssets& live)
    : m_document(document), m_live(live), m_model(new PartsModel(document, live)), m_list(new QTreeView) {
    m_model->setParent(this);
    m_list->setObjectName("parts");
    m_list->setAccessibleName(tr("Parts"));
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize({16, 16});
    m_list->setIndentation(16);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    // Objects' names often start alike.
    m_list->setItemDelegateForColumn(PartsModel::Objects, makeElidingDelegate(Qt::ElideLeft, this));
    m_list->viewport()->installEventFilter(this);
    QHeaderView* columns = m_list->header();
    columns->setStretchLastSection(false);
    columns->setMinimumSectionSize(0);
    columns->setSectionResizeMode(PartsModel::Name, QHeaderView::Stretch);
    columns->resizeSection(PartsModel::Objects, fontMetrics().horizontalAdvance(tr("not in the mesh")) + 10);
    columns->resizeSection(PartsModel::Alone, 24);
    columns->resizeSection(PartsModel::Eye, 24);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->setSpacing(2);
    layout->addWidget(makeDisclosure(tr("Parts"), m_list, true));
    layout->addWidget(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isRefreshing)
            m_document.pick(selectedParts());
    });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(m_list, signal, this, &PartsPanel::fitHeight);
    document.onChange(Change::Materials | Change::Mesh | Change::Selection | Change::File, this,
                      [this] { refresh(); });
    connect(&live, &LiveAssets::loaded, this, &PartsPanel::refresh);
    refresh();
}

void PartsPanel::setMenuActions(const QList<QAction*>& actions) {
    m_list->addActions(actions);
}

void PartsPanel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_model->refresh();
    setVisible(m_model->hasChoice());
    showPicked();
    fitHeight();
}

void PartsPanel::fitHeight() {
    constexpr int maxRows = 7; // the slots below must stay in view
    int rows = 0;
    for (QModelIndex row = m_model->index(0, 0); row.isValid() && rows < maxRows;
         row = m_list->indexBelow(row))
        ++rows;
    m_list->setFixedHeight(rows * m_list->sizeHintForRow(0) + 2 * m_list->frameWidth());
}

/// In the order of picking.
QStringList PartsPanel::selectedParts() const {
    QStringList parts;
    for (const QModelIndex& row : m_list->selectionModel()->selectedRows())
        parts << m_model->partOf(row);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts;
}

void PartsPanel::showPicked() {
    QStringList picked = m_document.state().pickedParts();
    if (m_list->selectionModel()->hasSelection() && selectedParts() == picked)
        return;
    if (picked.isEmpty())
        picked << QString();
    QItemSelection selection;
    for (const QString& part : picked)
        selection.select(m_model->indexOf(part), m_model->indexOf(part).siblingAtColumn(PartsModel::Eye));
    m_list->selectionModel()->setCurrentIndex(m_model->indexOf(picked.back()), QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

// A click on a row's buttons does not pick it.
bool PartsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick &&
        event->type() != QEvent::MouseButtonRelease && event->type() != QEvent::MouseMove)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QModelIndex cell = m_list->indexAt(mouse->pos());
    if (cell.column() < PartsModel::Alone || !((mouse->buttons() | mouse->button()) & Qt::LeftButton) ||
        cell.data(Qt::DecorationRole).isNull())
        return false;
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease)
        return true;
    const PartsAndObjects things = m_model->thingsOf({cell});
    if (things.parts.isEmpty() && things.objects.isEmpty())
        showAll();
    else if (cell.column() == PartsModel::Alone)
        toggleAlone(things);
    else
        toggleHidden(things);
    return true;
}

void PartsPanel::toggleHidden(const PartsAndObjects& things) {
    Preview preview = m_document.state().preview;
    relievo::toggleHidden(preview, things);
    m_document.moveViewpoint(preview);
}

void PartsPanel::toggleAlone(const PartsAndObjects& things) {
    if (!m_live.isCurrent() || !isFileSource(m_document.state().preview.mesh))
        return;
    Preview preview = m_document.state().preview;
    relievo::toggleAlone(preview, things, *m_live.assets().model.value);
    m_document.moveViewpoint(preview);
}

void PartsPanel::hidePicked() {
    toggleHidden(m_model->thingsOf(m_list->selectionModel()->selectedRows()));
}

void PartsPanel::showPickedAlone() {
    toggleAlone(m_model->thingsOf(m_list->selectionModel()->selectedRows()));
}

void PartsPanel::showAll() {
    Preview preview = m_document.state().preview;
    relievo::showAll(preview);
    m_document.moveViewpoint(preview);
}

} // namespace relievo
