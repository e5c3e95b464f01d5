#include "editor/window/ExportFlow.h"

#include "editor/document/Collecting.h"
#include "editor/library/PresetFiles.h"
#include "editor/panels/NoticeBoard.h"
#include "editor/panels/Stage.h"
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
    QString path = intoZip ? workspace.askWhereToSave(tr("Collect into a zip"), title + ".zip", {"zip"})
                           : workspace.askForFolder(tr("Collect into a new folder inside..."));
    if (path.isEmpty())
        return;
    if (!intoZip)
        path = freePath(path, title, {});
    else if (fileExtension(path) != "zip")
        path = freePath(QFileInfo(path).path(), fileName(path), ".zip");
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

} // namespace

void collectWork(Workspace& workspace, bool intoZip) {
    const Preset preset = presetToSave(workspace.document.work());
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
