#pragma once

#include <QObject>
#include <QTimer>

class QAction;

namespace relievo {

/// Unchecks an action when the key that checked it is let go.
class HeldKey : public QObject {
public:
    /// It belongs to the action.
    HeldKey(QAction& action, Qt::Key key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction& m_action;
    Qt::Key m_key;
    QTimer m_release;
};

} // namespace relievo
