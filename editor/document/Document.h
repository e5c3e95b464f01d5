#pragma once

#include "editor/document/PresetSaving.h"
#include "editor/document/Snapshot.h"

#include <QObject>

#include <memory>

class QUndoStack;

namespace relievo {

/// What a command has changed.
enum class Change {
    Materials = 1,
    Mesh = 2,
    /// The preview's settings that are edits, such as the lights' colours.
    Scene = 4,
    /// The camera, the light's position, the view and the overlays.
    Viewpoint = 8,
    /// Which parts are picked, and what is hidden.
    Selection = 16,
    /// The path, or whether the document is modified.
    File = 32,
};
Q_DECLARE_FLAGS(Changes, Change)

/// The whole model: a material for each part, the mesh and the scene, with the undo history and the file.
/// Only its commands change it, and no listener may call one.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Calls `listener` once after each command that made any of these changes, while `receiver` lives.
    void onChange(Changes wanted, const QObject* receiver, const std::function<void()>& listener) const;

    [[nodiscard]] const DocumentState& state() const { return m_state; }
    [[nodiscard]] const Baseline& baseline() const { return m_baseline; }
    [[nodiscard]] Snapshot snapshot() const { return {m_state, m_baseline}; }
    [[nodiscard]] QUndoStack& history() const { return *m_history; }
    /// Empty until it is saved.
    [[nodiscard]] const QString& path() const { return m_baseline.file.path; }
    /// The file's name, or else the model's or the material's. It may be empty.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool hasFileChanged() const;
    /// Whether a lone material's name and base map have both changed since the save, as they do when a new
    /// set is dropped.
    [[nodiscard]] bool isAnotherMaterial() const;
    [[nodiscard]] QStringList unsavedParts() const;
    [[nodiscard]] bool isModified() const;
    /// The artist has set green by hand since this document began, so a dropped map's pixels leave it alone.
    [[nodiscard]] bool hasChosenGreen() const { return m_hasChosenGreen; }
    /// The mesh has come without a camera of its own.
    [[nodiscard]] bool needsFraming() const { return m_framedMesh != m_state.preview.mesh; }

    // Commands that are undo steps. They leave the viewpoint alone, but for the picked parts.

    /// Successive edits with the same `gesture` are one undo step; 0 stands alone. A row of the viewpoint is
    /// no undo step.
    void set(const Parameter& row, const Value& value, int gesture = 0);
    void edit(const QString& text, const DocumentState& after, int gesture = 0);
    /// For what a job adds to the edit that started it, when the history stood at `index`. If it has moved
    /// on, this is a step of its own.
    void amend(int index, const QString& text, const DocumentState& after);
    void editMaterials(const QString& text, const std::function<void(Material&)>& edit);
    /// Also changes what counts as unmodified, and the file. Undo brings both back.
    void replace(const QString& text, const DocumentState& after, const Baseline& baseline);
    /// Takes what its file now holds.
    void reload(const QString& text, const Baseline& content);
    /// Points the document at files that have moved. The camera stays.
    void relink(const QString& text, const Relocations& moves);

    // Commands that are not.

    /// Starts anew, with no history.
    void resume(const Snapshot& snapshot);
    /// The same, unmodified. `path` is empty for a document that has no file yet.
    void reset(const DocumentState& state, const QString& path);
    /// Takes the viewpoint's rows from `preview`, but for the part.
    void moveViewpoint(const Preview& preview);
    /// The same, for a camera that was chosen for the present mesh.
    void frame(const Preview& preview);
    void pick(const QStringList& parts);
    /// The present mesh has been read, or read again.
    void followModel(const Model& model);
    /// A preset has a new name, and may be the one that is open.
    void followRename(const QString& from, const QString& to);
    /// The file has gone or come back, which decides whether the document is saved anywhere.
    void noteFileChange();
    /// Where a copy that a save made has gone, the document names its source again. Gives the lost copies.
    QStringList dropLostCopies();
    Status save(const QString& path, const Scratch& scratch, const Model& model);

Q_SIGNALS:
    void changed(relievo::Changes changes, QPrivateSignal);

private:
    class EditCommand;
    /// An earlier state, with what has happened to its files since.
    [[nodiscard]] DocumentState upToDate(DocumentState state) const;
    void restore(const DocumentState& state, Changes changes = {});
    void publish(DocumentState state, Changes changes = {});
    void notify(Changes changes);
    void redirect(const Relocations& moves);

    DocumentState m_state;
    Baseline m_baseline;
    QString m_framedMesh;
    Relocations m_relocations;
    /// The materials of the latest version of this mesh.
    QString m_followedMesh;
    std::shared_ptr<const Model> m_followedModel;
    bool m_hasChosenGreen = false;
    bool m_isNotifying = false;
    QUndoStack* m_history;
};

} // namespace relievo

// Outside the namespace, where they would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(relievo::Changes)
