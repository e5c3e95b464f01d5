#pragma once

#include "materials/core/Files.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace relievo {

/// Says when files have changed and then been quiet for a moment. It follows in-place writes, saves by
/// rename, and files or whole folders that are deleted and made again. A folder changes when its list of
/// files does.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();
    void setFiles(const QStringList& paths);

Q_SIGNALS:
    void changed(const QStringList& paths);

private:
    struct Stamps {
        FileStamp reported;
        FileStamp seen;
    };

    void renewWatches();
    /// Restarts the wait, and gives true, if any file differs from when it was last seen.
    bool look();
    void reportIfQuiet();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    std::map<QString, Stamps> m_files;
};

} // namespace relievo
