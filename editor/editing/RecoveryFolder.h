#pragma once

#include "editor/document/Work.h"
#include "materials/core/Files.h"

#include <QDateTime>
#include <QLockFile>

namespace relievo {

class Scratch;

/// Unsaved work, with the preset that it came from, if any, as that was on disk.
struct Snapshot {
    Work work;
    QString path;
    FileStamp stamp;
};

/// Where one editor keeps its unsaved work and its scratch files: an ordinary preset for each part, and an
/// index. A lock beside the folder tells a running editor's from one that a crash left behind.
class RecoveryFolder {
public:
    /// A new folder under `root`. It is removed with this object.
    static std::unique_ptr<RecoveryFolder> create(const QString& root);
    /// Null if a running editor has it, or it is gone. It stays unless it is discarded.
    static std::unique_ptr<RecoveryFolder> claim(const QString& path);
    /// The folders under `root` that hold a crashed editor's work, newest first. Those with none are removed.
    static QStringList findAbandoned(const QString& root);
    ~RecoveryFolder();

    [[nodiscard]] const QString& path() const { return m_path; }
    Status write(const Snapshot& snapshot);
    void clear();
    void discard() { m_isRemovedAtEnd = true; }

    /// Each part's `own` is only a stand-in; see `followModel`.
    [[nodiscard]] Result<Snapshot> read() const;
    [[nodiscard]] QDateTime writtenAt() const;
    /// Copies this folder's scratch files to `scratch`, and has the work name the copies.
    Status handOverFiles(Work& work, Scratch& scratch) const;

private:
    explicit RecoveryFolder(const QString& path);
    [[nodiscard]] QString indexPath() const { return m_path + "/index.json"; }
    [[nodiscard]] QString partPath(std::size_t number) const;

    QString m_path;
    QLockFile m_lock;
    bool m_isRemovedAtEnd = false;
    std::vector<Preset> m_written;
};

} // namespace relievo
