#include "editor/files/AssetProblems.h"

#include "editor/controls/NoticeBoard.h"
#include "editor/document/SlotEdits.h"
#include "editor/picture/ViewportPanel.h"
#include "editor/window/Workspace.h"
#include "materials/image/ImageFile.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {

AssetProblems::AssetProblems(Workspace& workspace) : m_workspace(workspace) {
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &AssetProblems::show);
    connect(&workspace.live, &LiveAssets::changed, this, &AssetProblems::noteChange);
}

void AssetProblems::noteChange() {
    // A file that was good a moment ago is most likely being saved, and will be good again.
    constexpr int savingMs = 2000;
    const Assets& assets = m_workspace.live.assets();
    if (std::exchange(m_errors, assets.errors()) == m_errors)
        return;
    const bool neverLoaded = std::any_of(assets.textures.begin(), assets.textures.end(),
                                         [](const auto& texture) { return !texture.value; }) ||
                             (assets.model.error && assets.model.value->files.isEmpty());
    m_grace.start(m_errors.isEmpty() || neverLoaded ? 0 : savingMs);
}

void AssetProblems::show() {
    NoticeBoard& notices = m_workspace.stage->notices();
    if (m_errors.isEmpty())
        return notices.dismiss("assets");
    Notice notice = noticeOf(Notice::Warning, m_errors);
    notice.actions.push_back(
        {relievo::tr("Locate..."), [this, file = m_errors.front().file] { locate(file); }});
    notices.post("assets", notice);
}

void AssetProblems::locate(const QString& missingPath) {
    const bool isMesh = missingPath == m_workspace.document.state().preview.mesh;
    const QStringList found = m_workspace.askForFiles(relievo::tr("Locate %1").arg(fileName(missingPath)),
                                                      isMesh ? meshExtensions() : imageExtensions());
    if (found.isEmpty())
        show();
    else
        relinkFile(m_workspace.document, missingPath, found.front());
}

} // namespace relievo
