#pragma once

#include "editor/document/RecoveryFolder.h"
#include "editor/jobs/BackgroundJob.h"

#include <QTimer>

namespace relievo {

class Dialogs;
class Document;
class LiveAssets;
class Messages;
class SaveFlow;

/// Keeps unsaved work on disk within a second of each edit, and offers what crashed editors left.
class RecoveryFlow : public QObject {
    Q_OBJECT

public:
    RecoveryFlow(Document& document, LiveAssets& live, RecoveryFolder& folder, SaveFlow& saving,
                 const Dialogs& dialogs, const Messages& messages);
    [[nodiscard]] bool isBusy() const { return m_restoring.isRunning(); }

private:
    void keep();
    void noteWritten(const Status& written);
    void offerMore(qsizetype count);
    void offer(const QString& folderPath);
    void discard(const QString& folderPath, const QString& title);
    void restore(const QString& folderPath);

    Document& m_document;
    LiveAssets& m_live;
    RecoveryFolder& m_folder;
    SaveFlow& m_saving;
    const Dialogs& m_dialogs;
    const Messages& m_messages;
    /// Crashed editors' folders that have had no banner yet, newest first.
    QStringList m_unoffered;
    /// What was last sent to the disk; none while everything is saved.
    std::optional<Snapshot> m_kept;
    bool m_hasFailed = false;
    QTimer m_timer;
    BackgroundJob m_restoring;
    /// One thread, so that writes stay in order and a slow disk never holds up the window.
    QThreadPool m_writer;
};

} // namespace relievo
