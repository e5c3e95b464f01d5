#pragma once

#include "editor/jobs/BackgroundJob.h"
#include "editor/jobs/FileWatcher.h"

namespace relievo {

class Document;
class LiveAssets;
class Messages;

/// Reloads the document when its file changes on disk, or offers to if it has unsaved changes.
class PresetFollower : public QObject {
    Q_OBJECT

public:
    PresetFollower(Document& document, LiveAssets& live, const Messages& messages);

private:
    void watch();
    void noticeChange();
    void reload();

    Document& m_document;
    LiveAssets& m_live;
    const Messages& m_messages;
    StampedFile m_watched;
    FileWatcher m_watcher;
    BackgroundJob m_job;
};

} // namespace relievo
