#include "editor/document/Document.h"

#include "editor/document/ModelParts.h"
#include "editor/document/PresetState.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QUndoStack>

#include <cassert>

namespace relievo {
namespace {

Changes changesBetween(const DocumentState& before, const DocumentState& after) {
    Changes changes;
    changes.setFlag(Change::Materials, before.parts != after.parts);
    changes.setFlag(Change::Selection, before.otherPickedParts != after.otherPickedParts);
    const Preset from{{}, before.preview};
    const Preset to{{}, after.preview};
    for (const Parameter& row : parameters()) {
        if (!row.inPreview() || row.get(from) == row.get(to))
            continue;
        changes |= row.key == "mesh"                              ? Change::Mesh
                   : row.key == "part" || row.kind == Kind::Names ? Change::Selection
                   : row.isViewpoint                              ? Change::Viewpoint
                                                                  : Change::Scene;
    }
    if (changes & (Change::Materials | Change::Mesh | Change::Scene))
        changes |= Change::File;
    return changes;
}

} // namespace

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& text, DocumentState after, int gesture,
                std::optional<Baseline> baseline = {})
        : QUndoCommand(text), m_document(document), m_before(document.m_state), m_after(std::move(after)),
          m_otherBaseline(std::move(baseline)), m_gesture(gesture) {}

    void undo() override { goTo(m_before); }
    void redo() override { goTo(m_after); }
    [[nodiscard]] int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* later) override {
        m_after = static_cast<const EditCommand*>(later)->m_after;
        setObsolete(sameButForViewpoint(m_before, m_after));
        return true;
    }

    void amend(const DocumentState& after) const { m_after = after; }

private:
    void goTo(const DocumentState& state) {
        if (!m_otherBaseline)
            return m_document.restore(state);
        std::swap(m_document.m_baseline, *m_otherBaseline); // swapped, so that a save since then is kept
        m_document.m_baseline.state = m_document.upToDate(m_document.m_baseline.state);
        m_document.restore(state, Change::File);
    }

    Document& m_document;
    DocumentState m_before;
    mutable DocumentState m_after; // the stack hands out its commands as constant
    std::optional<Baseline> m_otherBaseline;
    int m_gesture;
};

Document::Document() : m_history(new QUndoStack(this)) {}

void Document::onChange(Changes wanted, const QObject* receiver,
                        const std::function<void()>& listener) const {
    connect(this, &Document::changed, receiver, [wanted, listener](Changes changes) {
        if (changes & wanted)
            listener();
    });
}

void Document::notify(Changes changes) {
    assert(!m_isNotifying && "A listener changed the document");
    const QScopedValueRollback notifying(m_isNotifying, true);
    if (changes)
        Q_EMIT changed(changes, {});
}

void Document::publish(DocumentState state, Changes changes) {
    changes |= changesBetween(m_state, state);
    m_state = std::move(state);
    notify(changes);
}

DocumentState Document::upToDate(DocumentState state) const {
    relocate(state, m_relocations);
    if (m_followedModel && state.preview.mesh == m_followedMesh) {
        relievo::followModel(state, *m_followedModel);
        relocate(state, m_relocations); // the model may name textures that a save has copied
    }
    return state;
}

void Document::restore(const DocumentState& state, Changes changes) {
    DocumentState next = upToDate(state);
    const Preview stored = std::exchange(next.preview, withViewpointOf(next.preview, m_state.preview));
    next.preview.part = stored.part; // so that the panel shows what was undone
    if (stored.mesh != m_state.preview.mesh) {
        next.preview.hiddenParts = stored.hiddenParts;
        next.preview.hiddenObjects = stored.hiddenObjects;
    }
    publish(std::move(next), changes);
}

QString Document::title() const {
    if (!path().isEmpty())
        return fileName(path());
    const bool isModel = m_state.parts.size() > 1 && QDir::isAbsolutePath(m_state.preview.mesh);
    return isModel ? QFileInfo(m_state.preview.mesh).completeBaseName() : m_state.material().name;
}

bool Document::hasFileChanged() const {
    return !path().isEmpty() && fileStamp(path()) != FileStamp() && m_baseline.file.hasChanged();
}

bool Document::isAnotherMaterial() const {
    const Material& saved = m_baseline.state.material();
    return !path().isEmpty() && m_state.parts.size() == 1 && saved.name != m_state.material().name &&
           saved.maps[Slot::Base] != m_state.material().maps[Slot::Base];
}

QStringList Document::unsavedParts() const {
    const QHash<QString, const PartMaterial*> saved = m_baseline.state.partsByName();
    QStringList names;
    for (const PartMaterial& part : m_state.parts)
        if (const PartMaterial* before = saved.value(part.part);
            before ? part.material != before->material : part.isEdited())
            names << part.part;
    return names;
}

bool Document::isModified() const {
    const bool isFileGone = !path().isEmpty() && fileStamp(path()) == FileStamp();
    return isFileGone || m_state.parts.size() != m_baseline.state.parts.size() || !unsavedParts().isEmpty() ||
           withViewpointOf(m_baseline.state.preview, m_state.preview) != m_state.preview;
}

void Document::set(const Parameter& row, const Value& value, int gesture) {
    DocumentState after = m_state;
    after.set(row, value);
    m_hasChosenGreen = m_hasChosenGreen || row.key == "normal_convention";
    if (row.isViewpoint)
        publish(std::move(after));
    else
        edit(tr("Change %1").arg(QString(row.key).replace('_', ' ')), after, gesture);
}

void Document::edit(const QString& text, const DocumentState& after, int gesture) {
    if (!sameButForViewpoint(after, m_state))
        m_history->push(new EditCommand(*this, text, after, gesture));
}

void Document::amend(int index, const QString& text, const DocumentState& after) {
    if (index == 0 || index != m_history->index())
        return edit(text, after);
    static_cast<const EditCommand*>(m_history->command(index - 1))->amend(after);
    restore(after);
}

void Document::editMaterials(const QString& text, const std::function<void(Material&)>& edit) {
    DocumentState after = m_state;
    after.editMaterials(edit);
    this->edit(text, after);
}

void Document::replace(const QString& text, const DocumentState& after, const Baseline& baseline) {
    m_history->push(new EditCommand(*this, text, after, 0, baseline));
}

void Document::reload(const QString& text, const Baseline& content) {
    m_baseline = {upToDate(content.state), content.file};
    edit(text, content.state);
    notify(Change::File);
}

void Document::relink(const QString& text, const Relocations& moves) {
    DocumentState after = m_state;
    relocate(after.preview, moves);
    for (PartMaterial& part : after.parts)
        if (part.isEdited() || after.preview.mesh == m_state.preview.mesh) // the rest follow a located mesh
            relocate(part.material, moves);
    if (!needsFraming())
        m_framedMesh = after.preview.mesh;
    edit(text, after);
}

void Document::resume(const Snapshot& snapshot) {
    m_history->clear();
    m_hasChosenGreen = false;
    m_baseline = snapshot.baseline;
    m_framedMesh = snapshot.state.preview.mesh;
    m_relocations.clear();
    m_followedModel.reset();
    m_state = snapshot.state;
    notify(Change::Materials | Change::Mesh | Change::Scene | Change::Viewpoint | Change::Selection |
           Change::File);
}

void Document::reset(const DocumentState& state, const QString& path) {
    resume({state, {state, {path, fileStamp(path)}}});
}

void Document::moveViewpoint(const Preview& preview) {
    const DocumentState before{.preview = m_state.preview};
    m_state.preview = withViewpointOf(m_state.preview, preview);
    m_state.preview.part = before.preview.part;
    notify(changesBetween(before, {.preview = m_state.preview}));
}

void Document::frame(const Preview& preview) {
    m_framedMesh = m_state.preview.mesh;
    moveViewpoint(preview);
}

void Document::pick(const QStringList& parts) {
    if (parts == m_state.pickedParts())
        return;
    m_state.pick(parts);
    notify(Change::Selection);
}

void Document::followModel(const Model& model) {
    m_followedMesh = m_state.preview.mesh;
    m_followedModel = std::make_shared<Model>(Model{
        .materials = model.materials, .hasOwnMaterials = model.hasOwnMaterials, .variants = model.variants});
    m_baseline.state = upToDate(m_baseline.state);
    publish(upToDate(m_state));
}

void Document::followRename(const QString& from, const QString& to) {
    if (path() != from)
        return;
    m_baseline.file.path = to;
    m_baseline.file.stamp.changed = fileStamp(to).changed; // a rename alters nothing else
    notify(Change::File);
}

void Document::noteFileChange() {
    notify(Change::File);
}

void Document::redirect(const Relocations& moves) {
    for (auto& [from, to] : m_relocations)
        if (moves.contains(to))
            to = moves.at(to);
    for (const auto& [from, to] : moves)
        m_relocations[from] = to;
    for (QString* mesh : {&m_framedMesh, &m_followedMesh})
        if (moves.contains(*mesh))
            *mesh = moves.at(*mesh);
}

QStringList Document::dropLostCopies() {
    Relocations sources;
    QStringList lost;
    for (const auto& [source, copy] : m_relocations)
        if (!QFile::exists(copy) && QFile::exists(source) && sources.emplace(copy, source).second)
            lost << copy;
    redirect(sources);
    DocumentState next = upToDate(m_state);
    if (next == m_state)
        return {};
    publish(std::move(next));
    return lost;
}

Status Document::save(const QString& path, const Scratch& scratch, const Model& model) {
    const Result<Relocations> copies = savePreset(presetOf(m_state), path, scratch, model);
    if (!copies)
        return copies.error();
    redirect(*copies);
    m_baseline = {upToDate(m_state), {absolutePath(path), fileStamp(path)}};
    publish(m_baseline.state, Change::File);
    return success;
}

} // namespace relievo
