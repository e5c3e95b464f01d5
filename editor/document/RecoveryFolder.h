#pragma once

#include "editor/document/Snapshot.h"

#include <QDateTime>
#include <QLockFile>

namespace relievo {

class Scratch;

/// What a recovery folder holds.
struct Recovered {
    Preset document;
    /// The baseline.
    Preset saved;
    StampedFile file;
    QStringList pickedParts;

    /// `model` is the document's mesh, or null if that is built in or cannot be read.
    [[nodiscard]] Snapshot snapshot(const Model* model) const;
};

/// Where one editor keeps its unsaved work and its scratch files: the document and its baseline as ordinary
/// presets, and an index. A lock beside the folder tells a running editor's from one that a crash left
/// behind.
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

    [[nodiscard]] Result<Recovered> read() const;
    [[nodiscard]] QDateTime writtenAt() const;
    /// Copies this folder's scratch files to `scratch`, and has the presets name the copies.
    Status handOverFiles(Recovered& recovered, Scratch& scratch) const;

private:
    explicit RecoveryFolder(const QString& path);
    Status make();
    [[nodiscard]] QString indexPath() const { return m_path + "/index.json"; }

    QString m_path;
    QLockFile m_lock;
    bool m_isRemovedAtEnd = false;
};

} // namespace relievo
