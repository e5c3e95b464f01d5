#pragma once

#include "editor/document/OpenPlan.h"
#include "editor/jobs/BackgroundJob.h"

#include <deque>

class QMimeData;
class QSettings;

namespace relievo {

class Dialogs;
class LiveAssets;
class Messages;
class RecentFiles;
class SaveFlow;

/// Reads files in the background, in the order given, and carries out what `planOpen` makes of them.
class OpenFlow : public QObject {
    Q_OBJECT

public:
    OpenFlow(Document& document, LiveAssets& live, SaveFlow& saving, RecentFiles& recent, QSettings& settings,
             const Dialogs& dialogs, const Messages& messages);

    void open(const OpenRequest& request);
    /// Files, a path as text, or an image. `aim` says where they go, and has no files.
    void openData(const QMimeData& data, OpenRequest aim);
    /// Takes a preset's material alone, as one undo step: for `part`, or else for the picked parts.
    void applyPreset(const QString& path, const QString& part = {});
    void browse();
    void browseForProject();
    void browseFor(const Parameter& row);
    void startAnew();
    /// Otherwise new work starts with the built-in scene.
    void keepSceneForNewWork(bool isKept);
    /// The brick that ships with Relievo, as a document without a file.
    void openSample();

    BackgroundJob& job() { return m_job; }
    void abandon();

Q_SIGNALS:
    void reviewRequested(const QString& folder);

private:
    struct Waiting {
        OpenRequest request;
        /// For an image that has no file yet.
        std::function<QByteArray()> png;
    };
    void startNext();
    void finish(const std::shared_ptr<Sources>& sources, std::optional<MeshMaterials> chosen = {});
    void show(const OpenNotice& notice, const std::shared_ptr<Sources>& sources);

    Document& m_document;
    LiveAssets& m_live;
    SaveFlow& m_saving;
    RecentFiles& m_recent;
    QSettings& m_settings;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    std::optional<Preset> m_sample;
    std::deque<Waiting> m_waiting;
    /// Of the files opened since the queue was last empty. Each one's news replaces that of the one before.
    struct {
        QList<Error> failures;
        Warnings warnings;
    } m_troubles;
    bool m_isFinishing = false;
    BackgroundJob m_job;
};

} // namespace relievo
