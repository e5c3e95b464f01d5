#include "editor/window/StatusLine.h"

#include "editor/controls/Widgets.h"
#include "editor/files/OpenFlow.h"
#include "editor/jobs/LiveAssets.h"
#include "editor/picture/ViewportPanel.h"
#include "viewport/widget/ViewportWidget.h"

#include <QMainWindow>
#include <QProgressBar>
#include <QStatusBar>

namespace relievo {

StatusLine::StatusLine(QStatusBar& bar, const ViewportPanel& view, LiveAssets& live, OpenFlow& opening,
                       const BackgroundJob& writing, const BackgroundJob& baking)
    : m_opening(opening.job()), m_loading(live.job()), m_writing(writing), m_baking(baking),
      m_activity(makeLabel({}, "quiet")), m_progress(new QProgressBar),
      m_stop(makeIconButton("close", tr("Stop loading"))) {
    bar.setSizeGripEnabled(false);
    bar.setFixedHeight(26);
    QLabel* readout = new ElidedLabel("quiet", Qt::ElideRight);
    QLabel* figures = makeLabel({}, "quiet");
    figures->setContentsMargins(8, 0, 8, 0);
    m_progress->setFixedSize(140, 6);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Loading"));
    bar.addWidget(readout, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_progress, m_stop, figures})
        bar.addPermanentWidget(widget);
    showProgress();

    // Polled, so that a quick load never flashes a bar.
    m_poll.setInterval(120);
    connect(&m_poll, &QTimer::timeout, this, &StatusLine::showProgress);
    for (const BackgroundJob* job : {&m_opening, &m_loading, &m_writing, &m_baking})
        connect(job, &BackgroundJob::runningChanged, &m_poll, qOverload<>(&QTimer::start));
    connect(m_stop, &QToolButton::clicked, &opening, &OpenFlow::abandon);
    connect(&view, &ViewportPanel::pointed, readout, &QLabel::setText);
    connect(
        &view.viewport(), &ViewportWidget::frameDrawn, figures,
        [&live, &view, figures](double milliseconds) {
            if (const float fraction = view.viewport().refinedFraction(); fraction > 0)
                return figures->setText(tr("Refining: %1%").arg(int(100 * fraction)));
            const auto triangles = qulonglong(live.scene().mesh->triangleCount());
            figures->setText(tr("%1 triangles    %2 ms")
                                 .arg(QLocale(QLocale::English).toString(triangles),
                                      QString::number(milliseconds, 'f', milliseconds < 10 ? 1 : 0)));
        },
        Qt::QueuedConnection);
}

void StatusLine::showProgress() {
    const BackgroundJob& job = m_opening.isRunning()   ? m_opening
                               : m_writing.isRunning() ? m_writing
                               : m_baking.isRunning()  ? m_baking
                                                       : m_loading;
    m_activity->setVisible(job.isRunning());
    m_activity->setText(&job == &m_writing  ? tr("Writing...")
                        : &job == &m_baking ? tr("Baking...")
                                            : tr("Loading..."));
    // No endless animation: each of its steps composes the whole window, which takes a core without a GPU.
    m_progress->setVisible(job.fraction() >= 0);
    m_stop->setVisible(m_opening.isRunning());
    m_progress->setValue(int(100 * job.fraction()));
    if (!job.isRunning())
        m_poll.stop();
}

} // namespace relievo
