#include "editor/files/SaveFlow.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "materials/model/MatFile.h"
#include "viewport/meshfile/MeshFile.h"

#include <QAbstractSpinBox>
#include <QDir>
#include <QMainWindow>
#include <QMessageBox>

namespace relievo {
namespace {

bool mayReplace(Workspace& workspace, const QString& path) {
    if (const Status replaceable = checkMatReplaceable(path); !replaceable) {
        workspace.showProblem(replaceable.error());
        return false;
    }
    return path != workspace.document.path() || !workspace.document.hasFileChanged() ||
           workspace.confirm(
               tr("%1 has changed on disk since you opened it. Replace those changes with yours?")
                   .arg(inQuotes(fileName(path))));
}

/// Empty if Save should ask for a name, so that a new material does not replace the last one's preset.
QString ownPath(const Document& document) {
    return document.isAnotherMaterial() ? QString() : document.path();
}

/// The mesh may still be loading, and one from a zip has files to copy.
Result<SharedModel> modelToCopy(Workspace& workspace) {
    const QString& mesh = workspace.document.state().preview.mesh;
    Progress progress;
    return workspace.live.cache().scratch().holds(mesh) ? workspace.live.cache().model(mesh, progress)
                                                        : SharedModel(std::make_shared<Model>());
}

/// Or the new preset would name files that are gone, while the last copies of them lie in the scratch folder.
void dropLostCopies(Workspace& workspace) {
    QStringList lost = workspace.document.dropLostCopies();
    for (QString& path : lost)
        path = QDir::toNativeSeparators(path);
    if (!lost.isEmpty())
        workspace.stage->notices().post(
            "lost copies", {Notice::Warning,
                            tr("These files have gone, so they are taken as you first opened them:"), lost});
}

QString listOf(const QStringList& parts) {
    constexpr qsizetype maxListed = 6;
    return parts.mid(0, maxListed).join(", ") +
           (parts.size() > maxListed ? tr(" and %1 more").arg(parts.size() - maxListed) : QString());
}

} // namespace

void takeTypedNumber(const Workspace& workspace) {
    if (auto* field = qobject_cast<QAbstractSpinBox*>(workspace.window.focusWidget()))
        field->interpretText();
}

bool saveTo(Workspace& workspace, const QString& path) {
    if (!mayReplace(workspace, path))
        return false;
    dropLostCopies(workspace);
    Document& document = workspace.document;
    const Result<SharedModel> model = modelToCopy(workspace);
    const Status saved =
        model ? document.save(path, workspace.live.cache().scratch(), **model) : model.error();
    if (!saved) {
        workspace.showProblem(saved.error());
        return false;
    }
    NoticeBoard& notices = workspace.stage->notices();
    notices.dismiss("news");
    workspace.addRecentFile(document.path());
    workspace.showStatus(tr("Saved %1").arg(fileName(path)));
    if (const QStringList others = document.unsavedParts(); !others.isEmpty())
        notices.post(
            "news parts",
            {Notice::Info,
             tr("A preset holds one part, and this one is %1. Still unsaved: %2. Pick each and save it too.")
                 .arg(inQuotes(document.state().currentPart().part), listOf(others))});
    return true;
}

bool saveCopy(Workspace& workspace, const QString& path) {
    takeTypedNumber(workspace);
    if (ownPath(workspace.document).isEmpty())
        return saveTo(workspace, path);
    dropLostCopies(workspace);
    const Result<SharedModel> model = modelToCopy(workspace);
    const Result<Relocations> saved = model ? savePreset(presetToSave(workspace.document.state()), path,
                                                         workspace.live.cache().scratch(), **model)
                                            : model.error();
    if (saved)
        workspace.showStatus(tr("Saved a copy as %1").arg(fileName(path)));
    else
        workspace.showProblem(saved.error());
    return bool(saved);
}

bool saveAs(Workspace& workspace) {
    takeTypedNumber(workspace);
    const Document& document = workspace.document;
    const QString& name = document.state().material().name;
    const QString suggestion = ownPath(document).isEmpty()
                                   ? safeFileName(name.isEmpty() ? tr("Untitled") : name) + ".mat"
                                   : document.path();
    const QString path = workspace.askWhereToSaveAs(tr("Save the preset"), suggestion, "mat");
    return !path.isEmpty() && saveTo(workspace, path);
}

bool save(Workspace& workspace) {
    takeTypedNumber(workspace);
    const QString path = ownPath(workspace.document);
    return path.isEmpty() ? saveAs(workspace) : saveTo(workspace, path);
}

bool confirmDiscard(Workspace& workspace) {
    takeTypedNumber(workspace);
    Document& document = workspace.document;
    while (document.isModified()) {
        const QStringList parts = document.state().parts.size() > 1 ? document.unsavedParts() : QStringList();
        const QString name =
            document.path().isEmpty() ? document.state().material().name : fileName(document.path());
        const QString question = tr("Save the changes to %1?")
                                     .arg(!parts.isEmpty() ? listOf(parts)
                                          : name.isEmpty() ? tr("this material")
                                                           : inQuotes(name));
        QMessageBox box(QMessageBox::NoIcon, "Relievo", question,
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workspace.window);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::Save);
        const int answer = box.exec();
        if (answer != QMessageBox::Save)
            return answer == QMessageBox::Discard;
        if (!parts.isEmpty() && !parts.contains(document.state().currentPart().part))
            document.set(parameter("part"), parts.front());
        if (!save(workspace))
            return false;
    }
    return true;
}

bool mayClose(Workspace& workspace) {
    if (!workspace.writing.isRunning())
        return confirmDiscard(workspace);
    workspace.showStatus(tr("Closing as soon as the files are written..."));
    // Queued, so that a failure is on screen by then and keeps the window open.
    QObject::connect(
        &workspace.writing, &BackgroundJob::runningChanged, &workspace.window,
        [&workspace] {
            if (!workspace.stage->notices().shows("news problem"))
                workspace.window.close();
        },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return false;
}

} // namespace relievo
