#pragma once

#include "editor/document/PresetSaving.h"
#include "editor/document/Snapshot.h"

#include <QObject>

class QUndoStack;

namespace relievo {

/// The work in progress, its undo history, and what of it is saved where.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const DocumentState& state() const { return m_state; }
    [[nodiscard]] QUndoStack& history() const { return *m_history; }

    /// Successive edits with the same `gesture` are one undo step; 0 stands alone.
    void set(const Parameter& row, const Value& value, int gesture = 0);
    /// One undo step, which leaves the viewpoint alone but for the part.
    void edit(const QString& text, const DocumentState& after, int gesture = 0);
    void editMaterials(const QString& text, const std::function<void(Material&)>& edit);
    /// Takes the viewpoint's rows from `preview`. Neither an undo step nor a modification.
    void moveViewpoint(const Preview& preview);

    /// Starts anew, unmodified and with no history. `path` is empty for work that has no file yet.
    void reset(const DocumentState& state, const QString& path);
    [[nodiscard]] Snapshot snapshot() const { return {m_state, m_saved, m_files}; }
    /// Goes on from a snapshot, with no history.
    void resume(const Snapshot& snapshot);
    /// Whether a preset that reads as `state` is for one of several parts of the mesh that is open.
    [[nodiscard]] bool isOnePartOfThis(const DocumentState& state) const;
    /// Takes what the preset at `path` holds, as one undo step. If that is one part, the others stay.
    void takeFromFile(const QString& text, const DocumentState& state, const QString& path);
    /// The mesh's file changed on disk.
    void followModel(const Model& model);
    /// A preset has a new name, and may be the one that is open.
    void followRename(const QString& from, const QString& to);

    /// Each part has a file of its own; this is the current part's, or empty.
    [[nodiscard]] QString path() const;
    /// That file as it was when it was opened or saved.
    [[nodiscard]] FileStamp savedStamp() const;
    [[nodiscard]] bool hasFileChanged() const;
    /// Whether both the name and the base map have changed since the save, as they do when a new set is
    /// dropped.
    [[nodiscard]] bool isAnotherMaterial() const;
    /// The current part's material as its file has it.
    [[nodiscard]] std::optional<Material> savedMaterial() const;
    [[nodiscard]] QStringList unsavedParts() const;
    [[nodiscard]] bool isModified() const;
    /// Where a copy that a save made has gone, the work names its source again. Gives the lost copies.
    QStringList dropLostCopies();
    Status save(const QString& path, const Scratch& scratch, const Model& model);

Q_SIGNALS:
    void changed();

private:
    class EditCommand;

    void restore(DocumentState state);
    void redirect(const Relocations& moves);
    void markSaved(const QString& path, bool holdsEveryPart);

    DocumentState m_state;
    DocumentState m_saved;
    SavedFiles m_files;
    /// Applied to older states as undo brings them back.
    Relocations m_relocations;
    /// The materials of the mesh's latest version, which older states follow too.
    std::shared_ptr<const Model> m_reloadedModel;
    QUndoStack* m_history;
};

} // namespace relievo
