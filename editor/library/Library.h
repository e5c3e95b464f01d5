#pragma once

#include "editor/jobs/BackgroundJob.h"
#include "editor/jobs/FileWatcher.h"
#include "editor/library/LibraryScan.h"

class QSettings;

namespace relievo {

/// The presets in the artist's own folder, the built-in one and those that they added, kept up to date with
/// the disk.
class Library : public QObject {
    Q_OBJECT

public:
    explicit Library(QSettings& settings);

    [[nodiscard]] const std::vector<LibraryEntry>& entries() const { return m_scan.entries; }
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    void rescan();

    /// It is made when the first preset is saved there.
    [[nodiscard]] QString userFolder() const;
    [[nodiscard]] static QString builtInFolder();
    [[nodiscard]] QStringList addedFolders() const;
    void addFolder(const QString& folder);
    /// Its files stay where they are.
    void removeFolder(const QString& folder);

Q_SIGNALS:
    void changed();
    void problem(const relievo::Error& error);

private:
    void setAddedFolders(const QStringList& folders);
    void take(LibraryScan scan);

    QSettings& m_settings;
    LibraryScan m_scan;
    FileWatcher m_watcher;
    BackgroundJob m_job;
};

} // namespace relievo
