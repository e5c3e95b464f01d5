#include "editor/files/PresetFollower.h"

#include "editor/controls/Messages.h"
#include "editor/document/ApplySources.h"
#include "editor/document/Document.h"
#include "editor/jobs/LiveAssets.h"

namespace relievo {

PresetFollower::PresetFollower(Document& document, LiveAssets& live, const Messages& messages)
    : m_document(document), m_live(live), m_messages(messages) {
    document.onChange(Change::File, this, [this] { watch(); });
    connect(&m_watcher, &FileWatcher::changed, this, &PresetFollower::noticeChange);
}

void PresetFollower::watch() {
    const StampedFile& file = m_document.baseline().file;
    if (std::exchange(m_watched, file) == file)
        return;
    m_watcher.setFiles(file.path.isEmpty() ? QStringList() : QStringList{file.path});
    // Nothing was watching before a restore, or while another model was open.
    if (m_document.hasFileChanged())
        QMetaObject::invokeMethod(this, &PresetFollower::noticeChange, Qt::QueuedConnection);
}

void PresetFollower::noticeChange() {
    if (!m_document.hasFileChanged())
        m_document.noteFileChange();
    else if (!m_document.isModified())
        reload();
    else
        m_messages.notices().post(
            "news preset",
            {Notice::Warning,
             tr("%1 has changed on disk, and you have unsaved changes. Reloading can be undone.")
                 .arg(fileName(m_document.path())),
             {},
             {{tr("Reload"), [this] { reload(); }}}});
}

void PresetFollower::reload() {
    const StampedFile file{m_document.path(), fileStamp(m_document.path())};
    m_job.start(
        [file, &cache = m_live.cache()](Progress& progress) {
            return readSources({{file.path}}, cache, progress);
        },
        [this, file, wasModified = m_document.isModified()](const Result<Sources>& sources) {
            if (file.path != m_document.path())
                return;
            if (!wasModified && m_document.isModified()) // edited while the file was being read
                return noticeChange();
            Warnings warnings = sources ? sources->warnings : Warnings();
            const Result<DocumentState> state =
                sources ? applySources({}, *sources, MeshMaterials::ItsOwn, warnings) : sources.error();
            NoticeBoard& notices = m_messages.notices();
            notices.dismiss("news preset");
            if (!state)
                return notices.post("news preset",
                                    {Notice::Warning,
                                     state.error().brief(),
                                     {tr("The last good version stays until the file is saved again.")}});
            m_live.holdUntilLoaded(std::make_shared<Sources>(*sources));
            m_document.reload(tr("Reload %1").arg(fileName(file.path)), {*state, file});
            m_messages.showStatus(tr("Reloaded %1").arg(fileName(file.path)));
            if (!warnings.isEmpty())
                notices.post("news preset", noticeOf(Notice::Warning, warnings));
        });
}

} // namespace relievo
