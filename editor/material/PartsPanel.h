#pragma once

#include "editor/material/PartsModel.h"

#include <QWidget>

class QTreeView;

namespace relievo {

/// The Parts list: picks the parts that edits act on, and hides parts and objects. It shows only for a mesh
/// that has several.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    PartsPanel(Document& document, const LiveAssets& live);

    // Each acts on the rows that are picked.
    void hidePicked();
    void showPickedAlone();

    void showAll();
    /// For a right click on the list.
    void setMenuActions(const QList<QAction*>& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitHeight();
    [[nodiscard]] QStringList selectedParts() const;
    void showPicked();
    void toggleHidden(const PartsAndObjects& things);
    void toggleAlone(const PartsAndObjects& things);

    Document& m_document;
    const LiveAssets& m_live;
    PartsModel* m_model;
    QTreeView* m_list;
    bool m_isRefreshing = false;
};

} // namespace relievo
