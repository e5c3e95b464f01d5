#include "editor/files/SaveFlow.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/controls/NumberField.h"
#include "editor/document/AssetCache.h"
#include "editor/document/Document.h"
#include "editor/files/RecentFiles.h"
#include "editor/files/Writing.h"
#include "materials/model/MatFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QDir>
#include <QMessageBox>

namespace relievo {

bool SaveFlow::mayReplace(const QString& path) const {
    if (const Status replaceable = checkMatReplaceable(path); !replaceable) {
        m_messages.showProblem(replaceable.error());
        return false;
    }
    return path != m_document.path() || !m_document.hasFileChanged() ||
           m_dialogs.confirm(
               tr("%1 has changed on disk since you opened it. Replace those changes with yours?")
                   .arg(inQuotes(fileName(path))));
}

/// Empty if Save should ask for a name, so that a new material does not replace the last one's preset.
QString SaveFlow::ownPath() const {
    return m_document.isAnotherMaterial() ? QString() : m_document.path();
}

/// Gives the mesh, if that has files to copy.
Result<SharedModel> SaveFlow::prepareFiles() {
    // Or the preset would name files that are gone, while the last copies of them lie in the scratch folder.
    QStringList lost = m_document.dropLostCopies();
    for (QString& path : lost)
        path = QDir::toNativeSeparators(path);
    if (!lost.isEmpty())
        m_messages.notices().post(
            "lost copies", {Notice::Warning,
                            tr("These files have gone, so they are taken as you first opened them:"), lost});
    // It may still be loading.
    const QString& mesh = m_document.state().preview.mesh;
    Progress progress;
    return m_cache.scratch().holds(mesh) ? m_cache.model(mesh, progress)
                                         : SharedModel(std::make_shared<Model>());
}

bool SaveFlow::saveTo(const QString& path) {
    if (!mayReplace(path))
        return false;
    const QString stemBefore = fileStemOf(m_document);
    const Result<SharedModel> model = prepareFiles();
    if (const Status saved = model ? m_document.save(path, m_cache.scratch(), **model) : model.error();
        !saved) {
        m_messages.showProblem(saved.error());
        return false;
    }
    m_messages.notices().dismiss("news");
    m_recent.add(m_document.path());
    const std::size_t partCount = m_document.state().parts.size();
    m_messages.showStatus(
        partCount == 1 ? tr("Saved %1").arg(fileName(path))
                       : tr("Saved %1 with its %2 parts").arg(fileName(path), QString::number(partCount)));
    Q_EMIT saved(stemBefore);
    return true;
}

bool SaveFlow::saveMaterial(const QString& path) {
    takeTypedNumber(m_dialogs.window());
    if (ownPath().isEmpty() && m_document.state().parts.size() == 1)
        return saveTo(path);
    const Result<SharedModel> model = prepareFiles();
    Preset preset = m_document.state().currentValues();
    preset.preview.bake = {};
    if (m_document.state().parts.size() > 1)
        preset.preview.part = m_document.state().currentPart().part;
    const Result<Relocations> saved =
        model ? savePreset(preset, path, m_cache.scratch(), **model) : model.error();
    if (saved)
        m_messages.showStatus(tr("Saved a copy as %1").arg(fileName(path)));
    else
        m_messages.showProblem(saved.error());
    return bool(saved);
}

bool SaveFlow::saveAs() {
    takeTypedNumber(m_dialogs.window());
    const QString name =
        m_document.path().isEmpty() ? m_document.title() : m_document.state().material().name;
    const QString suggestion =
        ownPath().isEmpty() ? safeFileName(name.isEmpty() ? tr("Untitled") : name) + ".mat" : ownPath();
    const QString path = m_dialogs.askWhereToSaveAs(tr("Save the preset"), suggestion, "mat");
    return !path.isEmpty() && saveTo(path);
}

bool SaveFlow::save() {
    takeTypedNumber(m_dialogs.window());
    return ownPath().isEmpty() ? saveAs() : saveTo(ownPath());
}

bool SaveFlow::confirmDiscard() {
    takeTypedNumber(m_dialogs.window());
    if (!m_document.isModified())
        return true;
    const QString title = m_document.title();
    QMessageBox box(
        QMessageBox::NoIcon, "Relievo",
        tr("Save the changes to %1?").arg(title.isEmpty() ? tr("this material") : inQuotes(title)),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_dialogs.window());
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

} // namespace relievo
