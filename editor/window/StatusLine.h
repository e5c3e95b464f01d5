#pragma once

#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace relievo {

class OpenFlow;
struct Workspace;

/// Fills the status bar: the texel under the pointer, progress with a way to stop, triangles and frame time.
class StatusLine : public QObject {
    Q_OBJECT

public:
    StatusLine(Workspace& workspace, OpenFlow& opening);

private:
    void showProgress();

    Workspace& m_workspace;
    OpenFlow& m_opening;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QTimer m_poll;
};

} // namespace relievo
