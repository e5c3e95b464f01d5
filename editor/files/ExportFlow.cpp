#include "editor/files/ExportFlow.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/document/Collecting.h"
#include "editor/document/Exporting.h"
#include "editor/files/SaveFlow.h"
#include "editor/library/PresetFiles.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "materials/model/MatFile.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace relievo {
namespace {

QString titleOf(const Material& material) {
    return safeFileName(material.name.isEmpty() ? tr("Untitled") : material.name);
}

void announce(Workspace& workspace, Notice notice, const QString& folder) {
    notice.actions.push_back(
        {tr("Show the folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }});
    workspace.stage->notices().dismiss("news");
    workspace.stage->notices().post("news written", notice);
}

void collect(Workspace& workspace, const Preset& preset, const QString& title, bool intoZip) {
    if (!workspace.mayStartWriting())
        return;
    QString path = intoZip ? workspace.askWhereToSaveAs(tr("Collect into a zip"), title + ".zip", "zip")
                           : workspace.askForFolder(tr("Collect into a new folder inside..."));
    if (path.isEmpty())
        return;
    if (!intoZip)
        path = freePath(path, title, {});
    workspace.writing.start(
        [preset, path, &cache = workspace.live.cache()](Progress& progress) {
            return collectPreset(preset, path, cache, progress);
        },
        [&workspace, path](const Result<QString>& file) {
            if (!file)
                return workspace.showProblem(file.error());
            announce(workspace,
                     {Notice::Info, tr("%1 now holds the preset and all its files.").arg(fileName(path))},
                     QFileInfo(*file).path());
        });
}

Notice noticeOf(const ExportReport& report) {
    const qsizetype others = report.files.size() - 1;
    const QString main = fileName(report.files.front());
    const QString done = others == 0 ? tr("Exported %1.").arg(main)
                         : others == 1
                             ? tr("Exported %1 and one more file.").arg(main)
                             : tr("Exported %1 and %2 more files.").arg(main, QString::number(others));
    if (report.losses.isEmpty())
        return {Notice::Info, done};
    return {Notice::Warning, done + ' ' + tr("It differs from what you see here:"), report.losses};
}

void startExport(Workspace& workspace, const DocumentState& state, const ExportTarget& target,
                 const QString& path, EarlierExport earlier) {
    workspace.showStatus(tr("Exporting..."));
    workspace.writing.start(
        [=, &cache = workspace.live.cache()](Progress& progress) {
            return exportMaterial(state, target, path, cache, progress, earlier);
        },
        [=, &workspace](const Result<ExportReport>& report) {
            workspace.showStatus({});
            if (!report)
                workspace.showProblem(report.error());
            else if (report->keptFile.isEmpty())
                announce(workspace, noticeOf(*report), QFileInfo(report->files.front()).path());
            else if (workspace.confirm(tr("%1 is there from an earlier export. Replace that export? To keep "
                                          "both, cancel and change the material's name.")
                                           .arg(inQuotes(fileName(report->keptFile)))))
                startExport(workspace, state, target, path, EarlierExport::Replace);
        });
}

} // namespace

void exportWork(Workspace& workspace, const ExportTarget& target) {
    if (!workspace.mayStartWriting())
        return;
    takeTypedNumber(workspace);
    DocumentState state = workspace.document.state();
    if (const QString stem = QFileInfo(workspace.document.path()).completeBaseName();
        state.material().name.isEmpty())
        state.editMaterials([&](Material& material) { material.name = stem; });
    const QString title = tr("Export for %1").arg(target.label);
    // A file dialog asks about replacing its file; a folder dialog cannot.
    const bool isFolder = target.extension.isEmpty();
    const QString path =
        isFolder ? workspace.askForFolder(title)
                 : workspace.askWhereToSaveAs(title, titleOf(state.material()) + '.' + target.extension,
                                              target.extension);
    if (!path.isEmpty())
        startExport(workspace, state, target, path, isFolder ? EarlierExport::Keep : EarlierExport::Replace);
}

void collectWork(Workspace& workspace, bool intoZip) {
    takeTypedNumber(workspace);
    const Preset preset = presetToSave(workspace.document.state());
    collect(workspace, preset, titleOf(preset.material), intoZip);
}

void collectFile(Workspace& workspace, const QString& presetPath) {
    Warnings unknownKeys;
    if (const Result<Preset> preset = readMatFile(presetPath, unknownKeys))
        collect(workspace, *preset, QFileInfo(presetPath).completeBaseName(), true);
    else
        workspace.showProblem(preset.error());
}

} // namespace relievo
