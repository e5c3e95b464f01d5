#include "editor/window/StatusLine.h"

#include "editor/controls/Widgets.h"
#include "editor/files/OpenFlow.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "viewport/widget/ViewportWidget.h"

#include <QMainWindow>
#include <QProgressBar>
#include <QStatusBar>

namespace relievo {

StatusLine::StatusLine(Workspace& workspace, OpenFlow& opening)
    : m_workspace(workspace), m_opening(opening), m_activity(makeLabel({}, "quiet")),
      m_progress(new QProgressBar), m_stop(makeIconButton("close", tr("Stop loading"))) {
    QStatusBar* bar = workspace.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->setFixedHeight(26);
    QLabel* readout = new ElidedLabel("quiet", Qt::ElideRight);
    QLabel* figures = makeLabel({}, "quiet");
    figures->setContentsMargins(8, 0, 8, 0);
    m_progress->setFixedSize(140, 6);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Loading"));
    bar->addWidget(readout, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_progress, m_stop, figures})
        bar->addPermanentWidget(widget);
    showProgress();

    // Polled, so that a quick load never flashes a bar.
    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &StatusLine::showProgress);
    for (const BackgroundJob* job : {&opening.job(), &workspace.live.job(), &workspace.writing})
        connect(job, &BackgroundJob::runningChanged, &m_poll, qOverload<>(&QTimer::start));
    connect(m_stop, &QToolButton::clicked, &opening, &OpenFlow::abandon);
    connect(workspace.stage, &ViewportPanel::pointed, readout, &QLabel::setText);
    connect(&workspace.live, &LiveAssets::reloaded, this, [&workspace](const QStringList& paths) {
        workspace.showStatus(paths.size() == 1 ? tr("Reloaded %1").arg(fileName(paths.front()))
                                               : tr("Reloaded %1 files").arg(paths.size()));
    });
    connect(
        &workspace.stage->viewport(), &ViewportWidget::frameDrawn, figures,
        [&workspace, figures](double milliseconds) {
            const auto triangles = qulonglong(workspace.live.scene().mesh->triangleCount());
            figures->setText(tr("%1 triangles    %2 ms")
                                 .arg(QLocale(QLocale::English).toString(triangles),
                                      QString::number(milliseconds, 'f', milliseconds < 10 ? 1 : 0)));
        },
        Qt::QueuedConnection);
}

void StatusLine::showProgress() {
    const BackgroundJob& job = m_opening.job().isRunning()       ? m_opening.job()
                               : m_workspace.writing.isRunning() ? m_workspace.writing
                                                                 : m_workspace.live.job();
    m_activity->setVisible(job.isRunning());
    m_activity->setText(&job == &m_workspace.writing ? tr("Writing...") : tr("Loading..."));
    // No endless animation: each of its steps composes the whole window, which takes a core without a GPU.
    m_progress->setVisible(job.fraction() >= 0);
    m_stop->setVisible(m_opening.job().isRunning());
    m_progress->setValue(int(100 * job.fraction()));
    if (!job.isRunning())
        m_poll.stop();
}

} // namespace relievo
