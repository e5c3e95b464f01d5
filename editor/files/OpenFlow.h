#pragma once

#include "editor/document/ApplySources.h"
#include "editor/jobs/BackgroundJob.h"
#include "editor/jobs/FileWatcher.h"

#include <deque>

class QMimeData;

namespace relievo {

struct Workspace;

/// Brings files into the document, in the background and in the order given, and says what became of them.
class OpenFlow : public QObject {
    Q_OBJECT

public:
    explicit OpenFlow(Workspace& workspace);

    void open(const OpenRequest& request);
    /// Files, a path as text, or a picture.
    void openData(const QMimeData& data, std::optional<Slot> slot);
    /// Takes a preset's material alone, as one undo step: for `part`, or else for the picked one.
    void applyPreset(const QString& path, const QString& part = {});
    void browse();
    void browseFor(const Parameter& row);
    void startAnew();
    /// The brick that ships with Relievo, as work without a file.
    void openSample();

    BackgroundJob& job() { return m_job; }
    void abandon();

private:
    using Reading = std::function<Result<Sources>(Progress&)>;

    [[nodiscard]] bool showsSample(const DocumentState& state) const;
    void enqueue(Reading reading);
    void startNext();
    void finish(const std::shared_ptr<Sources>& sources);
    void askWhichSet(const Sources& sources);
    void apply(const std::shared_ptr<Sources>& sources, const DocumentState& before,
               MeshMaterials meshMaterials);
    void noticePresetChange();
    void reloadPreset();

    Workspace& m_workspace;
    std::optional<Preset> m_sample;
    std::deque<Reading> m_waiting;
    /// Of the files opened since the queue was last empty. Each one's news replaces that of the one before.
    struct {
        QList<Error> failures;
        Warnings warnings;
    } m_troubles;
    bool m_isFinishing = false;
    FileWatcher m_presetWatcher;
    BackgroundJob m_job;
    BackgroundJob m_reloadJob;
};

} // namespace relievo
