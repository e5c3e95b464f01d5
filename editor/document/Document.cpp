#include "editor/document/Document.h"

#include "viewport/meshfile/MeshFile.h"

#include <QFile>
#include <QUndoStack>

namespace relievo {
namespace {

bool sameButForName(Material a, const Material& b) {
    a.name = b.name;
    return a == b;
}

} // namespace

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& text, DocumentState after, int gesture)
        : QUndoCommand(text), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_gesture(gesture) {}

    void undo() override { m_document.restore(m_before); }
    void redo() override { m_document.restore(m_after); }
    [[nodiscard]] int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    bool mergeWith(const QUndoCommand* later) override {
        m_after = static_cast<const EditCommand*>(later)->m_after;
        setObsolete(sameButForViewpoint(m_before, m_after));
        return true;
    }

private:
    Document& m_document;
    DocumentState m_before;
    DocumentState m_after;
    int m_gesture;
};

Document::Document() : m_history(new QUndoStack(this)) {}

void Document::restore(DocumentState state) {
    // The part comes back with the edit, so that the panel shows what was undone.
    const QString part = state.preview.part;
    state.preview = withViewpointOf(state.preview, m_state.preview);
    state.preview.part = part;
    if (state.preview.mesh != m_state.preview.mesh)
        m_reloadedModel.reset();
    if (m_reloadedModel)
        relievo::followModel(state, *m_reloadedModel);
    relocate(state, m_relocations);
    m_state = std::move(state);
    Q_EMIT changed();
}

void Document::set(const Parameter& row, const Value& value, int gesture) {
    DocumentState after = m_state;
    after.set(row, value);
    if (row.isViewpoint)
        moveViewpoint(after.preview);
    else
        edit(tr("Change %1").arg(QString(row.key).replace('_', ' ')), after, gesture);
}

void Document::edit(const QString& text, const DocumentState& after, int gesture) {
    if (!sameButForViewpoint(after, m_state))
        m_history->push(new EditCommand(*this, text, after, gesture));
}

void Document::editMaterials(const QString& text, const std::function<void(Material&)>& edit) {
    DocumentState after = m_state;
    after.editMaterials(edit);
    this->edit(text, after);
}

void Document::moveViewpoint(const Preview& preview) {
    if (const Preview moved = withViewpointOf(m_state.preview, preview);
        std::exchange(m_state.preview, moved) != moved)
        Q_EMIT changed();
}

void Document::reset(const DocumentState& state, const QString& path) {
    Snapshot fresh{state, state};
    if (!path.isEmpty())
        fresh.files[fileKey(state)] = {path, fileStamp(path)};
    resume(fresh);
}

void Document::resume(const Snapshot& snapshot) {
    m_history->clear();
    m_state = snapshot.state;
    m_saved = snapshot.saved;
    m_files = snapshot.files;
    m_relocations.clear();
    m_reloadedModel.reset();
    Q_EMIT changed();
}

bool Document::isOnePartOfThis(const DocumentState& state) const {
    return m_state.parts.size() > 1 && state.preview.mesh == m_state.preview.mesh &&
           m_state.findPart(state.preview.part);
}

void Document::takeFromFile(const QString& text, const DocumentState& state, const QString& path) {
    const bool isOnePart = isOnePartOfThis(state);
    DocumentState after = state;
    if (isOnePart) {
        after.parts = m_state.parts;
        after.editMaterials([&](Material& material) { material = state.material(); });
    }
    edit(text, after);
    m_state.preview.part = after.preview.part;
    markSaved(path, !isOnePart);
    Q_EMIT changed();
}

void Document::followModel(const Model& model) {
    m_reloadedModel = std::make_shared<Model>(
        Model{.materials = model.materials, .hasOwnMaterials = model.hasOwnMaterials});
    relievo::followModel(m_state, model);
    if (m_saved.preview.mesh == m_state.preview.mesh)
        relievo::followModel(m_saved, model);
    Q_EMIT changed();
}

void Document::followRename(const QString& from, const QString& to) {
    for (auto& [part, file] : m_files) {
        if (file.path == from) {
            file.path = to;
            file.stamp.changed = fileStamp(to).changed; // a rename alters nothing else
        }
    }
    Q_EMIT changed();
}

QString Document::path() const {
    return currentFile(m_files, m_state).path;
}

FileStamp Document::savedStamp() const {
    return currentFile(m_files, m_state).stamp;
}

bool Document::hasFileChanged() const {
    return !path().isEmpty() && fileStamp(path()) != FileStamp() && fileStamp(path()) != savedStamp();
}

bool Document::isAnotherMaterial() const {
    const std::optional<Material> saved = savedMaterial();
    return saved && saved->name != m_state.material().name &&
           saved->maps[Slot::Base] != m_state.material().maps[Slot::Base];
}

std::optional<Material> Document::savedMaterial() const {
    if (path().isEmpty())
        return std::nullopt;
    const PartMaterial* saved = m_saved.findPart(m_state.currentPart().part);
    return saved ? saved->material : m_saved.material();
}

QStringList Document::unsavedParts() const {
    QStringList names;
    for (const PartMaterial& part : m_state.parts)
        if (const PartMaterial* saved = m_saved.findPart(part.part);
            part.material != (saved ? saved->material : part.own))
            names << part.part;
    return names;
}

bool Document::isModified() const {
    const bool isFileGone = !path().isEmpty() && fileStamp(path()) == FileStamp();
    return isFileGone || !unsavedParts().isEmpty() ||
           withViewpointOf(m_saved.preview, m_state.preview) != m_state.preview;
}

void Document::markSaved(const QString& path, bool holdsEveryPart) {
    DocumentState saved = m_state;
    for (PartMaterial& part : saved.parts) {
        // A part whose file has just been taken for another is no longer saved anywhere.
        const bool lostItsFile = std::erase_if(m_files, [&](const auto& file) {
                                     return file.first == part.part && file.second.path == path;
                                 }) > 0;
        if (const PartMaterial* before = lostItsFile ? nullptr : m_saved.findPart(part.part);
            !holdsEveryPart && part.part != m_state.currentPart().part)
            part.material = before ? before->material : part.own;
    }
    m_saved = saved;
    m_files[fileKey(m_state)] = {path, fileStamp(path)};
}

void Document::redirect(const Relocations& moves) {
    for (auto& [from, to] : m_relocations)
        if (moves.contains(to))
            to = moves.at(to);
    for (const auto& [from, to] : moves)
        m_relocations[from] = to;
    restore(m_state);
}

QStringList Document::dropLostCopies() {
    Relocations sources;
    QStringList lost;
    for (const auto& [source, copy] : m_relocations)
        if (!QFile::exists(copy) && QFile::exists(source) && sources.emplace(copy, source).second)
            lost << copy;
    const DocumentState before = m_state;
    if (!lost.isEmpty())
        redirect(sources);
    return m_state == before ? QStringList() : lost;
}

Status Document::save(const QString& path, const Scratch& scratch, const Model& model) {
    Preset preset = presetToSave(m_state);
    // With no part named, the preset would open on all of them.
    if (std::any_of(m_state.parts.begin(), m_state.parts.end(), [&](const PartMaterial& part) {
            return !sameButForName(part.material, preset.material);
        }))
        preset.preview.part = m_state.currentPart().part;
    const Result<Relocations> copies = savePreset(preset, path, scratch, model);
    if (!copies)
        return copies.error();
    markSaved(absolutePath(path), preset.preview.part.isEmpty());
    relocate(m_saved, *copies);
    redirect(*copies);
    return success;
}

} // namespace relievo
