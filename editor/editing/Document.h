#pragma once

#include "editor/document/PresetSaving.h"
#include "materials/core/Files.h"

#include <QObject>

class QUndoStack;

namespace relievo {

/// The work in progress, its undo history, and what of it is saved where.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Work& work() const { return m_work; }
    [[nodiscard]] QUndoStack& history() const { return *m_history; }

    /// Successive edits with the same `gesture` are one undo step; 0 stands alone.
    void set(const Parameter& row, const Value& value, int gesture = 0);
    /// One undo step, which leaves the viewpoint alone but for the part.
    void edit(const QString& text, const Work& after, int gesture = 0);
    void editMaterials(const QString& text, const std::function<void(Material&)>& edit);
    /// Takes the viewpoint's rows from `preview`. Neither an undo step nor a modification.
    void moveViewpoint(const Preview& preview);

    /// Starts anew, unmodified and with no history. `path` is empty for work that has no file yet.
    void reset(const Work& work, const QString& path);
    /// The current part's file changed on disk and now gives `work`. One undo step.
    void reload(const Work& work);
    /// The mesh's file changed on disk.
    void followModel(const Model& model);

    /// Each part has a file of its own; this is the current part's, or empty.
    [[nodiscard]] QString path() const;
    [[nodiscard]] bool hasFileChanged() const;
    /// The current part's material as its file has it.
    [[nodiscard]] std::optional<Material> savedMaterial() const;
    [[nodiscard]] QStringList unsavedParts() const;
    [[nodiscard]] bool isModified() const;
    Status save(const QString& path, const Scratch& scratch, const Model& model);

Q_SIGNALS:
    void changed();

private:
    class EditCommand;
    struct SavedFile {
        QString path;
        FileStamp stamp;
    };

    void restore(Work work);
    [[nodiscard]] QString fileKey() const;

    Work m_work;
    Work m_saved;
    std::map<QString, SavedFile> m_files;
    /// Applied to older states as undo brings them back.
    Relocations m_relocations;
    QUndoStack* m_history;
};

} // namespace relievo
