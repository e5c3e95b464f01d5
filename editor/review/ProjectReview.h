#pragma once

#include "editor/jobs/BackgroundJob.h"
#include "materials/core/Files.h"
#include "materials/core/Scratch.h"
#include "materials/project/MapCheck.h"
#include "materials/project/ProjectSettings.h"

#include <QTimer>

namespace relievo {

/// Checks a project's folder in the background, and checks again whatever changes in it.
class ProjectReview : public QObject {
    Q_OBJECT

public:
    ProjectReview();

    /// An empty folder ends the review.
    void open(const QString& folder);
    /// Looks for changes at once.
    void refresh();

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    [[nodiscard]] float fraction() const { return m_job.fraction(); }
    /// What could not be read.
    [[nodiscard]] const Warnings& problems() const { return m_problems; }

    [[nodiscard]] std::optional<Convention> convention() const;
    Status setConvention(std::optional<Convention> convention);
    Status setAccepted(const QString& path, const QString& code, bool isAccepted);

Q_SIGNALS:
    void opened();
    /// New or changed, some at a time.
    void checked(const std::vector<relievo::MapReport>& reports);
    /// Any other map has gone.
    void finished(const QSet<QString>& normalMaps);
    void failed(const relievo::Error& error);

private:
    class Pass;
    struct Memory;
    struct Outcome;
    struct Inbox;
    void deliver();
    void lookForChanges();
    Status changeSettings(const QString& folder, const std::function<void(ProjectSettings&)>& change);

    QString m_folder;
    Warnings m_problems;
    std::shared_ptr<const Memory> m_memory;
    std::shared_ptr<Inbox> m_inbox;
    std::shared_ptr<Scratch> m_scratch;
    QTimer m_delivery;
    QTimer m_poll;
    BackgroundJob m_polling;
    BackgroundJob m_job;
};

} // namespace relievo
