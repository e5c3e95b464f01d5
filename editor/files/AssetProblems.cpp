#include "editor/files/AssetProblems.h"

#include "editor/controls/Dialogs.h"
#include "editor/controls/Messages.h"
#include "editor/document/Document.h"
#include "editor/document/Formats.h"
#include "editor/document/ModelParts.h"
#include "editor/document/SlotEdits.h"
#include "editor/jobs/LiveAssets.h"
#include "viewport/meshfile/MeshFile.h"

namespace relievo {

AssetProblems::AssetProblems(Document& document, const LiveAssets& live, const Dialogs& dialogs,
                             const Messages& messages)
    : m_document(document), m_live(live), m_dialogs(dialogs), m_messages(messages) {
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &AssetProblems::show);
    connect(&live, &LiveAssets::loaded, this, &AssetProblems::noteChange);
    connect(&live, &LiveAssets::reloaded, this, [this] {
        const QStringList lost = m_live.assets().model.error ? QStringList() : lostParts(m_document.state());
        if (std::exchange(m_lostParts, lost) == lost)
            return;
        m_messages.notices().dismiss("news lost parts");
        if (!lost.isEmpty())
            m_messages.notices().post(
                "news lost parts",
                {Notice::Warning,
                 relievo::tr("The mesh does not have these parts: %1. Their materials are kept.")
                     .arg(quotedList(lost))});
    });
}

void AssetProblems::noteChange() {
    // A file that was good a moment ago is most likely being saved, and will be good again.
    constexpr int savingMs = 2000;
    const Assets& assets = m_live.assets();
    if (std::exchange(m_errors, assets.errors()) == m_errors)
        return;
    const bool neverLoaded = std::any_of(assets.textures.begin(), assets.textures.end(),
                                         [](const auto& texture) { return !texture.value; }) ||
                             (assets.model.error && assets.model.value->files.isEmpty());
    m_grace.start(m_errors.isEmpty() || neverLoaded ? 0 : savingMs);
}

void AssetProblems::show() {
    NoticeBoard& notices = m_messages.notices();
    if (m_errors.isEmpty())
        return notices.dismiss("assets");
    Notice notice = noticeOf(Notice::Warning, m_errors);
    notice.actions.push_back(
        {relievo::tr("Locate..."), [this, file = m_errors.front().file] { locate(file); }});
    notices.post("assets", notice);
}

void AssetProblems::locate(const QString& missingPath) {
    const bool isMesh = missingPath == m_document.state().preview.mesh;
    const QStringList found =
        m_dialogs.askForFiles(relievo::tr("Locate %1").arg(fileName(missingPath)),
                              extensionsOf({isMesh ? FileKind::Mesh : FileKind::Image}));
    if (found.isEmpty())
        show();
    else
        relinkFile(m_document, missingPath, found.front());
}

} // namespace relievo
