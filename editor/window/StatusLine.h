#pragma once

#include <QObject>
#include <QTimer>

class QLabel;
class QProgressBar;
class QStatusBar;
class QToolButton;

namespace relievo {

class BackgroundJob;
class LiveAssets;
class OpenFlow;
class ViewportPanel;

/// Fills the status bar: the texel under the pointer, progress with a way to stop, triangles and frame time.
class StatusLine : public QObject {
    Q_OBJECT

public:
    StatusLine(QStatusBar& bar, const ViewportPanel& view, LiveAssets& live, OpenFlow& opening,
               const BackgroundJob& writing, const BackgroundJob& baking);

private:
    void showProgress();

    const BackgroundJob& m_opening;
    const BackgroundJob& m_loading;
    const BackgroundJob& m_writing;
    const BackgroundJob& m_baking;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    QTimer m_poll;
};

} // namespace relievo
